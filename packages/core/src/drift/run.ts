import { type Diagnostic, sortDiagnostics } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { dependenciesByUnit, unitGraph } from "../graph/graph.js";
import { CANCELLED } from "../process/time-limit.js";
import type { Project } from "../project/project.js";
import { listUnits, NO_UNITS_HINT, type ProjectUnit, type UnitList } from "../project/units.js";
import { historyFile, readHistory, writeHistory } from "./history.js";
import { driftPolicy } from "./policy.js";
import { PARTIAL_NOTE } from "./read-unit.js";
import { readHere, type UnitsReader } from "./reader.js";
import type { DriftError, DriftReading, DriftReadOptions, UnitDrift } from "./records.js";
import { type DriftReport, driftReport, settleUnit } from "./report.js";
import { estimateOf } from "./schedule-costs.js";
import { type Shard, splitUnits } from "./shard.js";

/** What happens during a run, as it happens. A unit ends with `skip` if none of `resources` is in it. */
export type DriftEvent =
  | { readonly type: "queued"; readonly units: readonly ProjectUnit[] }
  | { readonly type: "start"; readonly unit: ProjectUnit }
  | { readonly type: "step" | "warning"; readonly unit: ProjectUnit; readonly message: string }
  | { readonly type: "skip"; readonly unit: ProjectUnit; readonly ms: number }
  | { readonly type: "settle"; readonly unit: ProjectUnit; readonly result: UnitDrift; readonly ms: number };

/** How to run. Everything has a default. */
export interface DriftOptions extends Partial<DriftReadOptions> {
  /** How many units are read at once. The default is the number of processors, from 2 to 8, memory allowing. */
  readonly concurrency?: number;
  /** For each unit, with its retries. The default is 1800. */
  readonly timeoutSeconds?: number;
  /** Read only this share of the listed units. */
  readonly shard?: Shard;
  /** An earlier report to compare findings with. */
  readonly baseline?: DriftReport;
  /** An empty list is no error, as when nothing is affected. */
  readonly allowEmpty?: boolean;
  /** Stops the run. Units that had not finished are `unread`. */
  readonly signal?: AbortSignal;
  onEvent?(event: DriftEvent): void;
}

/** The order of units that are quicker than this is not worth a file. */
const REMEMBERED_FROM_SECONDS = 0.25;

const LOST: DriftError = {
  code: "cancelled",
  message: "The run ended before this unit was read.",
  hint: "Run it again.",
};

/** Reads the drift of the listed units in parallel. One unit's failure does not stop the others. */
export function runDrift(
  project: Project,
  list: UnitList = listUnits(project),
  options: DriftOptions = {},
): Promise<DriftReport> {
  return runDriftWith(readHere(project), project, list, options);
}

/** All of a run that is the same wherever its units are read. */
export async function runDriftWith(
  reader: UnitsReader,
  project: Project,
  list: UnitList,
  options: DriftOptions,
): Promise<DriftReport> {
  const { read = "plan", resources = [], init = true, lock = false, noiseValues } = options;
  const { timeoutSeconds = 1800, concurrency, shard, baseline, signal, onEvent } = options;
  const how: DriftReadOptions = { read, resources, init, lock, ...(noiseValues && { noiseValues }) };
  const partial = resources.length > 0;
  const selected = list.units.filter((unit) => !unit.signalOnly);
  const diagnostics = [...list.diagnostics];
  if (selected.length === 0 && !options.allowEmpty) diagnostics.push(nothingToRead(list.units.length > 0));
  const shares = splitUnits(selected, shard);
  const units = shares[(shard?.index ?? 1) - 1] ?? [];
  await checkAddresses(project, selected, resources);

  const policy = await driftPolicy(project, { baseline, partial });
  const dependencies = dependenciesByUnit(unitGraph(project, selected).edges);
  const dependsOn = (id: string): readonly string[] => dependencies.get(id) ?? [];
  // A read of the state or of a few addresses says little about the cost of a whole plan.
  const history = read === "plan" ? historyFile(project.cacheDir, project.host.root) : undefined;
  const remembered = history ? await readHistory(history) : new Map<string, number>();
  const measured = new Map<string, number>();
  const matched = new Set<string>();

  const settle = (unit: ProjectUnit, answer: DriftReading, ms: number): UnitDrift | undefined => {
    let reading = answer;
    if (partial && !("error" in reading)) {
      if (!reading.matched?.length && reading.resources.length === 0) {
        onEvent?.({ type: "skip", unit, ms });
        return undefined;
      }
      for (const address of reading.matched ?? []) matched.add(address);
      reading = { ...reading, notes: [...(reading.notes ?? []), PARTIAL_NOTE] };
    }
    if (
      !partial &&
      ranItsCourse(reading) &&
      (ms / 1000 >= REMEMBERED_FROM_SECONDS || remembered.has(unit.id))
    ) {
      measured.set(unit.id, ms / 1000);
    }
    const result = policy.settle({ ...settleUnit(unit, read, reading), dependsOn: dependsOn(unit.id) });
    onEvent?.({ type: "settle", unit, result, ms });
    return result;
  };

  onEvent?.({ type: "queued", units });
  const jobs = await Promise.all(
    units.map(async (unit) => {
      const guess = read === "plan" ? await estimateOf(project, unit) : { memoryBytes: 0, seconds: 0 };
      return { unit, memoryBytes: guess.memoryBytes, seconds: remembered.get(unit.id) ?? guess.seconds };
    }),
  );
  const ended = new Map<string, UnitDrift | undefined>();
  const end = (unit: ProjectUnit, reading: DriftReading, ms: number): void => {
    if (!ended.has(unit.id)) ended.set(unit.id, settle(unit, reading, ms));
  };
  await reader({ jobs, how, timeoutSeconds, concurrency, signal, tell: (event) => onEvent?.(event), end });
  // A unit that a reader left out must not pass for a skipped one.
  for (const unit of units) end(unit, { error: signal?.aborted ? CANCELLED : LOST }, 0);
  const outcomes = units.map(({ id }) => ended.get(id));
  if (history) await writeHistory(history, measured);
  const results = outcomes.filter((result) => result !== undefined);

  // An unread unit may hold the match, and fails the run by itself.
  const searched = selected.length > 0 && results.every((unit) => unit.status !== "unread");
  const misses = searched ? [...new Set(resources)].filter((each) => !matched.has(each)).map(noMatch) : [];
  if (!shard)
    return driftReport(results, sortDiagnostics([...diagnostics, ...misses, ...policy.diagnostics()]));

  // Which rules would be stale if the other shards found nothing? The merge keeps those that all name.
  for (const unit of shares.filter((share) => share !== units).flat()) {
    policy.settle(settleUnit(unit, read, { resources: [] }));
  }
  const rules = policy.diagnostics();
  const stale = ({ code }: Diagnostic): boolean => code === "ignore-stale";
  return {
    ...driftReport(results, sortDiagnostics([...diagnostics, ...rules.filter((each) => !stale(each))])),
    shard: {
      index: shard.index,
      total: shard.total,
      assignment: shares.map((share) =>
        share.map(({ id, lexicon }) => ({ id, lexicon, dependsOn: dependsOn(id) })),
      ),
      read,
      resources: [...new Set(resources)].sort(),
      skipped: units.filter((_, at) => outcomes[at] === undefined).map(({ id }) => id),
      unmatched: sortDiagnostics([...misses, ...rules.filter(stale)]),
    },
  };
}

/** A quick failure says nothing of how long a unit takes. A time-out says a lot. */
function ranItsCourse(reading: DriftReading): boolean {
  return !("error" in reading) || reading.error.code === "timeout";
}

/** An address must make sense to at least one of the lexicons that are about to be asked. */
async function checkAddresses(
  project: Project,
  units: readonly ProjectUnit[],
  addresses: readonly string[],
): Promise<void> {
  if (addresses.length === 0) return;
  const asked = project.lexicons.filter(({ lexicon }) => units.some((unit) => unit.lexicon === lexicon.name));
  // A capability that fails to load is reported with each of its units.
  const capabilities = await Promise.all(
    asked.map(({ lexicon }) => lexicon.drift?.().catch(() => undefined)),
  );
  for (const address of addresses) {
    const problems = capabilities.map((capability) => capability?.checkAddress?.(address));
    if (problems.length > 0 && problems.every(Boolean)) {
      throw new ChantError({
        code: "invalid-address",
        message: `--resource ${address} is not an address. ${problems[0]}`,
        hint: '"chant build" lists the addresses. Quote brackets and quotes for your shell.',
      });
    }
  }
}

function nothingToRead(onlySignals: boolean): Diagnostic {
  return {
    code: "no-units",
    severity: "error",
    message: `There is nothing to check: ${onlySignals ? "every selected unit is signalOnly" : "no units were found"}.`,
    hint: onlySignals ? "Select other units." : NO_UNITS_HINT,
  };
}

function noMatch(address: string): Diagnostic {
  return {
    code: "no-such-resource",
    severity: "error",
    message: `--resource ${address} matches nothing in the selected units.`,
    hint: '"chant build" lists the addresses.',
  };
}
