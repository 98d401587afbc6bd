import type { DriftAttribute, DriftResource, DriftSeverity } from "./records.js";

const RANK: Readonly<Record<DriftSeverity, number>> = { low: 0, medium: 1, high: 2 };

/** Whether a severity reaches another. */
export function isAtLeast(severity: DriftSeverity, floor: DriftSeverity): boolean {
  return RANK[severity] >= RANK[floor];
}

/** The attributes that changed outside, without those that only wait for an apply. */
export function outsideChanges({ attributes }: DriftResource): DriftAttribute[] {
  return attributes.filter(({ cause }) => cause !== "not-applied");
}

/** Whether anything about a resource changed outside. */
export function changedOutside(resource: DriftResource): boolean {
  return (
    resource.status === "changed" || resource.status === "deleted" || outsideChanges(resource).length > 0
  );
}

/** The severity of one outside change, or the worst of a resource. */
export function severityOf(resource: DriftResource, attribute?: DriftAttribute): DriftSeverity {
  const fallback = resource.severity ?? "medium";
  if (attribute) return attribute.severity ?? fallback;
  const all = outsideChanges(resource).map(({ severity }) => severity ?? fallback);
  if (resource.severity || resource.status === "deleted" || all.length === 0) all.push(fallback);
  return all.reduce((worst, each) => (isAtLeast(each, worst) ? each : worst));
}
