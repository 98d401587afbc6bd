import { setTimeout as sleep } from "node:timers/promises";
import { hookFailure } from "../lexicon/failure.js";
import type { Logger } from "../process/effects.js";
import { CANCELLED, timeoutError, withTimeLimit } from "../process/time-limit.js";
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

const BACK_OFF_SECONDS = [2, 8];

/** Reads one unit through its lexicon. Whatever goes wrong is an error in the reading. */
export async function readUnit(
  project: Project,
  unit: ProjectUnit,
  options: DriftReadOptions,
  { timeoutSeconds, signal, log, backOffSeconds = BACK_OFF_SECONDS }: ReadScope,
): Promise<DriftReading> {
  if (signal?.aborted) return { error: CANCELLED };
  const open = project.lexicons.find((each) => each.lexicon.name === unit.lexicon);
  const load = open?.lexicon.drift;
  if (!load) {
    const message = `The lexicon "${unit.lexicon}" cannot read drift.`;
    return { error: { code: "unsupported", message, hint: "Leave its units out with --unit." } };
  }

  const attempt = async (bounds: AbortSignal): Promise<DriftReading> => {
    try {
      const reading = await withEffects(project, { signal: bounds, log }, async (effects) =>
        (await load()).readDrift(open.model, unit, options, effects),
      );
      if (readingSchema.safeParse(reading).success) return reading;
      throw new Error("its answer is neither findings nor an error");
    } catch (error) {
      const { code, message, hint } = hookFailure(unit.lexicon, "readDrift", error);
      return { error: { code, message, ...(hint && { hint }) } };
    }
  };

  const deadline = performance.now() + timeoutSeconds * 1000;
  let retried: DriftError | undefined;
  const answer = await withTimeLimit(timeoutSeconds, signal, async (bounds) => {
    let reading = await attempt(bounds);
    for (const longest of backOffSeconds) {
      if (bounds.aborted || !("error" in reading) || !reading.error.transient) break;
      // Units that were throttled together must not come back together.
      const ms = longest * 1000 * (0.5 + Math.random() / 2);
      if (performance.now() + ms >= deadline) break;
      retried = reading.error;
      log.warn(`The read failed (${retried.code}). Trying again in ${Math.ceil(ms / 1000)} s.`);
      log.step("waiting to try again");
      await sleep(ms, undefined, { signal: bounds }).catch(() => {});
      if (!bounds.aborted) reading = await attempt(bounds);
    }
    return reading;
  });
  if (answer) return answer;
  if (signal?.aborted) return { error: CANCELLED };
  const earlier = retried ? ` An earlier attempt failed: ${retried.message}` : "";
  return { error: timeoutError(`The read did not finish within ${timeoutSeconds} s.${earlier}`) };
}
