import { randomUUID } from "node:crypto";
import { ChantError } from "../diagnostics/error.js";
import { parseJson, stringifyJson } from "../json/json.js";
import type { Project } from "../project/project.js";
import type { ProjectUnit, UnitList } from "../project/units.js";
import type { Fleet, StartedRun } from "./fleet.js";
import { cleanCheckout } from "./fleet-checkout.js";
import type { ReadRequest } from "./fleet-worker.js";
import type { Reads, UnitsReader } from "./reader.js";
import type { DriftReading } from "./records.js";
import type { DriftReport } from "./report.js";
import { type DriftOptions, runDriftWith } from "./run.js";
import { readingSchema } from "./schema.js";

/** Where a run's units go. */
export interface Remote {
  readonly fleet: Fleet;
  queueOf(unit: ProjectUnit): string;
  /** Gives the id to attach with, as soon as there is one. */
  onRun?(id: string): void;
}

/** The meaning of `FleetRun.context`. */
interface RunContext {
  readonly list: UnitList;
  readonly options: Omit<DriftOptions, "signal" | "onEvent">;
}

/** As `runDrift`, with the units read by workers that have this project's commit. */
export async function runRemoteDrift(
  project: Project,
  list: UnitList,
  options: DriftOptions,
  { fleet, queueOf, onRun }: Remote,
): Promise<DriftReport> {
  const { checkout } = cleanCheckout(project);
  const { signal, onEvent: _, ...kept } = options;
  const reader: UnitsReader = async (reads) => {
    const { jobs, how, timeoutSeconds, concurrency } = reads;
    if (jobs.length === 0 || signal?.aborted) return;
    const run = await fleet.start({
      checkout,
      units: jobs
        .toSorted((a, b) => b.seconds - a.seconds)
        .map(({ unit }) => ({ id: unit.id, queue: queueOf(unit) })),
      request: stringifyJson({ nonce: randomUUID(), how, timeoutSeconds } satisfies ReadRequest),
      context: stringifyJson({ list, options: kept } satisfies RunContext),
      timeoutSeconds,
      concurrency,
    });
    onRun?.(run.id);
    await follow(run, reads);
  };
  return runDriftWith(reader, project, list, options);
}

/** Follows a run from its beginning, whether or not it has ended, and gives its report and its own options. */
export async function attachRemoteDrift(
  project: Project,
  fleet: Fleet,
  id: string,
  { signal, onEvent }: Pick<DriftOptions, "signal" | "onEvent"> = {},
): Promise<{ report: DriftReport; options: DriftOptions }> {
  const here = cleanCheckout(project).checkout;
  const run = await fleet.attach(id);
  const { commit, folder, protocol } = run.checkout;
  const refuse = (what: string, hint: string): ChantError =>
    new ChantError({ code: "run-mismatch", message: `The run ${id} ${what}.`, hint });
  // The rules that accept drift, and the edges between units, come from this checkout.
  if (protocol !== here.protocol)
    throw refuse("was started by another release of chant", "Attach with that release.");
  if (commit !== here.commit) {
    throw refuse(
      `reads commit ${commit.slice(0, 12)}, and this checkout is at ${here.commit.slice(0, 12)}`,
      "Check out that commit, and attach again.",
    );
  }
  if (folder !== here.folder) throw refuse(`reads the project in "${folder}"`, "Attach from that folder.");
  const { list, options } = parseJson(run.context) as unknown as RunContext;
  const report = await runDriftWith((reads) => follow(run, reads), project, list, {
    ...options,
    signal,
    onEvent,
  });
  return { report, options };
}

function follow(run: StartedRun, { jobs, signal, tell, end }: Reads): Promise<void> {
  const units = new Map(jobs.map(({ unit }) => [unit.id, unit]));
  return run.follow((event) => {
    const unit = units.get(event.unit);
    if (!unit) return;
    if (event.type === "read") end(unit, readingOf(event.reading), event.ms);
    else if (event.type === "failed") end(unit, { error: event.error }, 0);
    else tell({ ...event, unit });
  }, signal);
}

function readingOf(text: string): DriftReading {
  try {
    const reading: unknown = parseJson(text);
    if (readingSchema.safeParse(reading).success) return reading as DriftReading;
  } catch {
    // The parser's message would quote the text.
  }
  const hint = "Run the same release of chant on the workers as here.";
  return {
    error: { code: "result-lost", message: "The worker's answer is neither findings nor an error.", hint },
  };
}
