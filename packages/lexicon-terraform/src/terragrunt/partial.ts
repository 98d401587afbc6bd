import { types, type Value, values } from "@chant/hcl";

/** A value that cannot be known, and why. */
export function unknown(reason: string): Value {
  return { kind: "unknown", type: types.any, reason };
}

/** The text of a known string that is no secret. */
export function textOf(value: Value | undefined): string | undefined {
  return value?.kind === "string" && !value.sensitive ? value.value : undefined;
}

/** Why `textOf` gave nothing, as a clause. */
export function whyNotText(value: Value | undefined): string {
  if (value?.kind === "unknown") return value.reason;
  if (value === undefined) return "it is not set";
  return value.sensitive ? "it is made from a secret" : "it is not a string";
}

/** Whether a value is known to be this boolean. Terragrunt takes the strings too. */
export function is(value: Value | undefined, expected: boolean): boolean {
  return (value?.kind === "bool" || value?.kind === "string") && String(value.value) === String(expected);
}

/** The known entries of an object or map, each with the mark of the whole. */
export function entriesOf(value: Value | undefined): ReadonlyMap<string, Value> {
  if (value === undefined) return new Map();
  const own = value.kind === "unknown" ? value.attributes : "entries" in value ? value.entries : undefined;
  if (!value.sensitive) return own ?? new Map();
  return new Map([...(own ?? [])].map(([key, entry]) => [key, { ...entry, sensitive: true }]));
}

/** An attribute of an object: undefined if it is absent or null, and unknown if the object is. */
export function fieldOf(value: Value | undefined, name: string): Value | undefined {
  const found = entriesOf(value).get(name);
  if (found === undefined && value?.kind === "unknown") return unknown(value.reason);
  return found?.kind === "null" ? undefined : found;
}

/** The items of a list, each with the mark of the whole. Any other value stands for itself. */
export function itemsOf(value: Value | undefined): readonly Value[] {
  if (value === undefined || value.kind === "null") return [];
  if (!("items" in value)) return [value];
  return value.sensitive ? value.items.map((item) => ({ ...item, sensitive: true })) : value.items;
}

/** Lays `over` on `base` as an include does. A deep merge joins lists and goes into objects. */
export function overlay(base: Value, over: Value, deep: boolean): Value {
  if (over.kind === "unknown" || base.kind === "null") return over;
  if (over.kind === "null") return base;
  if ("items" in over && "items" in base) return values.tuple([...itemsOf(base), ...itemsOf(over)]);
  if (!("entries" in over)) return "items" in over && base.kind === "unknown" ? unknown(base.reason) : over;
  const entries = new Map(entriesOf(base));
  for (const [key, entry] of entriesOf(over)) {
    const below = deep && entry.kind !== "null" ? fieldOf(base, key) : undefined;
    entries.set(key, below ? overlay(below, entry, true) : entry);
  }
  if (base.kind !== "unknown") return values.object(entries);
  return { kind: "unknown", type: types.any, reason: base.reason, attributes: entries };
}
