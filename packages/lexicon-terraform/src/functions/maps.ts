import {
  FunctionError,
  type HclFunction,
  typeEquals,
  typeOf,
  types,
  type UnknownValue,
  type Value,
  values,
} from "@chant/hcl";
import {
  convertedAt,
  intact,
  isMapping,
  isSequence,
  mappingAt,
  markedLike,
  operand,
  orderedAt,
  sequenceAt,
  stringsIn,
  typeKind,
  unknownShape,
} from "./operands.js";

const STRINGS = types.list(types.string);

/** The attributes that an unknown is sure to have, from its type or from what is known of it. */
function sureAttributes(value: UnknownValue): Map<string, Value> {
  const typed = value.type.kind === "object" ? value.type.attributes : [];
  const attributes = new Map<string, Value>();
  for (const [name, type] of typed) attributes.set(name, values.unknown(value.reason, type));
  for (const [name, known] of value.attributes ?? []) attributes.set(name, known);
  return attributes;
}

/** An unknown of an object type as an object of unknowns, for functions that fail on null anyway. */
function opened(value: Value): Value {
  if (value.kind !== "unknown" || value.type.kind !== "object") return value;
  return markedLike(values.object(sureAttributes(value)), [value]);
}

const keys: HclFunction = {
  description: "Lists a map's keys in order.",
  parameters: [intact("inputMap")],
  returns: types.any,
  call(given) {
    const args = given.map(opened);
    const unknown = unknownShape(args, typeKind(operand(args, 0)) === "map" ? STRINGS : types.any);
    if (unknown) return unknown;
    const map = mappingAt(args, 0);
    const names = Array.from(map.entries.keys(), (key) => values.string(key));
    return markedLike(map.kind === "map" ? values.list(types.string, names) : values.tuple(names), args);
  },
};

const valuesOf: HclFunction = {
  description: "Lists a map's values in the order of their keys.",
  parameters: [intact("mapping")],
  returns: types.any,
  call(given) {
    const args = given.map(opened);
    const unknown = unknownShape(args);
    if (unknown) return unknown;
    const map = mappingAt(args, 0);
    const items = [...map.entries.values()];
    return markedLike(map.kind === "map" ? values.list(map.element, items) : values.tuple(items), args);
  },
};

const lookup: HclFunction = {
  description: "Gives a map's value for a key, or a default if the key is absent.",
  parameters: [intact("inputMap"), { name: "key", type: types.string }],
  variadic: { ...intact("default"), allowNull: true },
  returns: types.any,
  call(args) {
    if (args.length > 3) throw new FunctionError("At most three arguments are allowed.", 3);
    const source = opened(operand(args, 0));
    const key = operand(args, 1);
    if (key.kind !== "string") throw new FunctionError("A string is required.", 1);
    if (source.kind === "unknown") {
      const type = source.type.kind === "map" ? source.type.element : types.any;
      return markedLike(source.attributes?.get(key.value) ?? values.unknown(source.reason, type), [source]);
    }
    const map = mappingAt([source], 0);
    const fallback =
      args[2] && map.kind === "map"
        ? convertedAt(args[2], map.element, 2, "The default must have the type of the map's values.")
        : args[2];
    const found = map.entries.get(key.value) ?? fallback;
    if (!found) throw new FunctionError("There is no such key, and no default was given.", 1);
    return markedLike(found, [map]);
  },
};

const merge: HclFunction = {
  description: "Combines maps into one, where a later value replaces an earlier one with the same key.",
  parameters: [],
  variadic: { ...intact("maps"), allowNull: true },
  returns: types.any,
  call(args, { budget }) {
    const entries = new Map<string, Value>();
    let untyped = false;
    for (const [index, arg] of args.entries()) {
      const kind = typeKind(arg);
      untyped ||= kind === "any";
      // After an argument of no type, the engines check only that each item has a name.
      const excused =
        untyped && !isMapping(arg) && (isSequence(arg) ? arg.items.length === 0 : !("value" in arg));
      if (kind !== "map" && kind !== "object" && !excused) {
        throw new FunctionError("A map or an object is required.", index);
      }
      if (arg.kind === "unknown") {
        budget.spend(entries.size);
        // Earlier keys are sure to stay, but this argument may replace their values.
        for (const [key, old] of entries) entries.set(key, markedLike(values.unknown(arg.reason), [old]));
        for (const [key, value] of arg.attributes ?? []) entries.set(key, value);
      } else if (isMapping(arg)) {
        budget.spend(arg.entries.size);
        for (const [key, value] of arg.entries) entries.set(key, value);
      }
    }
    const present = args.filter((arg) => arg.kind !== "null");
    const unknown = args.find((arg) => arg.kind === "unknown");
    if (unknown) {
      const partial: UnknownValue = {
        kind: "unknown",
        type: types.any,
        reason: unknown.reason,
        attributes: entries,
      };
      return markedLike(entries.size > 0 ? partial : values.unknown(unknown.reason), present);
    }
    const type = args[0] && typeKind(args[0]) === "map" ? typeOf(args[0]) : undefined;
    const alike = type?.kind === "map" && args.every((arg) => typeEquals(typeOf(arg), type));
    return markedLike(alike ? values.map(type.element, entries) : values.object(entries), present);
  },
};

const transpose: HclFunction = {
  description: "Swaps the keys and the values of a map of lists of strings.",
  parameters: [{ name: "values", type: types.map(STRINGS) }],
  returns: types.map(STRINGS),
  call(args, { budget }) {
    const owners = new Map<string, Value[]>();
    for (const [key, list] of mappingAt(args, 0).entries) {
      if (!isSequence(list)) throw new FunctionError("The map must not hold null.", 0);
      budget.spend(list.items.length);
      for (const text of stringsIn(list, 0)) {
        const found = owners.get(text) ?? [];
        found.push(values.string(key));
        owners.set(text, found);
      }
    }
    return values.map(
      STRINGS,
      Array.from(owners, ([key, items]) => [key, values.list(types.string, items)] as const),
    );
  },
};

const zipmap: HclFunction = {
  description: "Makes a map from a list of keys and a list of values.",
  parameters: [{ name: "keys", type: STRINGS }, intact("values")],
  returns: types.any,
  call(args) {
    const names = stringsIn(sequenceAt(args, 0), 0);
    const source = operand(args, 1);
    if (source.kind === "unknown") {
      // The call either fails or gives exactly these keys.
      const element = source.type.kind === "list" ? source.type.element : undefined;
      const entries = names.map((name) => [name, values.unknown(source.reason, element)] as const);
      return markedLike(element ? values.map(element, entries) : values.object(entries), args);
    }
    const list = orderedAt(args, 1);
    if (list.items.length !== names.length)
      throw new FunctionError("There must be as many values as keys.", 1);
    const entries = new Map(names.map((name, index) => [name, operand(list.items, index)]));
    return markedLike(
      list.kind === "tuple" ? values.object(entries) : values.map(list.element, entries),
      args,
    );
  },
};

/** The functions of maps and objects. */
export const mapFunctions: Readonly<Record<string, HclFunction>> = {
  keys,
  lookup,
  merge,
  transpose,
  values: valuesOf,
  zipmap,
};
