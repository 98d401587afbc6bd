import type { DriftCapability } from "@chant/core";
import { estimate } from "../engine/estimate.js";
import type { TerraformModel } from "../model.js";
import { readRoot } from "./read.js";
import { checkTarget } from "./read-targets.js";

/** Reads drift with the root's own engine. */
export const driftCapability: DriftCapability<TerraformModel> = {
  async readDrift(model, unit, options, effects) {
    const root = model.root(unit.id);
    if (root === undefined) throw new Error(`The model has no root "${unit.id}".`);
    return readRoot(model, root, options, effects);
  },
  checkAddress: checkTarget,
  estimate,
};
