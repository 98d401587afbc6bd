import type { DriftError } from "../drift/records.js";
import { hookFailure } from "../lexicon/failure.js";
import type { PlansCapability } from "../lexicon/plans.js";
import type { Effects } from "../process/effects.js";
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

/** Timers overflow past this, and then fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const CANCELLED: DriftError = {
  code: "cancelled",
  message: "The run was interrupted.",
  hint: "Run it again.",
};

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
  const bounds = new AbortController();
  const abort = (): void => bounds.abort();
  const timer =
    timeoutSeconds === undefined
      ? undefined
      : setTimeout(abort, Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS));
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  const machine = { env: withoutKey(project.env), cacheDir: project.cacheDir, untrusted: project.untrusted };
  let answer: T | { readonly error: DriftError };
  try {
    answer = await withEffects(machine, { signal: bounds.signal, log }, async (effects) =>
      call(await load(), open.model, {
        ...effects,
        run: (request) => effects.run({ ...request, env: withoutKey(request.env) }),
      }),
    );
  } catch (error) {
    const { code, message, hint } = hookFailure(unit.lexicon, hook, error);
    answer = { error: { code, message, ...(hint && { hint }) } };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }

  // What a lexicon makes of an interrupted tool is not to be trusted.
  if (!bounds.signal.aborted) return answer;
  if (signal?.aborted) return { error: CANCELLED };
  return {
    error: {
      code: "timeout",
      message: `The ${hook} did not finish within ${timeoutSeconds} s.${hook === "apply" ? " Some of it may be done." : ""}`,
      hint: "Raise --timeout, or check that the services it calls can be reached.",
    },
  };
}
