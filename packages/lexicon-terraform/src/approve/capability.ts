import type { Effects, PlansCapability, Unit } from "@chant/core";
import { openSession, type Session } from "../engine/session.js";
import type { TerraformModel } from "../model.js";
import { terraformPlanShape } from "../plan/shape.js";
import { applyRoot } from "./apply.js";
import { planRoot } from "./plan.js";

/** Plans and applies with the root's own engine. */
export const plansCapability: PlansCapability<TerraformModel> = {
  plan: (model, unit, options, effects) => planRoot(sessionOf(model, unit, effects), options),
  planShape: (planText, member) => terraformPlanShape(planText, member),
  apply: (model, unit, options, effects) => applyRoot(sessionOf(model, unit, effects), options),
};

function sessionOf(model: TerraformModel, unit: Unit, effects: Effects): Session {
  const root = model.root(unit.id);
  if (root === undefined) throw new Error(`The model has no root "${unit.id}".`);
  return openSession(model, root, effects);
}
