import type {
  DriftAttribute,
  DriftReport,
  DriftResource,
  DriftSeverity,
  ExcusedResource,
  UnitDrift,
} from "@chant/core";
import { severityOf, pathText as writtenPath } from "@chant/core/internal";
import type { Tone } from "./style.js";

/** What needs action comes first. */
export const STATUS_ORDER: readonly UnitDrift["status"][] = ["drifted", "unread", "pending", "clean"];

/** Worst first. */
export const SEVERITIES: readonly DriftSeverity[] = ["high", "medium", "low"];

/** How each status of a unit looks. */
export const STATUS_MARKS: Readonly<
  Record<UnitDrift["status"], { readonly mark: string; readonly tone: Tone }>
> = {
  drifted: { mark: "✗", tone: "red" },
  unread: { mark: "?", tone: "magenta" },
  pending: { mark: "○", tone: "yellow" },
  clean: { mark: "✓", tone: "green" },
};

const ACTIONS: Readonly<Record<NonNullable<DriftResource["action"]>, string>> = {
  create: "creates it",
  update: "updates it",
  replace: "replaces it",
  delete: "destroys it",
  forget: "forgets it",
  import: "imports it",
  move: "moves it",
  read: "reads it",
};

/** What happened to a resource and what an apply would do, in a few words. */
export function resourceVerdict({ status, action, previousAddress }: DriftResource): string {
  const origin = previousAddress === undefined ? "" : ` (was ${previousAddress})`;
  const apply = action ? `; apply ${ACTIONS[action]}${origin}` : origin;
  switch (status) {
    case "changed":
      return `changed outside${apply}`;
    case "deleted":
      return `deleted outside${action === "create" ? "; apply creates it again" : apply}`;
    case "pending":
      return `not applied yet${apply}`;
    case "present":
      return "present in state";
    case "absent":
      return "absent from state";
    case "undeclared":
      return "undeclared, but in state";
  }
}

/** An attribute's path as it would be written in code. */
export function pathText(path: readonly (string | number)[]): string {
  return path.length > 0 ? writtenPath(path) : "value";
}

/** The severity of an outside change. What is only not applied yet has none. */
export function findingSeverity(resource: DriftResource): DriftSeverity | undefined {
  const { status, attributes } = resource;
  const outside =
    status === "changed" || status === "deleted" || attributes.some(({ cause }) => cause !== "not-applied");
  return outside ? severityOf(resource) : undefined;
}

/** 0 for high, up to 3 for what has no severity. */
export function severityRank(severity: DriftSeverity | undefined): number {
  return severity === undefined ? SEVERITIES.length : SEVERITIES.indexOf(severity);
}

function sortBy<T>(items: readonly T[], rankOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

function resourceRank(resource: DriftResource): number {
  if (resource.status === "present") return 8;
  return severityRank(findingSeverity(resource)) * 2 + (resource.baseline === "continuing" ? 1 : 0);
}

/** By severity, and new before continuing. */
export function worstResourcesFirst<T extends DriftResource>(resources: readonly T[]): T[] {
  return sortBy(resources, resourceRank);
}

/** By status, then by their worst finding. */
export function worstUnitsFirst(units: readonly UnitDrift[]): UnitDrift[] {
  return sortBy(
    units,
    ({ status, resources }) =>
      STATUS_ORDER.indexOf(status) * 10 +
      resources.reduce((worst, each) => Math.min(worst, resourceRank(each)), 8),
  );
}

/** By severity, with what is not applied yet last. */
export function worstAttributesFirst(attributes: readonly DriftAttribute[]): DriftAttribute[] {
  return sortBy(attributes, ({ cause, severity }) =>
    severityRank(cause === "not-applied" ? undefined : (severity ?? "medium")),
  );
}

/** A unit's noise has an entry for each resource and reason. This puts those of a resource together. */
export function noiseByResource({ noise }: UnitDrift): [ExcusedResource, ...ExcusedResource[]][] {
  const groups = new Map<string, [ExcusedResource, ...ExcusedResource[]]>();
  for (const entry of noise) {
    const group = groups.get(entry.address);
    if (group) group.push(entry);
    else groups.set(entry.address, [entry]);
  }
  return [...groups.values()];
}

/** Resources counted by severity and against the baseline, such as `2 high`. Zeros are left out. */
export function findingCounts({ units }: DriftReport): { severities: string[]; baseline: string[] } {
  const counts = { high: 0, medium: 0, low: 0, new: 0, continuing: 0, resolved: 0 };
  for (const unit of units) {
    counts.resolved += unit.resolved?.length ?? 0;
    for (const resource of unit.resources) {
      const severity = findingSeverity(resource);
      if (severity) counts[severity]++;
      if (resource.baseline) counts[resource.baseline]++;
    }
  }
  const words = (keys: readonly (keyof typeof counts)[]): string[] =>
    keys.filter((key) => counts[key] > 0).map((key) => `${counts[key]} ${key}`);
  return { severities: words(SEVERITIES), baseline: words(["new", "continuing", "resolved"]) };
}
