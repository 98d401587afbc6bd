import type { ApplyOptions, DriftError, JsonObject } from "@chant/core";
import { applyPlan } from "../engine/apply.js";
import { withReadyRoot } from "../engine/ready.js";
import type { Session } from "../engine/session.js";
import { Planner } from "./planner.js";

/** Plans one root again under its lock, and applies that plan file if it is approved and does anything. */
export async function applyRoot(
  unit: Session,
  options: ApplyOptions,
): Promise<{ applied: boolean } | { error: DriftError }> {
  const planner = new Planner(unit, options);
  let plan: JsonObject | undefined;
  let applied = false;
  try {
    await withReadyRoot(
      unit,
      planner.purpose,
      async (session, prepared) => {
        await planner.check(session, prepared);
        const { file, json } = await planner.plan(session, prepared, { lock: true });
        plan = json;
        return { file, shape: planner.shape(session, prepared, json, [], options.approved) };
      },
      ({ file, shape }) => {
        if (!options.approve(shape) || shape.entries.length + shape.outputs.length === 0) return undefined;
        return async (session, prepared) => {
          unit.effects.log.step("applying");
          try {
            await applyPlan(unit, session, prepared, file);
          } catch (failure) {
            throw await planner.applyFailure(failure, session, prepared);
          }
          applied = true;
        };
      },
    );
    return { applied };
  } catch (failure) {
    const error = planner.explain(failure, plan);
    return { error: applied ? { ...error, message: `The plan was applied. ${error.message}` } : error };
  }
}
