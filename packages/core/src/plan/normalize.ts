import { createHash } from "node:crypto";
import { compareText } from "../diagnostics/diagnostic.js";
import { canonicalJson } from "./digest.js";
import type { PlanShape, PropertyPath, ShapeEntry, ValueDigest } from "./shape.js";

/** Sorts everything in a shape, so that equal shapes are written alike. */
export function normalizePlanShape(shape: PlanShape): PlanShape {
  const { knownInputs, bindings, ...rest } = shape;
  return {
    ...rest,
    entries: sorted(shape.entries.map(normalizeEntry), (a, b) => compareText(a.logicalId, b.logicalId)),
    outputs: sorted(shape.outputs.map(withSortedValues), (a, b) => compareText(a.name, b.name)),
    unknownInputs: names(shape.unknownInputs),
    ...sortedRecord("knownInputs", knownInputs),
    ...sortedRecord("bindings", bindings),
  };
}

/** The digest of a shape, as `sha256:HEX`. Order and the keys of deposed objects do not count. */
export function planShapeDigest(shape: PlanShape): string {
  const entries = shape.entries.map((entry) => ({ ...entry, logicalId: entry.deposedOf ?? entry.logicalId }));
  const text = canonicalJson(normalizePlanShape({ ...shape, entries }));
  return `sha256:${createHash("sha256").update(text).digest("hex")}`;
}

function normalizeEntry(entry: ShapeEntry): ShapeEntry {
  return {
    ...withSortedValues(entry),
    properties: names(entry.properties),
    unknown: names(entry.unknown),
    paths: sorted(entry.paths, byPath),
  };
}

function withSortedValues<T extends { readonly values?: readonly ValueDigest[] }>(item: T): T {
  return item.values ? { ...item, values: sorted(item.values, byPath) } : item;
}

function sorted<T>(items: readonly T[], compare: (a: T, b: T) => number): T[] {
  return [...items].sort((a, b) => compare(a, b) || compareText(canonicalJson(a), canonicalJson(b)));
}

function names(list: readonly string[]): string[] {
  return [...new Set(list)].sort(compareText);
}

function sortedRecord(field: "knownInputs" | "bindings", record: PlanShape["bindings"]): Partial<PlanShape> {
  const pairs = Object.entries(record ?? {}).sort(([a], [b]) => compareText(a, b));
  return pairs.length > 0 ? { [field]: Object.fromEntries(pairs) } : {};
}

function byPath({ path: a }: { path: PropertyPath }, { path: b }: { path: PropertyPath }): number {
  for (const [at, left] of a.entries()) {
    const right = b[at];
    if (right === undefined) return 1;
    if (left === right) continue;
    if (typeof left === "number") return typeof right === "number" ? left - right : -1;
    return typeof right === "number" ? 1 : compareText(left, right);
  }
  return a.length - b.length;
}
