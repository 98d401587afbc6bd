import { rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { JsonObject } from "@chant/core";
import { backendType } from "./backend.js";
import { REMOTE_EXECUTION } from "./causes.js";
import { failureOf } from "./classify.js";
import { earlyVariableArguments } from "./early-variables.js";
import { EngineFailure } from "./failure.js";
import { printedObjectIfAny } from "./optional-file.js";
import type { Prepared } from "./prepare.js";
import { runEngine, type Session } from "./session.js";
import { knownLockFile } from "./state.js";

/** A `cloud` block would upload the code and leave a run that someone could confirm. */
export function requireLocalExecution(session: Session): void {
  if (backendType(session) === "cloud" && !session.env.TF_FORCE_LOCAL_BACKEND)
    throw failureOf(REMOTE_EXECUTION);
}

export function planFile({ scratch }: Prepared): string {
  return join(scratch, "plan");
}

/** A plan that was made. */
export interface SavedPlan {
  /** In the scratch folder. */
  readonly file: string;
  /** The `-json` events. */
  readonly stream: string;
}

/** Makes one normal plan. */
export async function makePlan(
  session: Session,
  prepared: Prepared,
  options: { lock: boolean },
): Promise<SavedPlan> {
  const file = planFile(prepared);
  await rm(file, { force: true });
  const flags = ["-json", "-input=false", "-refresh=true", `-lock=${options.lock}`, `-out=${file}`];
  const stream = await runEngine(session, ["plan", ...flags, ...session.variables], {
    ...prepared,
    onForced: options.lock ? () => abandonLock(session) : undefined,
  });
  return { file, stream };
}

/** A local lock ends with its process, and leaves only its description. Any other may be someone else's by now. */
export function abandonLock(session: Session): void {
  const file = knownLockFile(session);
  if (file !== undefined) rmSync(file, { force: true });
  else if (backendType(session) !== "local") {
    session.effects.log.warn(
      "The engine had to be killed, so the state may still be locked. If it is, release it with `force-unlock`.",
    );
  }
}

/** The JSON text of a plan file. It holds secrets. */
export function showPlan(session: Session, prepared: Prepared, file: string): Promise<string> {
  return runEngine(
    session,
    ["show", "-json", "-no-color", ...earlyVariableArguments(session), file],
    prepared,
  );
}

/** The object in a text from `showPlan`. */
export function parseShownPlan(text: string): JsonObject {
  const plan = printedObjectIfAny(text);
  if (plan !== undefined) return plan;
  throw new EngineFailure({
    code: "invalid-plan",
    message: "What the engine printed for the plan is not JSON.",
    hint: "Check that `binary` is OpenTofu or Terraform, or passes their output on unchanged.",
  });
}
