import {
  FunctionError,
  type HclFunction,
  type ListValue,
  typeOf,
  types,
  type Value,
  values,
} from "@chant/hcl";
import { unify } from "@chant/hcl/internal";
import {
  collectionAt,
  convertedAt,
  fingerprint,
  intact,
  markedLike,
  sequenceAt,
  unknownShape,
} from "./operands.js";

const ANY_SET = types.set(types.any);

/** What one item counts for in the size of a value. */
const ITEM_SIZE = 8;

type Items = readonly Value[];

function combining(description: string, combine: (a: Items, b: Items) => Items): HclFunction {
  return {
    description,
    parameters: [{ name: "first_set", type: ANY_SET }],
    variadic: { name: "other_sets", type: ANY_SET },
    returns: ANY_SET,
    call: folding(combine),
  };
}

/** Brings the sets to one type, then combines them from left to right. */
function folding(combine: (a: Items, b: Items) => Items): HclFunction["call"] {
  return (args, { budget }) => {
    const sets = args.map((_, index) => collectionAt(args, index));
    // The empty literal has no type, and takes that of the others.
    const typed = sets.filter((set) => set.items.length > 0 || set.element.kind !== "any");
    const element = typed.length === 0 ? types.any : unify(typed.map((set) => set.element));
    if (!element) throw new FunctionError("The sets' items must all have one type.");
    budget.spend(sets.reduce((total, set) => total + set.items.length, 0));
    const alike = sets.map((set, index) => convertedAt(set, types.set(element), index));
    return values.set(element, alike.map((_, index) => sequenceAt(alike, index).items).reduce(combine));
  };
}

function filtered(items: Items, others: Items, shared: boolean): Items {
  const known = new Set(others.map(fingerprint));
  return items.filter((item) => known.has(fingerprint(item)) === shared);
}

function factorAt(args: readonly Value[], index: number): ListValue {
  const source = sequenceAt(args, index);
  if (source.kind !== "tuple") return source;
  const element = source.items.length === 0 ? types.any : unify(source.items.map(typeOf));
  if (!element) throw new FunctionError("The items must all have one type.", index);
  return { kind: "list", element, items: source.items.map((item) => convertedAt(item, element, index)) };
}

const setproduct: HclFunction = {
  description: "Lists every way to take one item from each of the lists or sets.",
  parameters: [],
  variadic: intact("sets"),
  returns: types.any,
  call(args, { budget }) {
    if (args.length < 2) throw new FunctionError("At least two lists or sets are required.");
    const unknown = unknownShape(args);
    if (unknown) return unknown;
    const factors = args.map((_, index) => factorAt(args, index));
    const sizes = factors.map((factor) => factor.items.length);
    const total = sizes.includes(0) ? 0 : sizes.reduce((product, size) => product * size);
    budget.allow(total * (factors.length + 1) * ITEM_SIZE);
    budget.spend(total);
    let rows: Items[] = total === 0 ? [] : [[]];
    for (const { items } of factors) rows = rows.flatMap((row) => items.map((item) => [...row, item]));
    const tuples = rows.map((row) => values.tuple(row));
    const element = types.tuple(factors.map((factor) => factor.element));
    const ordered = factors.every((factor) => factor.kind === "list");
    return markedLike(ordered ? values.list(element, tuples) : values.set(element, tuples), args);
  },
};

const setsubtract: HclFunction = {
  description: "Gives the items of one set that are not in another.",
  parameters: [
    { name: "a", type: ANY_SET },
    { name: "b", type: ANY_SET },
  ],
  returns: ANY_SET,
  call: folding((a, b) => filtered(a, b, false)),
};

/** The functions of sets. */
export const setFunctions: Readonly<Record<string, HclFunction>> = {
  setintersection: combining("Gives the items that are in every set.", (a, b) => filtered(a, b, true)),
  setproduct,
  setsubtract,
  setunion: combining("Gives the items that are in any set.", (a, b) => [...a, ...b]),
};
