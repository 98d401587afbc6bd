import { hasSensitive } from "./inspect.js";
import { markSensitive, unmarkDeep } from "./marks.js";
import { Num } from "./number.js";
import { arrangeSet } from "./set.js";
import { compareStrings, normalize } from "./text.js";
import { type Type, types } from "./type.js";
import type * as V from "./value.js";

/** The names and values of a map or an object. */
export type Entries = Iterable<readonly [string, V.Value]>;

/** Ways to make values. A collection's items must have its element type already. Of two equal keys, the last wins. */
export const values = {
  string: (text: string): V.StringValue => ({ kind: "string", value: normalize(text) }),
  number: (value: Num | number | bigint): V.NumberValue => ({
    kind: "number",
    value: value instanceof Num ? value : Num.from(value),
  }),
  bool: (value: boolean): V.BoolValue => ({ kind: "bool", value }),
  null: (type: Type = types.any): V.NullValue => ({ kind: "null", type }),
  unknown: (reason: string, type: Type = types.any): V.UnknownValue => ({ kind: "unknown", type, reason }),
  list: (element: Type, items: readonly V.Value[]): V.ListValue => ({ kind: "list", element, items }),
  set: (element: Type, items: readonly V.Value[]): V.ListValue =>
    markSensitive<V.ListValue>(
      { kind: "set", element, items: arrangeSet(items.map(unmarkDeep)) },
      items.some(hasSensitive),
    ),
  tuple: (items: readonly V.Value[]): V.TupleValue => ({ kind: "tuple", items }),
  map: (element: Type, entries: Entries): V.MapValue => ({ kind: "map", element, entries: ordered(entries) }),
  object: (entries: Entries): V.ObjectValue => ({ kind: "object", entries: ordered(entries) }),
} as const;

function ordered(entries: Entries): Map<string, V.Value> {
  const list = Array.from(entries, ([key, value]) => [normalize(key), value] as const);
  return new Map(list.sort((a, b) => compareStrings(a[0], b[0])));
}
