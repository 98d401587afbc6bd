import type { Deferred, DriftError, Planned, PlanOptions } from "@chant/core";
import { EngineFailure, failedWith } from "../engine/failure.js";
import type { Prepared } from "../engine/prepare.js";
import { withReadyRoot } from "../engine/ready.js";
import type { Session } from "../engine/session.js";
import { deferralOf, inputsOf, withPreview } from "../preview/index.js";
import { type MadePlan, Planner } from "./planner.js";

/** Plans one root for review, and changes neither the checkout nor the state. */
export async function planRoot(
  unit: Session,
  options: PlanOptions,
): Promise<Planned | Deferred | { error: DriftError }> {
  const planner = new Planner(unit, options);
  const { unknown, deferred } = inputsOf(unit, options.upstream);
  if (deferred !== undefined) return { deferred };
  try {
    return await withReadyRoot(unit, planner.purpose, async (session, prepared) => {
      await planner.check(session, prepared);
      const plan = (where: Prepared): Promise<MadePlan> => planner.plan(session, where, { lock: false });
      const preview = (): Promise<MadePlan> => withPreview(session, prepared, options.upstream, plan);
      const { json } = await (unknown.length > 0
        ? preview()
        : plan(prepared).catch((error: unknown) => {
            // The engine reads a state whether or not its outputs are used, and the round may be what makes it.
            if (options.upstream.length > 0 && failedWith(error, "missing-upstream-state")) return preview();
            throw error;
          }));
      return { shape: planner.shape(session, prepared, json, unknown) };
    });
  } catch (error) {
    const reason = error instanceof EngineFailure ? deferralOf(error, unknown) : undefined;
    return reason === undefined ? { error: planner.explain(error) } : { deferred: reason };
  }
}
