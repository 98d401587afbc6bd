import { type Type, types } from "./type.js";
import type { UnknownValue, Value } from "./value.js";

/** How large a value or type would be if nothing in it were shared. */
export interface Extent {
  /** One for each character, and `NODE_SIZE` for each value or type. */
  readonly size: number;
  readonly depth: number;
}

interface Summary extends Extent {
  readonly sensitive: boolean;
  readonly unknown: UnknownValue | undefined;
}

/** What one value counts for, in characters. */
const NODE_SIZE = 8;

// Memos of pure functions of immutable data. Without them, shared structure makes walks exponential.
const summaries = new WeakMap<Value, Summary>();
const structuralTypes = new WeakMap<Value, Type>();
const typeExtents = new WeakMap<Type, Extent>();

/** The type of a value. */
export function typeOf(value: Value): Type {
  switch (value.kind) {
    case "null":
    case "unknown":
      return value.type;
    case "list":
    case "set":
    case "map":
      return types[value.kind](value.element);
    case "tuple":
    case "object": {
      let type = structuralTypes.get(value);
      if (type !== undefined) return type;
      type =
        value.kind === "tuple"
          ? types.tuple(value.items.map(typeOf))
          : types.object(Array.from(value.entries, ([name, item]) => [name, typeOf(item)]));
      structuralTypes.set(value, type);
      return type;
    }
    default:
      return types[value.kind];
  }
}

/** The value if it is unknown, or else the first unknown at any depth in it. */
export function firstUnknown(value: Value): UnknownValue | undefined {
  return summarize(value).unknown;
}

/** Whether the value, or anything at any depth in it, is a secret. */
export function hasSensitive(value: Value): boolean {
  return summarize(value).sensitive;
}

/** False for an unknown, and for a set whose unknown items may turn out to equal its others. */
export function hasKnownLength(value: Value): boolean {
  if (value.kind === "set") return value.items.length < 2 || firstUnknown(value) === undefined;
  return value.kind !== "unknown";
}

/** The size and depth of a value. */
export function extentOf(value: Value): Extent {
  return summarize(value);
}

/** The types directly inside a type. */
export function innerTypes(type: Type): readonly Type[] {
  if (type.kind === "tuple") return type.elements;
  if (type.kind === "object") return [...type.attributes.values()];
  return "element" in type ? [type.element] : [];
}

function summarize(value: Value): Summary {
  const sensitive = value.sensitive === true;
  if (value.kind === "string" || value.kind === "number" || value.kind === "bool") {
    const size = NODE_SIZE + (value.kind === "string" ? value.value.length : 0);
    return { size, depth: 1, sensitive, unknown: undefined };
  }
  const cached = summaries.get(value);
  if (cached !== undefined) return cached;
  const summary = { size: NODE_SIZE, depth: 1, sensitive, unknown: undefined as UnknownValue | undefined };
  if (value.kind === "unknown") {
    summary.unknown = value;
    summary.size += value.prefix?.length ?? 0;
  }
  for (const [key, item] of contentsOf(value)) {
    const inner = summarize(item);
    summary.size += inner.size + (typeof key === "string" ? key.length : 0);
    summary.depth = Math.max(summary.depth, inner.depth + 1);
    summary.sensitive ||= inner.sensitive;
    summary.unknown ??= inner.unknown;
  }
  if (value.kind !== "tuple" && value.kind !== "object") {
    // An unknown, a null or an empty collection can be small and still have a large type.
    const { size, depth } = typeExtent("type" in value ? value.type : value.element);
    summary.size = Math.max(summary.size, size);
    summary.depth = Math.max(summary.depth, depth);
  }
  summaries.set(value, summary);
  return summary;
}

function contentsOf(value: Value): Iterable<readonly [string | number, Value]> {
  if ("items" in value) return value.items.entries();
  if ("entries" in value) return value.entries;
  return value.kind === "unknown" ? (value.attributes ?? []) : [];
}

function typeExtent(type: Type): Extent {
  const cached = typeExtents.get(type);
  if (cached !== undefined) return cached;
  const extent = { size: NODE_SIZE, depth: 1 };
  for (const { size, depth } of innerTypes(type).map(typeExtent)) {
    extent.size += size;
    extent.depth = Math.max(extent.depth, depth + 1);
  }
  typeExtents.set(type, extent);
  return extent;
}
