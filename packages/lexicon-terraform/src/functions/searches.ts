import { FunctionError, type HclFunction, typeOf, types, type Value, valueEquals, values } from "@chant/hcl";
import { firstUnknown, unify } from "@chant/hcl/internal";
import { graphemes } from "./graphemes.js";
import {
  collectionAt,
  convertedAt,
  fingerprint,
  intact,
  isMapping,
  isSequence,
  markedLike,
  operand,
  orderedAt,
  sequenceAt,
  typeKind,
  unknownShape,
} from "./operands.js";

const ANY_LIST = types.list(types.any);

/** One item that is `decisive` settles the answer, whatever the unknown ones turn out to be. */
function quantifier(description: string, decisive: boolean): HclFunction {
  return {
    description,
    parameters: [{ name: "list", type: types.list(types.bool), allowUnknown: true }],
    returns: types.bool,
    call(args) {
      const list = operand(args, 0);
      const settles = (item: Value): boolean =>
        item.kind !== "unknown" && (item.kind === "bool" && item.value) === decisive;
      if (isSequence(list) && list.items.some(settles)) return values.bool(decisive);
      const unknown = firstUnknown(list);
      return unknown ? values.unknown(unknown.reason, types.bool) : values.bool(!decisive);
    },
  };
}

const coalesce: HclFunction = {
  description: "Gives the first argument that is neither null nor an empty string.",
  parameters: [],
  variadic: { name: "vals", type: types.any, allowNull: true, allowUnknown: true },
  returns: types.any,
  call(args) {
    if (args.length === 0) throw new FunctionError("At least one argument is required.");
    const type = unify(args.map(typeOf));
    if (!type) throw new FunctionError("The arguments must all have one type.");
    for (const [index, arg] of args.entries()) {
      const value = convertedAt(arg, type, index);
      // An unknown with a prefix is neither null nor empty. Any other may give way to a later argument.
      if (value.kind === "unknown") return value.prefix ? value : values.unknown(value.reason, type);
      if (value.kind !== "null" && !(value.kind === "string" && value.value === "")) return value;
    }
    throw new FunctionError("Every argument is null or an empty string.");
  },
};

const coalescelist: HclFunction = {
  description: "Gives the first of the lists that is not empty.",
  parameters: [],
  variadic: { name: "vals", type: types.any, allowNull: true, allowUnknown: true },
  returns: types.any,
  call(args) {
    for (const [index, arg] of args.entries()) {
      if (arg.kind !== "unknown" && typeKind(arg) !== "list" && typeKind(arg) !== "tuple") {
        throw new FunctionError("A list or a tuple is required.", index);
      }
    }
    for (const arg of args) {
      if (arg.kind === "unknown") return values.unknown(arg.reason);
      if (isSequence(arg) && arg.items.length > 0) return arg;
    }
    throw new FunctionError("At least one list must hold an item.");
  },
};

const contains: HclFunction = {
  description: "Tells whether a list or a set holds a value.",
  parameters: [
    { name: "list", type: types.any, allowUnknown: true },
    { name: "value", type: types.any, allowUnknown: true },
  ],
  returns: types.bool,
  call(args, { budget }) {
    const list = operand(args, 0);
    budget.walk(list);
    if (list.kind === "unknown") return values.unknown(list.reason, types.bool);
    const wanted = operand(args, 1);
    let doubt: string | undefined;
    for (const item of sequenceAt(args, 0).items) {
      const equal = valueEquals(item, wanted);
      if (equal) return values.bool(true);
      if (equal === undefined) doubt ??= (firstUnknown(item) ?? firstUnknown(wanted))?.reason;
    }
    return doubt === undefined ? values.bool(false) : values.unknown(doubt, types.bool);
  },
};

const index: HclFunction = {
  description: "Gives the position of the first item of a list that equals a value.",
  parameters: [
    { name: "list", type: types.any, allowUnknown: true },
    { name: "value", type: types.any },
  ],
  returns: types.number,
  call(args, { budget }) {
    const list = operand(args, 0);
    budget.walk(list);
    if (list.kind === "unknown") return values.unknown(list.reason, types.number);
    for (const [position, item] of orderedAt(args, 0).items.entries()) {
      const unknown = firstUnknown(item);
      if (unknown) return values.unknown(unknown.reason, types.number);
      if (valueEquals(item, operand(args, 1))) return values.number(position);
    }
    throw new FunctionError("The list does not hold the value.", 1);
  },
};

const length: HclFunction = {
  description: "Counts the items of a collection or the characters of a string.",
  parameters: [intact("value")],
  returns: types.number,
  call(args, { budget }) {
    const value = operand(args, 0);
    if (value.kind === "string") budget.walk(value);
    if (value.kind === "unknown" && value.type.kind === "tuple") {
      return markedLike(values.number(value.type.elements.length), args);
    }
    if (value.kind === "unknown" && value.type.kind === "object") {
      return markedLike(values.number(value.type.attributes.size), args);
    }
    return unknownShape(args, types.number) ?? markedLike(values.number(sizeOf(value)), args);
  },
};

function sizeOf(value: Value): number {
  if (isSequence(value)) return value.items.length;
  if (isMapping(value)) return value.entries.size;
  if (value.kind !== "string") throw new FunctionError("A string or a collection is required.", 0);
  return graphemes(value.value).length;
}

const matchkeys: HclFunction = {
  description: "Keeps the values whose key, at the same position in a second list, is in a third.",
  parameters: [
    { name: "values", type: ANY_LIST, allowUnknown: true },
    { name: "keys", type: ANY_LIST },
    { name: "searchset", type: ANY_LIST },
  ],
  returns: ANY_LIST,
  call(args) {
    const type = unify(args.slice(1).map(typeOf));
    if (!type) throw new FunctionError("The keys and the search set must have one type.", 1);
    const unknown = unknownShape(args, ANY_LIST);
    if (unknown) return unknown;
    const { element, items } = collectionAt(args, 0);
    const alike = args.map((arg, position) => (position === 0 ? arg : convertedAt(arg, type, position)));
    const keys = sequenceAt(alike, 1).items;
    if (keys.length !== items.length) throw new FunctionError("There must be as many keys as values.", 1);
    const wanted = new Set(sequenceAt(alike, 2).items.map(fingerprint));
    return values.list(
      element,
      items.filter((_, position) => wanted.has(fingerprint(operand(keys, position)))),
    );
  },
};

const one: HclFunction = {
  description: "Gives the only item of a list or a set, or null if it is empty.",
  parameters: [{ name: "list", type: types.any, allowUnknown: true }],
  returns: types.any,
  call(args) {
    const unknown = unknownShape(args);
    if (unknown) return unknown;
    const list = sequenceAt(args, 0);
    if (list.items.length > 1) throw new FunctionError("The list must hold at most one item.", 0);
    return list.items[0] ?? values.null(list.kind === "tuple" ? types.any : list.element);
  },
};

/** The functions that ask a question of a collection, or pick from it. */
export const searchFunctions: Readonly<Record<string, HclFunction>> = {
  alltrue: quantifier("Tells whether every item of a list is true.", false),
  anytrue: quantifier("Tells whether any item of a list is true.", true),
  coalesce,
  coalescelist,
  contains,
  index,
  length,
  matchkeys,
  one,
};
