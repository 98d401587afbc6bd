import { typeEquals } from "./equality.js";
import { innerTypes } from "./inspect.js";
import { type Type, types } from "./type.js";

const PREFERENCE = ["string", "number", "bool", "list", "set", "tuple", "map", "object", "any"] as const;

/** The type to which all of these convert, as the engines choose it. Undefined if there is none. */
export function unify(all: readonly Type[]): Type | undefined {
  const [first] = all;
  if (first === undefined || all.every((type) => typeEquals(type, first))) return first;
  const kinds = new Set(all.map((type) => type.kind));
  const open = kinds.delete("any");
  const only = (...wanted: Exclude<Type["kind"], "any">[]): boolean =>
    kinds.size === wanted.length && wanted.every((kind) => kinds.has(kind));
  for (const kind of ["list", "set", "map"] as const) {
    if (only(kind)) return open ? types.any : collectionOf(kind, all);
  }
  if (only("object")) return open ? types.any : unifyObjects(all);
  if (only("tuple")) return open ? types.any : unifyTuples(all);
  if (!open && (only("map", "object") || only("list", "tuple"))) {
    // The objects or tuples must make a collection by themselves: an `any` beside them would hide a clash.
    const members = all.filter((type) => !("element" in type)).flatMap(innerTypes);
    const fits = members.length === 0 || unify(members) !== undefined;
    const merged = fits ? collectionOf(kinds.has("map") ? "map" : "list", all) : undefined;
    if (merged !== undefined) return merged;
  }
  if (kinds.has("object") && kinds.has("tuple")) return undefined;
  for (const kind of PREFERENCE) {
    for (const candidate of candidatesOf(kind, all)) {
      if (all.every((type) => convertedType(type, candidate) !== undefined)) return candidate;
    }
  }
  return undefined;
}

/** The type that a value of type `from` has once it is converted to `to`. Undefined if none converts. */
export function convertedType(from: Type, to: Type): Type | undefined {
  if (to.kind === "any") return from;
  if (from.kind === "any") return withoutOptional(to);
  switch (to.kind) {
    case "string":
      return from.kind === "string" || from.kind === "number" || from.kind === "bool" ? to : undefined;
    case "number":
    case "bool":
      return from.kind === to.kind || from.kind === "string" ? to : undefined;
    case "tuple": {
      if (from.kind !== "tuple" || from.elements.length !== to.elements.length) return undefined;
      const elements = to.elements.map((type, i) => convertedType(from.elements[i] as Type, type));
      return elements.every((type) => type !== undefined) ? types.tuple(elements) : undefined;
    }
    case "object": {
      if (from.kind !== "object" && from.kind !== "map") return undefined;
      const attributes = new Map<string, Type>();
      for (const [name, wanted] of to.attributes) {
        const given = "element" in from ? from.element : from.attributes.get(name);
        let type = given && convertedType(given, wanted);
        if (to.optional?.has(name) && (given === undefined || from.kind === "map"))
          type ??= withoutOptional(wanted);
        if (type === undefined) return undefined;
        attributes.set(name, type);
      }
      return types.object(attributes);
    }
    case "list":
    case "set":
    case "map": {
      if (!fitsCollection(from.kind, to.kind)) return undefined;
      const inner = innerTypes(from).map((type) => convertedType(type, to.element));
      if (!inner.every((type) => type !== undefined)) return undefined;
      const element = inner.length === 0 ? withoutOptional(to.element) : unify(inner);
      return element && types[to.kind](element);
    }
  }
}

/** Whether values of one kind can become a collection of another. */
export function fitsCollection(from: string, to: "list" | "set" | "map"): boolean {
  return to === "map"
    ? from === "map" || from === "object"
    : from === "list" || from === "set" || from === "tuple";
}

/** A constraint as the type of a value. */
export function withoutOptional(type: Type): Type {
  if (type.kind === "tuple") return types.tuple(type.elements.map(withoutOptional));
  if (type.kind === "object") {
    return types.object(Array.from(type.attributes, ([name, inner]) => [name, withoutOptional(inner)]));
  }
  return "element" in type ? types[type.kind](withoutOptional(type.element)) : type;
}

function candidatesOf(kind: Type["kind"], all: readonly Type[]): Type[] {
  const found = all.filter((type) => type.kind === kind);
  // Where one kind has several types, the most general of them is the only one worth trying.
  const general = found.length < all.length ? unify(found) : undefined;
  return general === undefined ? found.slice(0, 1) : [general];
}

function collectionOf(kind: "list" | "set" | "map", all: readonly Type[]): Type | undefined {
  const element = unify(all.flatMap(innerTypes));
  return element && types[kind](element);
}

function unifyObjects(all: readonly Type[]): Type | undefined {
  const objects = all.flatMap((type) => (type.kind === "object" ? [type.attributes] : []));
  const names = [...(objects[0]?.keys() ?? [])];
  if (!objects.every((object) => object.size === names.length && names.every((name) => object.has(name)))) {
    return collectionOf("map", all);
  }
  const attributes = new Map<string, Type>();
  for (const name of names) {
    const type = unify(objects.map((object) => object.get(name) as Type));
    if (type === undefined) return undefined;
    attributes.set(name, type);
  }
  return types.object(attributes);
}

function unifyTuples(all: readonly Type[]): Type | undefined {
  const tuples = all.map(innerTypes);
  const [first = []] = tuples;
  if (tuples.some((tuple) => tuple.length !== first.length)) return collectionOf("list", all);
  const elements = first.map((_, i) => unify(tuples.map((tuple) => tuple[i] as Type)));
  return elements.every((type) => type !== undefined) ? types.tuple(elements) : undefined;
}
