import type { DriftCapability, JsonValue, SecretSet } from "@chant/core";
import { estimate } from "../engine/estimate.js";
import { openSession } from "../engine/session.js";
import type { TerraformModel } from "../model.js";
import { advise } from "./advice/advise.js";
import { containsAddress } from "./advice/containment.js";
import { secretsOfRoot } from "./known-secrets.js";
import { readRoot } from "./read.js";
import { checkTarget } from "./read-targets.js";

/** Reads drift with the root's own engine. */
export const driftCapability: DriftCapability<TerraformModel> = {
  async readDrift(model, unit, options, effects) {
    const root = model.root(unit.id);
    if (root === undefined) throw new Error(`The model has no root "${unit.id}".`);
    let state: JsonValue | undefined;
    let secrets: SecretSet | undefined;
    const reading = await readRoot(model, root, options, effects, (planned, known) => {
      state = planned;
      secrets = known;
    });
    if ("error" in reading) return reading;
    const { workspace, env } = openSession(model, root, effects);
    const isSecret = (text: string): boolean => {
      secrets ??= secretsOfRoot(model, root, env);
      return secrets.holds(text);
    };
    return advise(reading, { model, root, workspace, state, isSecret });
  },
  checkAddress: checkTarget,
  containsAddress,
  estimate,
};
