import {
  convert,
  FunctionError,
  type ListValue,
  type MapValue,
  markSensitive,
  type Num,
  type ObjectValue,
  type Parameter,
  type TupleValue,
  type Type,
  types,
  type Value,
  values,
} from "@chant/hcl";
import { firstUnknown } from "@chant/hcl/internal";

/** A list, a set or a tuple. */
export type Sequence = ListValue | TupleValue;

/** A map or an object. */
type Mapping = MapValue | ObjectValue;

const INT64_LIMIT = 2n ** 63n;

/** A parameter that gets its argument with unknowns and marks in place. */
export function intact(name: string, type: Type = types.any): Parameter {
  return { name, type, allowUnknown: true, allowSensitive: true };
}

/** An argument that the call is known to have. */
export function operand(args: readonly Value[], index: number): Value {
  const value = args[index];
  if (!value) throw new FunctionError("An argument is missing.");
  return value;
}

export function isSequence(value: Value): value is Sequence {
  return value.kind === "list" || value.kind === "set" || value.kind === "tuple";
}

export function isMapping(value: Value): value is Mapping {
  return value.kind === "map" || value.kind === "object";
}

/** The kind of a value's type, without the cost of building the type. */
export function typeKind(value: Value): Type["kind"] {
  return value.kind === "null" || value.kind === "unknown" ? value.type.kind : value.kind;
}

export function sequenceAt(args: readonly Value[], index: number): Sequence {
  const value = operand(args, index);
  if (!isSequence(value)) throw new FunctionError("A list, a set or a tuple is required.", index);
  return value;
}

/** An argument whose items have positions. */
export function orderedAt(args: readonly Value[], index: number): Sequence {
  const value = operand(args, index);
  if (value.kind === "list" || value.kind === "tuple") return value;
  const hint = value.kind === "set" ? " A set has no order: convert it with tolist first." : "";
  throw new FunctionError(`A list or a tuple is required.${hint}`, index);
}

/** An argument whose parameter has a list or set type. */
export function collectionAt(args: readonly Value[], index: number): ListValue {
  const value = sequenceAt(args, index);
  if (value.kind === "tuple") throw new FunctionError("The items must all have one type.", index);
  return value;
}

export function mappingAt(args: readonly Value[], index: number): Mapping {
  const value = operand(args, index);
  if (!isMapping(value)) throw new FunctionError("A map or an object is required.", index);
  return value;
}

export function numberAt(args: readonly Value[], index: number): Num {
  const value = operand(args, index);
  if (value.kind !== "number") throw new FunctionError("A number is required.", index);
  return value.value;
}

/** An argument that the engines read as a 64-bit integer. */
export function integerAt(args: readonly Value[], index: number): bigint {
  const number = numberAt(args, index);
  if (number.isInteger()) {
    const integer = number.toBigInt();
    if (integer >= -INT64_LIMIT && integer < INT64_LIMIT) return integer;
  }
  throw new FunctionError("A whole number that fits in 64 bits is required.", index);
}

/** Converts all or part of an argument, and blames that argument if it cannot. */
export function convertedAt(value: Value, type: Type, index: number, message?: string): Value {
  const result = convert(value, type);
  if (!result.ok) throw new FunctionError(message ?? result.message, index);
  return result.value;
}

/** The strings in a known list of strings. */
export function stringsIn(list: Sequence, index: number): string[] {
  return list.items.map((item) => {
    if (item.kind !== "string") throw new FunctionError("The list must not hold null.", index);
    return item.value;
  });
}

/** Makes the result sensitive if any source is sensitive as a whole. */
export function markedLike(result: Value, sources: readonly Value[]): Value {
  return sources.some((source) => source.sensitive) ? markSensitive(result) : result;
}

/**
 * An unknown result if the size and order of any of these values is unknown, else undefined.
 * An unknown item of a set may turn out to equal another, or to sort anywhere.
 */
export function unknownShape(sources: readonly Value[], type: Type = types.any): Value | undefined {
  for (const source of sources) {
    const open = source.kind === "unknown" || (source.kind === "set" && source.items.length > 1);
    const unknown = open ? firstUnknown(source) : undefined;
    if (unknown) return markedLike(values.unknown(unknown.reason, type), sources);
  }
  return undefined;
}

/** Text that is the same for two known values of one type exactly when they are equal. */
export function fingerprint(value: Value): string {
  if (isSequence(value)) return `[${value.items.map(fingerprint).join()}]`;
  if (isMapping(value)) {
    return `{${Array.from(value.entries, ([key, item]) => JSON.stringify(key) + fingerprint(item)).join()}}`;
  }
  if (value.kind === "string") return JSON.stringify(value.value);
  if (value.kind === "number" || value.kind === "bool") return value.value.toString().replace(/^-0$/, "0");
  return value.kind;
}
