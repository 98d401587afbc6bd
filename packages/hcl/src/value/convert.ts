import { typeEquals } from "./equality.js";
import { firstUnknown, hasKnownLength, hasSensitive, typeOf } from "./inspect.js";
import { markSensitive } from "./marks.js";
import { Num } from "./number.js";
import { quoteForDisplay } from "./text.js";
import type { Type } from "./type.js";
import { convertedType, fitsCollection, unify, withoutOptional } from "./unify.js";
import type { NullValue, UnknownValue, Value } from "./value.js";
import { values } from "./values.js";

/** A converted value, or a clause that says why there is none. It quotes no value and no sensitive key. */
export type Conversion =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly message: string };

type CollectionType = Extract<Type, { element: Type }>;
type ObjectType = Extract<Type, { kind: "object" }>;
type Member = readonly [string | number, Value];

class Mismatch {
  constructor(
    readonly problem: string,
    readonly path = "",
  ) {}
}

/** Converts as the engines do, keeping marks and filling in the defaults of optional attributes. */
export function convert(value: Value, type: Type): Conversion {
  const result = to(value, type);
  if (!(result instanceof Mismatch)) return { ok: true, value: result };
  return { ok: false, message: result.path + result.problem };
}

function to(value: Value, type: Type): Value | Mismatch {
  if (type.kind === "any") return value;
  const result = toUnmarked(value, type);
  if (!value.sensitive) return result;
  return result instanceof Mismatch ? required(type) : markSensitive(result);
}

function toUnmarked(value: Value, type: Type): Value | Mismatch {
  if (value.kind === "null" || value.kind === "unknown") return retype(value, type);
  switch (type.kind) {
    case "any":
      return value;
    case "string":
      if (value.kind === "number" || value.kind === "bool") return values.string(value.value.toString());
      return value.kind === "string" ? value : required(type);
    case "number": {
      if (value.kind === "number") return value;
      const parsed = value.kind === "string" ? Num.parse(value.value) : undefined;
      return parsed === undefined ? required(type) : values.number(parsed);
    }
    case "bool":
      if (value.kind !== "string") return value.kind === "bool" ? value : required(type);
      if (value.value === "true" || value.value === "1") return values.bool(true);
      return value.value === "false" || value.value === "0" ? values.bool(false) : required(type);
    case "tuple": {
      if (value.kind !== "tuple" || value.items.length !== type.elements.length) return required(type);
      const items = each([...value.items.entries()], (i) => type.elements[i] as Type);
      return items instanceof Mismatch ? items : values.tuple(items.map(([, item]) => item));
    }
    case "object":
      return "entries" in value ? toObject(value.entries, type) : required(type);
    default:
      return toCollection(value, type);
  }
}

function retype(value: NullValue | UnknownValue, wanted: Type): Value | Mismatch {
  const type = convertedType(value.type, wanted);
  if (type === undefined) return required(wanted);
  if (value.kind === "null") return values.null(type);
  if (value.attributes !== undefined && wanted.kind === "object") {
    const attributes = new Map<string, Value>();
    for (const [name, inner] of wanted.attributes) {
      const given = value.attributes.get(name);
      const result = given && toAttribute(given, name, wanted);
      if (result instanceof Mismatch) return result;
      attributes.set(name, result ?? values.unknown(value.reason, withoutOptional(inner)));
    }
    return { ...value, type, attributes };
  }
  if (type.kind === "string" && value.attributes === undefined) return { ...value, type };
  return markSensitive(values.unknown(value.reason, type), hasSensitive(value));
}

function toObject(entries: ReadonlyMap<string, Value>, type: ObjectType): Value | Mismatch {
  const result = new Map<string, Value>();
  for (const name of type.attributes.keys()) {
    const given = entries.get(name);
    if (given === undefined && !type.optional?.has(name)) {
      return new Mismatch(`attribute ${quoteForDisplay(name)} is required`);
    }
    const value = toAttribute(given ?? values.null(), name, type);
    if (value instanceof Mismatch) return value;
    result.set(name, value);
  }
  return values.object(result);
}

function toAttribute(given: Value, name: string, type: ObjectType): Value | Mismatch {
  const fallback = type.optional?.get(name);
  const chosen =
    given.kind === "null" && fallback ? markSensitive(fallback, given.sensitive === true) : given;
  const result = to(chosen, type.attributes.get(name) as Type);
  if (!(result instanceof Mismatch)) return result;
  return new Mismatch(result.problem, `attribute ${quoteForDisplay(name)}: ${result.path}`);
}

function toCollection(value: Value, type: CollectionType): Value | Mismatch {
  if (!fitsCollection(value.kind, type.kind)) return required(type);
  const { kind, element: wanted } = type;
  if (value.kind === kind && "element" in value) {
    // An object type may bring defaults, so only the simple cases are skipped.
    if (wanted.kind === "any" || (isPrimitive(wanted) && wanted.kind === value.element.kind)) return value;
  }
  const unknown = firstUnknown(value);
  if (unknown && kind === "list" && !hasKnownLength(value)) {
    return retype(values.unknown(unknown.reason, typeOf(value)), type);
  }
  const given: Member[] =
    "items" in value ? [...value.items.entries()] : "entries" in value ? [...value.entries] : [];
  if (given.length === 0) {
    const element = "element" in value ? convertedType(value.element, wanted) : withoutOptional(wanted);
    return element === undefined ? required(type) : build(kind, element, []);
  }
  const members = each(given, () => wanted);
  if (members instanceof Mismatch) return members;
  const uniform = makeUniform(members, kind);
  if (uniform !== undefined) return uniform;
  // What is unknown may yet have the type that makes the items agree.
  if (unknown && members.some(([, item]) => firstUnknown(item)?.type.kind === "any")) {
    return build(kind, withoutOptional(wanted), members);
  }
  return new Mismatch(`all ${kind} elements must have the same type`);
}

/** Where the constraint has `any`, converted items can still differ in type. */
function makeUniform(members: readonly Member[], kind: CollectionType["kind"]): Value | undefined {
  const found = members.map(([, item]) => typeOf(item));
  const common = unify(found);
  if (common === undefined) return undefined;
  if (found.every((type) => typeEquals(type, common))) return build(kind, common, members);
  if (common.kind === "any" && kind !== "map") return undefined;
  const converted = each(members, () => common);
  if (converted instanceof Mismatch) return undefined;
  const settled = converted.map(([, item]) => typeOf(item)).filter((type) => type.kind !== "any");
  const element = unify(settled);
  if (element === undefined) return undefined;
  const typed = each(converted, () => element);
  if (typed instanceof Mismatch || !typed.every(([, item]) => typeEquals(typeOf(item), element)))
    return undefined;
  return build(kind, element, typed);
}

function each(members: readonly Member[], typeAt: (index: number) => Type): Member[] | Mismatch {
  const result: Member[] = [];
  for (const [key, item] of members) {
    const value = to(item, typeAt(result.length));
    if (value instanceof Mismatch) {
      const name = typeof key === "string" ? quoteForDisplay(key) : key;
      return new Mismatch(value.problem, `element ${name}: ${value.path}`);
    }
    result.push([key, value]);
  }
  return result;
}

function build(kind: CollectionType["kind"], element: Type, members: readonly Member[]): Value {
  if (kind === "map")
    return values.map(
      element,
      members.map(([key, item]) => [String(key), item]),
    );
  return values[kind](
    element,
    members.map(([, item]) => item),
  );
}

function isPrimitive(type: Type): boolean {
  return type.kind === "string" || type.kind === "number" || type.kind === "bool";
}

function required(type: Type): Mismatch {
  if (type.kind === "tuple") return new Mismatch(`a tuple of length ${type.elements.length} is required`);
  const of = "element" in type && type.element.kind !== "any" ? ` of ${type.element.kind}` : "";
  return new Mismatch(`${type.kind === "object" ? "an" : "a"} ${type.kind}${of} is required`);
}
