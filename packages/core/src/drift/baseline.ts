import { createHash } from "node:crypto";
import { compareText } from "../diagnostics/diagnostic.js";
import { isJsonObject, type JsonValue, stringifyJson } from "../json/json.js";
import type { DriftAttribute, DriftResource, UnitDrift } from "./records.js";
import { changedOutside } from "./severity.js";

/** What names a finding from run to run. Lines, list indexes and a scalar's values play no part. */
export function fingerprintOf(unitId: string, resource: DriftResource, attribute?: DriftAttribute): string {
  const identity = JSON.stringify([unitId, keyOf(resource, attribute)]);
  return createHash("sha256").update(identity).digest("hex").slice(0, 32);
}

function keyOf({ address, status }: DriftResource, attribute?: DriftAttribute): string {
  if (!attribute) return JSON.stringify([address, status]);
  const { path, cause, recorded = null, live = null, desired = null } = attribute;
  const pending = cause === "not-applied";
  // An index shifts when a neighbour comes or goes, so an element goes by what it holds.
  const byContent =
    path.some((step) => typeof step === "number") ||
    [recorded, live].some((value) => Array.isArray(value) || isJsonObject(value));
  return stringifyJson([
    address,
    pending,
    path.map((step) => (typeof step === "number" ? null : step)),
    byContent ? sorted(pending ? [live, desired] : [recorded, live]) : null,
  ]);
}

function sorted(value: JsonValue): JsonValue {
  if (Array.isArray(value)) return value.map(sorted);
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value).sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(entries.map(([key, each]) => [key, sorted(each)]));
}

/** A resource is a finding in itself when no attribute tells what is wrong with it. */
function isWhole(resource: DriftResource): boolean {
  const { status, attributes } = resource;
  if (status === "changed") return attributes.every(({ cause }) => cause === "not-applied");
  return status === "deleted" || attributes.length === 0;
}

/** Takes each finding once, since redaction can make two of them look the same. */
function taker(resources: readonly DriftResource[]): (key: string) => boolean {
  const counts = new Map<string, number>();
  for (const resource of resources) {
    const keys = resource.attributes.map((attribute) => keyOf(resource, attribute));
    if (isWhole(resource)) keys.push(keyOf(resource));
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return (key) => {
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left > 0;
  };
}

/** Marks findings as new or continuing. Only a unit that was read in full, as it was before, resolves any. */
export function compareWithBaseline(
  unit: UnitDrift,
  before: UnitDrift | undefined,
  partial: boolean,
): UnitDrift {
  if (unit.status === "unread") return unit;
  const earlier = before?.lexicon === unit.lexicon ? before.resources : [];
  const had = taker(earlier);
  const resources = unit.resources.map((resource): DriftResource => {
    if (resource.status === "present" && !changedOutside(resource)) return resource;
    const attributes = resource.attributes.map(
      (attribute): DriftAttribute => ({
        ...attribute,
        baseline: had(keyOf(resource, attribute)) ? "continuing" : "new",
      }),
    );
    const fresh =
      (isWhole(resource) && !had(keyOf(resource))) || attributes.some(({ baseline }) => baseline === "new");
    return { ...resource, attributes, baseline: fresh ? "new" : "continuing" };
  });
  const comparable = !partial && unit.read === "plan" && before?.read === "plan";
  return { ...unit, resources, resolved: comparable ? resolvedOf(earlier, unit) : [] };
}

/** A change that is accepted now is still there, and a deletion does not mend what it took along. */
function resolvedOf(earlier: readonly DriftResource[], unit: UnitDrift): DriftResource[] {
  const now = [...unit.resources, ...unit.accepted];
  const has = taker(now);
  const deleted = new Set(now.filter(({ status }) => status === "deleted").map(({ address }) => address));
  return earlier.flatMap(({ fix: _fix, baseline: _state, ...resource }) => {
    if (deleted.has(resource.address)) return [];
    const attributes = resource.attributes
      .filter((attribute) => !has(keyOf(resource, attribute)))
      .map(({ baseline: _was, ...attribute }) => attribute);
    const gone = isWhole(resource) ? !has(keyOf(resource)) : attributes.length > 0;
    return gone ? [{ ...resource, attributes }] : [];
  });
}
