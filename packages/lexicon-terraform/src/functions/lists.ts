import { FunctionError, type HclFunction, type Type, typeOf, types, type Value, values } from "@chant/hcl";
import { compareStrings, unify } from "@chant/hcl/internal";
import {
  collectionAt,
  convertedAt,
  fingerprint,
  intact,
  integerAt,
  isSequence,
  markedLike,
  operand,
  orderedAt,
  type Sequence,
  sequenceAt,
  stringsIn,
  typeKind,
  unknownShape,
} from "./operands.js";

const ANY_LIST = types.list(types.any);
const STRINGS = types.list(types.string);

/** The kinds of type that `flatten` opens, or might have to. */
const NESTING: ReadonlySet<Type["kind"]> = new Set(["any", "list", "set", "tuple"]);

/** Some of a sequence's items: a tuple of a tuple's, and otherwise a list. */
function rebuilt(source: Sequence, items: readonly Value[]): Value {
  const result = source.kind === "tuple" ? values.tuple(items) : values.list(source.element, items);
  return markedLike(result, [source]);
}

const chunklist: HclFunction = {
  description: "Splits a list into lists of a given size.",
  parameters: [intact("list", ANY_LIST), { name: "size", type: types.number }],
  returns: types.list(ANY_LIST),
  call(args, { budget }) {
    const size = Number(integerAt(args, 1));
    if (size < 0) throw new FunctionError("The size must not be negative.", 1);
    const unknown = unknownShape(args, types.list(ANY_LIST));
    if (unknown) return unknown;
    const { element, items } = collectionAt(args, 0);
    budget.spend(items.length);
    const step = size || items.length;
    const chunks: Value[] = [];
    for (let at = 0; at < items.length; at += step)
      chunks.push(values.list(element, items.slice(at, at + step)));
    return markedLike(values.list(types.list(element), chunks), args);
  },
};

const compact: HclFunction = {
  description: "Drops the null and empty strings from a list.",
  parameters: [{ name: "list", type: STRINGS }],
  returns: STRINGS,
  call: (args) =>
    values.list(
      types.string,
      sequenceAt(args, 0).items.filter((item) => item.kind === "string" && item.value !== ""),
    ),
};

const concat: HclFunction = {
  description: "Joins lists end to end.",
  parameters: [],
  variadic: intact("seqs"),
  returns: types.any,
  call(args, { budget }) {
    if (args.length === 0) throw new FunctionError("At least one list is required.");
    const lists = args.flatMap((arg, index) => (arg.kind === "unknown" ? [] : [orderedAt(args, index)]));
    const type = args.every((arg) => typeKind(arg) === "list") ? unify(args.map(typeOf)) : undefined;
    const unknown = unknownShape(args, type);
    if (unknown) return unknown;
    budget.spend(lists.reduce((total, list) => total + list.items.length, 0));
    if (type?.kind !== "list") return markedLike(values.tuple(lists.flatMap((list) => list.items)), args);
    const alike = lists.map((list, index) => convertedAt(list, type, index));
    const items = alike.flatMap((_, index) => sequenceAt(alike, index).items);
    return markedLike(values.list(items[0] ? typeOf(items[0]) : type.element, items), args);
  },
};

const distinct: HclFunction = {
  description: "Drops the repeats from a list, keeping the first of each.",
  parameters: [{ name: "list", type: ANY_LIST }],
  returns: ANY_LIST,
  call(args) {
    const { element, items } = collectionAt(args, 0);
    const firsts = new Map<string, Value>();
    for (const item of items) {
      const key = fingerprint(item);
      if (!firsts.has(key)) firsts.set(key, item);
    }
    return values.list(element, [...firsts.values()]);
  },
};

const element: HclFunction = {
  description: "Picks an item of a list by an index that wraps around.",
  parameters: [intact("list"), { name: "index", type: types.number }],
  returns: types.any,
  call(args) {
    const index = integerAt(args, 1);
    const list = operand(args, 0);
    if (list.kind === "unknown") {
      return markedLike(
        values.unknown(list.reason, list.type.kind === "list" ? list.type.element : types.any),
        args,
      );
    }
    const { items } = orderedAt(args, 0);
    if (items.length === 0) throw new FunctionError("The list is empty.", 0);
    const length = BigInt(items.length);
    return markedLike(operand(items, Number(((index % length) + length) % length)), args);
  },
};

const flatten: HclFunction = {
  description: "Replaces each list inside a list with its items, at any depth.",
  parameters: [intact("list")],
  returns: types.any,
  call(args, { budget }) {
    const pending: Value[] = [unknownShape(args) ?? sequenceAt(args, 0)];
    const opened: Value[] = [];
    const items: Value[] = [];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (isSequence(next)) {
        budget.spend(next.items.length);
        opened.push(next);
        for (const item of next.items.toReversed()) pending.push(item);
      } else if (next.kind === "unknown" && NESTING.has(next.type.kind)) opened.push(next);
      else items.push(next);
    }
    return unknownShape(opened) ?? markedLike(values.tuple(items), opened);
  },
};

const reverse: HclFunction = {
  description: "Gives a list's items in the opposite order.",
  parameters: [intact("list")],
  returns: types.any,
  call(args) {
    const unknown = unknownShape(args);
    if (unknown) return unknown;
    const list = sequenceAt(args, 0);
    return rebuilt(list, list.items.toReversed());
  },
};

const slice: HclFunction = {
  description: "Takes a list's items from one index up to, but not including, another.",
  parameters: [
    intact("list"),
    { name: "start_index", type: types.number },
    { name: "end_index", type: types.number },
  ],
  returns: types.any,
  call(args) {
    const start = Number(integerAt(args, 1));
    const end = Number(integerAt(args, 2));
    if (start < 0) throw new FunctionError("The start must not be negative.", 1);
    if (start > end) throw new FunctionError("The start must not be past the end.", 1);
    const source = operand(args, 0);
    if (source.kind === "unknown") {
      return markedLike(
        values.unknown(source.reason, source.type.kind === "list" ? source.type : types.any),
        args,
      );
    }
    const list = orderedAt(args, 0);
    if (end > list.items.length) throw new FunctionError("The end must not be past the list's length.", 2);
    return rebuilt(list, list.items.slice(start, end));
  },
};

const sort: HclFunction = {
  description: "Sorts a list of strings by their code points.",
  parameters: [{ name: "list", type: STRINGS }],
  returns: STRINGS,
  call(args) {
    const sorted = stringsIn(sequenceAt(args, 0), 0).sort(compareStrings);
    return values.list(
      types.string,
      sorted.map((text) => values.string(text)),
    );
  },
};

/** The functions that reshape lists. */
export const listFunctions: Readonly<Record<string, HclFunction>> = {
  chunklist,
  compact,
  concat,
  distinct,
  element,
  flatten,
  reverse,
  slice,
  sort,
};
