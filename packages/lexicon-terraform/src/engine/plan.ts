import { rm } from "node:fs/promises";
import { join } from "node:path";
import { backendType } from "./backend.js";
import { REMOTE_EXECUTION } from "./causes.js";
import { failureOf } from "./classify.js";
import { earlyVariableArguments } from "./early-variables.js";
import type { Prepared } from "./prepare.js";
import { runEngine, type Session, varFileArguments } from "./session.js";

/** A `cloud` block would upload the code and leave a run that someone could confirm. */
export function requireLocalExecution(session: Session): void {
  if (backendType(session) === "cloud" && !session.env.TF_FORCE_LOCAL_BACKEND)
    throw failureOf(REMOTE_EXECUTION);
}

/** Makes one normal plan, and gives the path of its file in the scratch folder. */
export async function makePlan(
  session: Session,
  prepared: Prepared,
  options: { lock: boolean },
): Promise<string> {
  const file = join(prepared.scratch, "plan");
  await rm(file, { force: true });
  const flags = ["-json", "-input=false", "-refresh=true", `-lock=${options.lock}`, `-out=${file}`];
  await runEngine(session, ["plan", ...flags, ...varFileArguments(session)], prepared);
  return file;
}

/** The JSON text of a plan file. It holds secrets. */
export function showPlan(session: Session, prepared: Prepared, file: string): Promise<string> {
  return runEngine(
    session,
    ["show", "-json", "-no-color", ...earlyVariableArguments(session), file],
    prepared,
  );
}
