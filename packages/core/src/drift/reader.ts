import { setMaxListeners } from "node:events";
import type { Project } from "../project/project.js";
import type { ProjectUnit } from "../project/units.js";
import { readUnit } from "./read-unit.js";
import type { DriftReading, DriftReadOptions } from "./records.js";
import type { DriftEvent } from "./run.js";
import { schedule } from "./schedule.js";
import { capacityFor } from "./schedule-costs.js";

/** The units of a run, with what each is expected to cost, and where their results go. */
export interface Reads {
  readonly jobs: readonly {
    readonly unit: ProjectUnit;
    readonly seconds: number;
    readonly memoryBytes: number;
  }[];
  readonly how: DriftReadOptions;
  readonly timeoutSeconds: number;
  readonly concurrency: number | undefined;
  readonly signal: AbortSignal | undefined;
  tell(event: Extract<DriftEvent, { type: "start" | "step" | "warning" }>): void;
  /** Only the first call for a unit counts. A unit that gets none is `unread`. */
  end(unit: ProjectUnit, reading: DriftReading, ms: number): void;
}

/** Gets the units of a run read, here or elsewhere. */
export type UnitsReader = (reads: Reads) => Promise<void>;

/** Reads on this machine. */
export function readHere(project: Project): UnitsReader {
  return async ({ jobs, how, timeoutSeconds, concurrency, signal, tell, end }) => {
    const read = async (unit: ProjectUnit): Promise<void> => {
      const started = performance.now();
      tell({ type: "start", unit });
      const log = {
        step: (message: string): void => tell({ type: "step", unit, message }),
        warn: (message: string): void => tell({ type: "warning", unit, message }),
      };
      const reading = await readUnit(project, unit, how, { timeoutSeconds, signal, log });
      end(unit, reading, performance.now() - started);
    };
    if (signal) setMaxListeners(0, signal);
    await schedule(
      jobs.map((job) => ({ ...job, run: () => read(job.unit) })),
      capacityFor(concurrency),
    );
  };
}
