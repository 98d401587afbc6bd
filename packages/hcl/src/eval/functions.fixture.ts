import { type HclFunction, markSensitive, type Type, types, unmark, type Value, values } from "../index.js";

function unary(type: Type, apply: (value: Value) => Value = (value) => value): HclFunction {
  const parameter = {
    name: "value",
    type,
    allowNull: true,
    allowUnknown: true,
    allowSensitive: true,
  } as const;
  return {
    description: "For tests.",
    parameters: [parameter],
    returns: type,
    call: ([value]) => apply(value as Value),
  };
}

/** Just enough of the engines' functions to make every kind of value. */
export const testFunctions: ReadonlyMap<string, HclFunction> = new Map<string, HclFunction>([
  ["tostring", unary(types.string)],
  ["tonumber", unary(types.number)],
  ["tobool", unary(types.bool)],
  ["tolist", unary(types.list(types.any))],
  ["toset", unary(types.set(types.any))],
  ["tomap", unary(types.map(types.any))],
  ["sensitive", unary(types.any, (value) => markSensitive(value))],
  ["nonsensitive", unary(types.any, unmark)],
  [
    "max",
    {
      description: "For tests.",
      parameters: [{ name: "first", type: types.number }],
      variadic: { name: "others", type: types.number },
      returns: types.number,
      call: (args) =>
        values.number(Math.max(...args.map((arg) => (arg.kind === "number" ? arg.value.toNumber() : 0)))),
    },
  ],
]);
