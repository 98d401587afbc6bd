import { compareText, type Diagnostic, hasErrors } from "../diagnostics/diagnostic.js";
import type { DriftRead, DriftReading, DriftResource, UnitDrift } from "./records.js";

/** The result of a drift run. It is a stored format. */
export interface DriftReport {
  readonly schemaVersion: 1;
  /** How many units have each status. */
  readonly summary: Readonly<Record<UnitDrift["status"], number>>;
  /** Sorted by id. */
  readonly units: readonly UnitDrift[];
  /** Problems of the run as a whole. An error here means that units may be missing. */
  readonly diagnostics: readonly Diagnostic[];
}

/** What makes a run fail, besides errors. */
export type FailOn = "drifted" | "pending";

/** Derives a unit's status from what was read, so that no lexicon can call a finding clean. */
export function settleUnit(
  { id, lexicon }: Pick<UnitDrift, "id" | "lexicon">,
  read: DriftRead,
  reading: DriftReading,
): UnitDrift {
  if ("error" in reading) {
    return {
      id,
      lexicon,
      status: "unread",
      error: reading.error,
      resources: [],
      noise: [],
      accepted: [],
      notes: [],
    };
  }
  const { resources, noise = [], accepted = [], notes = [] } = reading;
  const status = resources.some(changedOutside)
    ? "drifted"
    : resources.some((resource) => resource.status !== "present")
      ? "pending"
      : "clean";
  return {
    id,
    lexicon,
    status,
    read,
    resources: byAddress(resources),
    noise: byAddress(noise),
    accepted: byAddress(accepted),
    notes,
  };
}

function changedOutside({ status, attributes }: DriftResource): boolean {
  return (
    status === "changed" || status === "deleted" || attributes.some(({ cause }) => cause !== "not-applied")
  );
}

function byAddress<T extends DriftResource>(resources: readonly T[]): T[] {
  return resources.toSorted((a, b) => compareText(a.address, b.address));
}

/** Sorts and counts units into a report. */
export function driftReport(units: readonly UnitDrift[], diagnostics: readonly Diagnostic[]): DriftReport {
  const summary = { clean: 0, drifted: 0, pending: 0, unread: 0 };
  for (const unit of units) summary[unit.status]++;
  return { schemaVersion: 1, summary, units: units.toSorted((a, b) => compareText(a.id, b.id)), diagnostics };
}

/** 1 when something could not be checked, else 2 for findings, else 0. */
export function driftExitCode({ summary, diagnostics }: DriftReport, failOn: FailOn = "drifted"): 0 | 1 | 2 {
  if (summary.unread > 0 || hasErrors(diagnostics)) return 1;
  return summary.drifted > 0 || (failOn === "pending" && summary.pending > 0) ? 2 : 0;
}
