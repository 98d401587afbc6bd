import { hasSensitive } from "./inspect.js";
import type { Value } from "./value.js";

/** Marks a value as a secret. With `on` false it is returned as it is: a mark is never removed. */
export function markSensitive<T extends Value>(value: T, on = true): T {
  return on && !value.sensitive ? { ...value, sensitive: true } : value;
}

/** Removes the value's own mark, and leaves those of what is in it. */
export function unmark<T extends Value>(value: T): T {
  if (!value.sensitive) return value;
  const { sensitive: _, ...rest } = value;
  return rest as T;
}

/** Removes the marks at every depth. */
export function unmarkDeep(value: Value): Value {
  return strip(value, new Map());
}

function strip(value: Value, done: Map<Value, Value>): Value {
  if (!hasSensitive(value)) return value;
  const cached = done.get(value);
  if (cached !== undefined) return cached;
  const stripAll = (entries: ReadonlyMap<string, Value>): Map<string, Value> =>
    new Map(Array.from(entries, ([key, item]) => [key, strip(item, done)]));
  let bare = unmark(value);
  if ("items" in bare) bare = { ...bare, items: bare.items.map((item) => strip(item, done)) };
  else if ("entries" in bare) bare = { ...bare, entries: stripAll(bare.entries) };
  else if (bare.kind === "unknown" && bare.attributes)
    bare = { ...bare, attributes: stripAll(bare.attributes) };
  done.set(value, bare);
  return bare;
}
