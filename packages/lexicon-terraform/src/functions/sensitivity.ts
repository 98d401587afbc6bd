import { type HclFunction, markSensitive, type Type, types, unmark, type Value, values } from "@chant/hcl";
import { intact, operand } from "./operands.js";

function onMarks(
  description: string,
  apply: (value: Value) => Value,
  returns: Type = types.any,
): HclFunction {
  return {
    description,
    parameters: [{ ...intact("value"), allowNull: true }],
    returns,
    call: (args) => apply(operand(args, 0)),
  };
}

function isSensitive(value: Value): Value {
  if (value.sensitive) return values.bool(true);
  return value.kind === "unknown" ? values.unknown(value.reason, types.bool) : values.bool(false);
}

/** The functions that set, clear or read a value's marks. */
export const sensitivityFunctions: Readonly<Record<string, HclFunction>> = {
  // Values carry no ephemeral mark, so there is nothing to replace.
  ephemeralasnull: onMarks("Replaces the ephemeral parts of a value with null.", (value) => value),
  issensitive: onMarks("Tells whether a value as a whole is sensitive.", isSensitive, types.bool),
  nonsensitive: onMarks("Lifts the sensitive mark from a value, but not from its parts.", unmark),
  sensitive: onMarks("Marks a value as sensitive.", markSensitive),
};
