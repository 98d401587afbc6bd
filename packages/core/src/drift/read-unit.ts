import { setTimeout as sleep } from "node:timers/promises";
import { hookFailure } from "../lexicon/failure.js";
import type { Logger } from "../process/effects.js";
import { withEffects } from "../process/with-effects.js";
import type { Project } from "../project/project.js";
import type { ProjectUnit } from "../project/units.js";
import type { DriftError, DriftReading, DriftReadOptions } from "./records.js";
import { readingSchema } from "./schema.js";

/** The bounds of one read. */
export interface ReadScope {
  /** For all attempts together. */
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal | undefined;
  readonly log: Logger;
  /** The longest wait before each retry. */
  readonly backOffSeconds?: readonly number[];
}

/** On every unit that was read for some addresses only. */
export const PARTIAL_NOTE = "Only what --resource names was checked.";

/** Timers overflow past this, and then fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const BACK_OFF_SECONDS = [2, 8];

/** Reads one unit through its lexicon. Whatever goes wrong is an error in the reading. */
export async function readUnit(
  project: Project,
  unit: ProjectUnit,
  options: DriftReadOptions,
  { timeoutSeconds, signal, log, backOffSeconds = BACK_OFF_SECONDS }: ReadScope,
): Promise<DriftReading> {
  const cancelled = { code: "cancelled", message: "The run was interrupted.", hint: "Run it again." };
  if (signal?.aborted) return { error: cancelled };
  const open = project.lexicons.find((each) => each.lexicon.name === unit.lexicon);
  const load = open?.lexicon.drift;
  if (!load) {
    const message = `The lexicon "${unit.lexicon}" cannot read drift.`;
    return { error: { code: "unsupported", message, hint: "Leave its units out with --unit." } };
  }

  const bounds = new AbortController();
  const attempt = async (): Promise<DriftReading> => {
    try {
      const reading = await withEffects(project, { signal: bounds.signal, log }, async (effects) =>
        (await load()).readDrift(open.model, unit, options, effects),
      );
      if (readingSchema.safeParse(reading).success) return reading;
      throw new Error("its answer is neither findings nor an error");
    } catch (error) {
      const { code, message, hint } = hookFailure(unit.lexicon, "readDrift", error);
      return { error: { code, message, ...(hint && { hint }) } };
    }
  };

  const abort = (): void => bounds.abort();
  const deadline = performance.now() + timeoutSeconds * 1000;
  const timer = setTimeout(abort, Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS));
  signal?.addEventListener("abort", abort);
  let reading: DriftReading;
  let retried: DriftError | undefined;
  try {
    reading = await attempt();
    for (const longest of backOffSeconds) {
      if (bounds.signal.aborted || !("error" in reading) || !reading.error.transient) break;
      // Units that were throttled together must not come back together.
      const ms = longest * 1000 * (0.5 + Math.random() / 2);
      if (performance.now() + ms >= deadline) break;
      retried = reading.error;
      log.warn(`The read failed (${retried.code}). Trying again in ${Math.ceil(ms / 1000)} s.`);
      log.step("waiting to try again");
      await sleep(ms, undefined, { signal: bounds.signal }).catch(() => {});
      if (!bounds.signal.aborted) reading = await attempt();
    }
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }

  // What a lexicon makes of an interrupted tool is not to be trusted, least of all "no findings".
  if (!bounds.signal.aborted) return reading;
  if (signal?.aborted) return { error: cancelled };
  const earlier = retried ? ` An earlier attempt failed: ${retried.message}` : "";
  return {
    error: {
      code: "timeout",
      message: `The read did not finish within ${timeoutSeconds} s.${earlier}`,
      hint: "Raise --timeout, or check that the services it calls can be reached.",
    },
  };
}
