import { isJsonObject, type PlanShape } from "@chant/core";
import { jsonObjectIfAny, readTextIfAny } from "../engine/optional-file.js";
import { withReadyRoot } from "../engine/ready.js";
import { openSession, runEngine, type Session } from "../engine/session.js";
import { knownStateFile } from "../engine/state.js";

/** Whether an upstream has no state, or one without outputs. Its shape leaves out the outputs that stay. */
export async function hasNoOutputs({ model, effects }: Session, shape: PlanShape): Promise<boolean> {
  const root = model.root(shape.member);
  if (root === undefined || shape.outputs.some(({ action }) => action !== "create")) return false;
  if (
    shape.entries.some(({ action }) => action === "update" || action === "replace" || action === "delete")
  ) {
    if (shape.entries.every(({ imported }) => !imported)) return false;
  }
  const session = openSession(model, root, effects);
  const file = root.terragrunt === undefined ? knownStateFile(session) : undefined;
  const text =
    file === undefined
      ? await withReadyRoot(session, { command: "state", init: true }, (ready, prepared) =>
          runEngine(ready, ["state", "pull"], prepared),
        )
      : (readTextIfAny(file) ?? "");
  if (text.trim() === "") return true;
  const outputs = jsonObjectIfAny(text)?.outputs ?? null;
  return isJsonObject(outputs) && Object.keys(outputs).length === 0;
}
