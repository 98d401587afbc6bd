import { firstUnknown, typeOf } from "./inspect.js";
import type { Type } from "./type.js";
import type { Value } from "./value.js";

/** Whether two types are the same. Which attributes are optional does not count. */
export function typeEquals(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (a.kind !== b.kind) return false;
  if ("element" in a && "element" in b) return typeEquals(a.element, b.element);
  if (a.kind === "tuple" && b.kind === "tuple") {
    return (
      a.elements.length === b.elements.length &&
      a.elements.every((element, i) => typeEquals(element, b.elements[i] as Type))
    );
  }
  if (a.kind === "object" && b.kind === "object") {
    if (a.attributes.size !== b.attributes.size) return false;
    for (const [name, type] of a.attributes) {
      const other = b.attributes.get(name);
      if (other === undefined || !typeEquals(type, other)) return false;
    }
  }
  return true;
}

/** What `==` gives, marks aside. Undefined if that depends on an unknown. */
export function valueEquals(a: Value, b: Value): boolean | undefined {
  if (a.kind === "null" && isNeverNull(b)) return false;
  if (b.kind === "null" && isNeverNull(a)) return false;
  if (a.kind === "unknown" || b.kind === "unknown") return undefined;
  if (a.kind === "null") return true;
  if (a.kind !== b.kind) return false;
  if (a.kind === "number" && b.kind === "number") return a.value.equals(b.value);
  if ("value" in a && "value" in b) return a.value === b.value;
  const known = firstUnknown(a) === undefined && firstUnknown(b) === undefined;
  if (known && !typeEquals(typeOf(a), typeOf(b))) return false;
  if (a.kind === "set" && !known) return undefined;
  if ("items" in a && "items" in b) {
    return a.items.length === b.items.length && allEqual(a.items.entries(), (i) => b.items[i]);
  }
  if ("entries" in a && "entries" in b) {
    return a.entries.size === b.entries.size && allEqual(a.entries, (key) => b.entries.get(key));
  }
  return false;
}

/** Whether the value is certain not to be null. An unknown is, once a part of it is known. */
export function isNeverNull(value: Value): boolean {
  if (value.kind === "unknown") return Boolean(value.prefix) || value.attributes !== undefined;
  return value.kind !== "null";
}

function allEqual<K>(items: Iterable<[K, Value]>, find: (key: K) => Value | undefined): boolean | undefined {
  let result: true | undefined = true;
  for (const [key, item] of items) {
    const other = find(key);
    const equal = other !== undefined && valueEquals(item, other);
    if (equal === false) return false;
    if (equal === undefined) result = undefined;
  }
  return result;
}
