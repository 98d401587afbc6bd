import type { Num } from "./number.js";
import type { Type } from "./type.js";

/** An immutable value, told apart by `kind`. Make one with `values`, which keeps the rules below. */
export type Value =
  | NullValue
  | UnknownValue
  | StringValue
  | NumberValue
  | BoolValue
  | ListValue
  | TupleValue
  | MapValue
  | ObjectValue;

/** What every value may carry. */
export interface Marked {
  /** This value, and all that is in it, is a secret. What is made from it is one too. */
  readonly sensitive?: true;
}

/** Null, of a type. */
export interface NullValue extends Marked {
  readonly kind: "null";
  readonly type: Type;
}

/** A value that cannot be known from configuration, or whose expression failed. */
export interface UnknownValue extends Marked {
  readonly kind: "unknown";
  readonly type: Type;
  /** A clause that names no value, as in "var.region has no value". */
  readonly reason: string;
  /** Of a string: how it is known to start. */
  readonly prefix?: string;
  /** Of an object: those of its attributes that are known to exist. Any other is unknown. */
  readonly attributes?: ReadonlyMap<string, Value>;
}

/** Text in Unicode's composed form, NFC. */
export interface StringValue extends Marked {
  readonly kind: "string";
  readonly value: string;
}

/** A number with the engines' precision. */
export interface NumberValue extends Marked {
  readonly kind: "number";
  readonly value: Num;
}

/** True or false. */
export interface BoolValue extends Marked {
  readonly kind: "bool";
  readonly value: boolean;
}

/** Items of one type. A set's are distinct and in the engines' order, and their marks move to the set. */
export interface ListValue extends Marked {
  readonly kind: "list" | "set";
  readonly element: Type;
  readonly items: readonly Value[];
}

/** Items of any types. */
export interface TupleValue extends Marked {
  readonly kind: "tuple";
  readonly items: readonly Value[];
}

/** Entries of one type, ordered by the bytes of their keys. */
export interface MapValue extends Marked {
  readonly kind: "map";
  readonly element: Type;
  readonly entries: ReadonlyMap<string, Value>;
}

/** Entries of any types, ordered by the bytes of their keys. */
export interface ObjectValue extends Marked {
  readonly kind: "object";
  readonly entries: ReadonlyMap<string, Value>;
}
