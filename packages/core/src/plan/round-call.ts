import type { DriftError } from "../drift/records.js";
import { hookFailure } from "../lexicon/failure.js";
import type { PlansCapability } from "../lexicon/plans.js";
import type { Effects } from "../process/effects.js";
import { CANCELLED, timeoutError, withTimeLimit } from "../process/time-limit.js";
import { withEffects } from "../process/with-effects.js";
import type { Project } from "../project/project.js";
import type { ProjectUnit } from "../project/units.js";
import { withoutKey } from "./approval-key.js";

/** What happens while a round is planned or applied, as it happens. */
export type RoundEvent =
  | { readonly type: "queued"; readonly order: readonly string[] }
  | { readonly type: "start"; readonly id: string }
  | { readonly type: "step" | "warning"; readonly id: string; readonly message: string }
  | { readonly type: "settle"; readonly id: string; readonly status: string };

/** The bounds of one call. */
export interface CallScope {
  readonly hook: "plan" | "apply";
  readonly timeoutSeconds: number | undefined;
  readonly signal?: AbortSignal;
  onEvent?(event: RoundEvent): void;
}

/** Calls a unit's `plans`, with effects that never hold the key. Whatever goes wrong is an error. */
export async function callPlans<T extends object>(
  project: Project,
  unit: ProjectUnit,
  { hook, timeoutSeconds, signal, onEvent }: CallScope,
  call: (plans: PlansCapability<unknown>, model: unknown, effects: Effects) => Promise<T>,
): Promise<T | { readonly error: DriftError }> {
  if (signal?.aborted) return { error: CANCELLED };
  const open = project.lexicons.find((each) => each.lexicon.name === unit.lexicon);
  const load = open?.lexicon.plans;
  if (!load) {
    const message = `The lexicon "${unit.lexicon}" cannot plan or apply its units.`;
    return {
      error: { code: "unsupported", message, hint: "Leave them out with --unit, or mark them signalOnly." },
    };
  }

  const { id } = unit;
  onEvent?.({ type: "start", id });
  const log = {
    step: (message: string): void => onEvent?.({ type: "step", id, message }),
    warn: (message: string): void => onEvent?.({ type: "warning", id, message }),
  };
  const machine = { env: withoutKey(project.env), cacheDir: project.cacheDir, untrusted: project.untrusted };
  const answer = await withTimeLimit(timeoutSeconds, signal, async (bounds) => {
    try {
      return await withEffects(machine, { signal: bounds, log }, async (effects) =>
        call(await load(), open.model, {
          ...effects,
          run: (request) => effects.run({ ...request, env: withoutKey(request.env) }),
        }),
      );
    } catch (error) {
      const { code, message, hint } = hookFailure(unit.lexicon, hook, error);
      return { error: { code, message, ...(hint && { hint }) } };
    }
  });
  if (answer) return answer;
  if (signal?.aborted) return { error: CANCELLED };
  const partly = hook === "apply" ? " Some of it may be done." : "";
  return { error: timeoutError(`The ${hook} did not finish within ${timeoutSeconds} s.${partly}`) };
}
