import {
  type EvalContext,
  FunctionError,
  type HclFunction,
  type Num,
  type Parameter,
  type Type,
  types,
  type UnknownValue,
  type Value,
  values,
} from "@chant/hcl";

/** Functions by name. */
export type FunctionTable = Readonly<Record<string, HclFunction>>;

/** A parameter that takes a string. */
export function stringParameter(name: string): Parameter {
  return { name, type: types.string };
}

/** A parameter that takes a number. */
export function numberParameter(name: string): Parameter {
  return { name, type: types.number };
}

/** Pays for reading or building text of this length. */
export function chargeText(context: EvalContext, length: number): void {
  context.budget.allow(length);
}

/** Pays for this many items or steps. */
export function chargeItems(context: EvalContext, count: number): void {
  context.budget.spend(count);
}

/** The text of an argument that was converted to a string. */
export function textOf(value: Value | undefined): string {
  if (value?.kind !== "string") throw new FunctionError("A string is required.");
  return value.value;
}

/** The argument at `index`, which must be a whole number. */
export function wholeAt(args: readonly Value[], index: number): bigint {
  const value = args[index];
  const number: Num | undefined = value?.kind === "number" ? value.value : undefined;
  if (!number?.isInteger() || !number.isFinite()) {
    throw new FunctionError("A whole number is required.", index);
  }
  return number.toBigInt();
}

/** An unknown string that starts with `prefix`. */
export function unknownText(reason: string, prefix = ""): UnknownValue {
  const unknown = { kind: "unknown", type: types.string, reason } as const;
  return prefix === "" ? unknown : { ...unknown, prefix };
}

/** A function whose parameters are all strings. */
export function ofStrings(
  description: string,
  names: readonly string[],
  returns: Type,
  call: (context: EvalContext, ...texts: string[]) => Value,
): HclFunction {
  return {
    description,
    parameters: names.map(stringParameter),
    returns,
    call(args, context) {
      const texts = args.map(textOf);
      for (const text of texts) chargeText(context, text.length);
      return call(context, ...texts);
    },
  };
}

/** A function from strings to a string that is at most a few times as long. */
export function stringToString(
  description: string,
  names: readonly string[],
  call: (...texts: string[]) => string,
): HclFunction {
  return ofStrings(description, names, types.string, (_, ...texts) => values.string(call(...texts)));
}
