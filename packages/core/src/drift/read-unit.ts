import { hookFailure } from "../lexicon/failure.js";
import type { Logger } from "../process/effects.js";
import { withEffects } from "../process/with-effects.js";
import type { Project } from "../project/project.js";
import type { ProjectUnit } from "../project/units.js";
import type { DriftReading, DriftReadOptions } from "./records.js";
import { readingSchema } from "./schema.js";

/** The bounds of one read. */
export interface ReadScope {
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal | undefined;
  readonly log: Logger;
}

/** Timers overflow past this, and then fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Reads one unit through its lexicon. Whatever goes wrong is an error in the reading. */
export async function readUnit(
  project: Project,
  unit: ProjectUnit,
  options: DriftReadOptions,
  { timeoutSeconds, signal, log }: ReadScope,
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
  const abort = (): void => bounds.abort();
  const timer = setTimeout(abort, Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS));
  signal?.addEventListener("abort", abort);
  let reading: DriftReading;
  try {
    reading = await withEffects(project, { signal: bounds.signal, log }, async (effects) =>
      (await load()).readDrift(open.model, unit, options, effects),
    );
    const invalid = readingSchema.safeParse(reading).error;
    if (invalid) throw new Error("its answer is neither findings nor an error");
  } catch (error) {
    const { code, message, hint } = hookFailure(unit.lexicon, "readDrift", error);
    reading = { error: { code, message, ...(hint && { hint }) } };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }

  // What a lexicon makes of an interrupted tool is not to be trusted, least of all "no findings".
  if (!bounds.signal.aborted) return reading;
  if (signal?.aborted) return { error: cancelled };
  return {
    error: {
      code: "timeout",
      message: `The read did not finish within ${timeoutSeconds} s.`,
      hint: "Raise --timeout, or check that the services it calls can be reached.",
    },
  };
}
