import { chmodSync, constants, copyFileSync, existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ProcessResult } from "@chant/core";
import { earlyVariableArguments } from "./early-variables.js";
import { EngineFailure } from "./failure.js";
import { abandonLock } from "./plan.js";
import type { Prepared } from "./prepare.js";
import { projectPath, runEngine, type Session } from "./session.js";

/** Where an engine leaves a state that the backend would not take. */
const ERRORED_STATE = "errored.tfstate";

const PUSH_IT =
  "It holds secrets. Store it with `state push`, then remove it. Until then, do not apply this root.";

/** The backend's state is behind such a file, and another failed apply would overwrite it. */
export function requireNoErroredState(unit: Session): void {
  const file = join(unit.dir, ERRORED_STATE);
  if (!existsSync(file)) return;
  throw new EngineFailure({
    code: "state-not-saved",
    message: `${projectPath(unit, file) ?? file} holds a state that an earlier apply could not save.`,
    hint: PUSH_IT,
  });
}

/** Applies a plan file under the state lock. `unit` differs from `session` for a Terragrunt unit. */
export async function applyPlan(
  unit: Session,
  session: Session,
  prepared: Prepared,
  file: string,
): Promise<void> {
  // A plan file does not hold the values of ephemeral variables.
  const ephemeral = [...session.module.variables.values()].some(({ body }) =>
    body.attributes.has("ephemeral"),
  );
  const variables = ephemeral ? session.variables : earlyVariableArguments(session);
  let rescued: string | undefined;
  try {
    await runEngine(session, ["apply", "-json", "-input=false", "-lock=true", ...variables, file], {
      env: prepared.env,
      patient: true,
      onForced: () => abandonLock(session),
      onEnd: (result) => {
        if (result.exitCode !== 0) rescued = rescueState(unit, session, result);
      },
    });
  } catch (error) {
    if (rescued === undefined) throw error;
    const message = `The new state could not be saved to the backend. It is in ${projectPath(unit, rescued) ?? rescued}.`;
    // An interrupted run may report nothing but the interruption.
    if (unit.effects.signal.aborted) unit.effects.log.warn(`${message} ${PUSH_IT}`);
    const said = error instanceof EngineFailure ? error.said : undefined;
    throw new EngineFailure({ code: "state-not-saved", message, hint: PUSH_IT }, said);
  }
}

/** Puts an unsaved state where it outlives the run, and says where. */
function rescueState(unit: Session, session: Session, { stdout, stderr }: ProcessResult): string | undefined {
  const [written, kept] = [join(session.dir, ERRORED_STATE), join(unit.dir, ERRORED_STATE)];
  const elsewhere = (name: string): string => join(mkdtempSync(join(tmpdir(), "unsaved-state-")), name);
  // An engine that cannot write the file either prints the state.
  if (/Failed to create local state file|Emergency state dump/.test(stdout + stderr)) {
    const file = elsewhere("engine-output.txt");
    writeFileSync(file, stdout + stderr, { mode: 0o600 });
    return file;
  }
  if (!existsSync(written)) return undefined;
  chmodSync(written, 0o600);
  if (written === kept) return kept;
  try {
    copyFileSync(written, kept, constants.COPYFILE_EXCL);
    return kept;
  } catch {
    const file = elsewhere(ERRORED_STATE);
    copyFileSync(written, file);
    return file;
  }
}
