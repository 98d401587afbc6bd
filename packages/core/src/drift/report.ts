import { compareText, type Diagnostic, hasErrors } from "../diagnostics/diagnostic.js";
import type { DriftRead, DriftReading, DriftResource, DriftSeverity, UnitDrift } from "./records.js";
import { changedOutside, isAtLeast, outsideChanges, severityOf } from "./severity.js";

/** The result of a drift run. It is a stored format. */
export interface DriftReport {
  readonly schemaVersion: 1;
  /** How many units have each status. */
  readonly summary: Readonly<Record<UnitDrift["status"], number>>;
  /** Sorted by id. */
  readonly units: readonly UnitDrift[];
  /** Problems of the run as a whole. An error here means that units may be missing. */
  readonly diagnostics: readonly Diagnostic[];
  /** Only in the report of one shard. */
  readonly shard?: {
    /** Counted from 1. */
    readonly index: number;
    readonly total: number;
    /** The units of every shard, in order, so that a merge knows what a missing one held. */
    readonly assignment: readonly (readonly Pick<UnitDrift, "id" | "lexicon" | "dependsOn">[])[];
    /** How the run read. Every shard has the same. */
    readonly read?: DriftRead;
    /** The addresses that the run was restricted to. Every shard has the same. */
    readonly resources?: readonly string[];
    /** This shard's units in which none of those addresses matched. */
    readonly skipped?: readonly string[];
    /** Problems that hold only if every shard has them, such as a rule that matched nothing. */
    readonly unmatched?: readonly Diagnostic[];
  };
}

/** What makes a run fail, besides errors. A severity means outside changes of at least that severity. */
export type FailOn = "drifted" | "pending" | DriftSeverity;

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
    resources: byAddress(resources.map(raised)),
    noise: byAddress(noise),
    accepted: byAddress(accepted),
    notes,
  };
}

function raised(resource: DriftResource): DriftResource {
  const rated = changedOutside(resource) && resource.attributes.some(({ severity }) => severity);
  return rated ? { ...resource, severity: severityOf(resource) } : resource;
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

/** 1 when something could not be checked, else 2 for findings, else 0. `onlyNew` passes what a baseline had. */
export function driftExitCode(
  { summary, units, diagnostics }: DriftReport,
  failOn: FailOn = "drifted",
  { onlyNew = false }: { readonly onlyNew?: boolean | undefined } = {},
): 0 | 1 | 2 {
  if (summary.unread > 0 || hasErrors(diagnostics)) return 1;
  const fails = (resource: DriftResource): boolean => {
    if (onlyNew && resource.baseline === "continuing") return false;
    if (failOn === "pending") return resource.status !== "present" || changedOutside(resource);
    const floor = failOn === "drifted" ? "low" : failOn;
    if (!changedOutside(resource)) return false;
    const changes = outsideChanges(resource);
    const fresh = changes.filter(({ baseline }) => !onlyNew || baseline !== "continuing");
    if (resource.status === "deleted" || fresh.length === changes.length)
      return isAtLeast(severityOf(resource), floor);
    return fresh.some((attribute) => isAtLeast(severityOf(resource, attribute), floor));
  };
  return units.some((unit) => unit.resources.some(fails)) ? 2 : 0;
}
