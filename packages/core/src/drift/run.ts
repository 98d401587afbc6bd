import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import type { Project } from "../project/project.js";
import { listUnits, NO_UNITS_HINT, type ProjectUnit, type UnitList } from "../project/units.js";
import { readUnit } from "./read-unit.js";
import type { DriftReadOptions, UnitDrift } from "./records.js";
import { type DriftReport, driftReport, settleUnit } from "./report.js";

/** What happens during a run, as it happens. */
export type DriftEvent =
  | { readonly type: "queued"; readonly units: readonly ProjectUnit[] }
  | { readonly type: "start"; readonly unit: ProjectUnit }
  | { readonly type: "step" | "warning"; readonly unit: ProjectUnit; readonly message: string }
  | { readonly type: "settle"; readonly unit: ProjectUnit; readonly result: UnitDrift; readonly ms: number };

/** How to run. Everything has a default. */
export interface DriftOptions extends Partial<DriftReadOptions> {
  /** How many units are read at once. The default is the number of processors, from 2 to 8. */
  readonly concurrency?: number;
  /** For each unit. The default is 1800. */
  readonly timeoutSeconds?: number;
  /** Stops the run. Units that had not finished are `unread`. */
  readonly signal?: AbortSignal;
  onEvent?(event: DriftEvent): void;
}

/** Reads the drift of the listed units in parallel. One unit's failure does not stop the others. */
export async function runDrift(
  project: Project,
  list: UnitList = listUnits(project),
  options: DriftOptions = {},
): Promise<DriftReport> {
  const {
    read = "plan",
    resources = [],
    init = true,
    lock = false,
    timeoutSeconds = 1800,
    signal,
    onEvent,
  } = options;
  const units = list.units.filter((unit) => !unit.signalOnly);
  const diagnostics = [...list.diagnostics];
  if (units.length === 0) diagnostics.push(nothingToRead(list.units.length > 0));
  await checkAddresses(project, units, resources);

  if (signal) setMaxListeners(0, signal);
  const matched = new Set<string>();
  const readOne = async (unit: ProjectUnit): Promise<UnitDrift> => {
    const started = performance.now();
    onEvent?.({ type: "start", unit });
    const log = {
      step: (message: string): void => onEvent?.({ type: "step", unit, message }),
      warn: (message: string): void => onEvent?.({ type: "warning", unit, message }),
    };
    let reading = await readUnit(
      project,
      unit,
      { read, resources, init, lock },
      { timeoutSeconds, signal, log },
    );
    if (resources.length > 0 && !("error" in reading)) {
      for (const address of reading.matched ?? []) matched.add(address);
      const note = reading.matched?.length
        ? "Only what --resource names was checked."
        : "Nothing here matches --resource, so nothing was checked.";
      reading = { ...reading, notes: [...(reading.notes ?? []), note] };
    }
    const result = settleUnit(unit, read, reading);
    onEvent?.({ type: "settle", unit, result, ms: performance.now() - started });
    return result;
  };

  onEvent?.({ type: "queued", units });
  const limit = pLimit(options.concurrency ?? Math.min(8, Math.max(2, availableParallelism())));
  const results = await Promise.all(units.map((unit) => limit(readOne, unit)));

  // An unread unit may hold the match, and fails the run by itself.
  if (results.every((unit) => unit.status !== "unread")) {
    diagnostics.push(...resources.filter((address) => !matched.has(address)).map(noMatch));
  }
  return driftReport(results, diagnostics);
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
