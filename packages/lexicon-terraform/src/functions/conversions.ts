import { FunctionError, type HclFunction, type Type, types, values } from "@chant/hcl";
import { convertedAt, intact, operand } from "./operands.js";

function converting(description: string, type: Type): HclFunction {
  return {
    description,
    parameters: [{ ...intact("v"), allowNull: true }],
    returns: type,
    call(args, { budget }) {
      const value = operand(args, 0);
      budget.walk(value);
      return convertedAt(value, type, 0);
    },
  };
}

/** A type is not a value, so the second argument arrives as a null of that type. */
const convert: HclFunction = {
  description: "Converts a value to a type constraint.",
  parameters: [
    { ...intact("value"), allowNull: true },
    { name: "type", type: types.any, typeConstraint: true },
  ],
  returns: types.any,
  call(args, { budget }) {
    const value = operand(args, 0);
    const target = operand(args, 1);
    if (target.kind !== "null") throw new FunctionError("A type is required.", 1);
    budget.walk(value);
    return convertedAt(value, target.type, 0);
  },
};

// The evaluator runs `try` and `can` itself, as they catch their arguments' errors.
// These entries describe them, and serve a caller whose arguments have all succeeded.
const attempt: HclFunction = {
  description: "Gives the first of the expressions that has no error.",
  parameters: [],
  variadic: { ...intact("expressions"), allowNull: true },
  returns: types.any,
  call: (args) => operand(args, 0),
};

const can: HclFunction = {
  description: "Tells whether an expression has no error.",
  parameters: [{ name: "expression", type: types.any, allowNull: true }],
  returns: types.bool,
  call: () => values.bool(true),
};

/** The functions that change a value's type, or catch the failure to. */
export const conversionFunctions: Readonly<Record<string, HclFunction>> = {
  can,
  convert,
  tobool: converting("Converts a value to true or false.", types.bool),
  tolist: converting("Converts a value to a list.", types.list(types.any)),
  tomap: converting("Converts a value to a map.", types.map(types.any)),
  tonumber: converting("Converts a value to a number.", types.number),
  toset: converting("Converts a value to a set, which drops repeats and order.", types.set(types.any)),
  tostring: converting("Converts a value to a string.", types.string),
  try: attempt,
};
