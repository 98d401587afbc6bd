import { isSafeNumber, parse, stringify } from "lossless-json";

/** A number that a double cannot hold exactly. `stringifyJson` writes it as a bare number. */
export class ExactNumber {
  readonly isExactNumber = true;
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  toString(): string {
    return this.text;
  }
}

/** JSON data that has lost no digit. */
export type JsonValue = null | boolean | number | string | ExactNumber | readonly JsonValue[] | JsonObject;

/** A JSON object. */
export interface JsonObject {
  readonly [key: string]: JsonValue;
}

/** Checks by shape, since a lexicon may bring its own copy of this package. Parsed data never passes. */
export function isExactNumber(value: unknown): value is ExactNumber {
  return (
    typeof value === "object" &&
    value !== null &&
    (value as ExactNumber).isExactNumber === true &&
    Object.getPrototypeOf(value) !== Object.prototype &&
    Object.getPrototypeOf(value) !== null
  );
}

/** Whether a value is a JSON object, and not an array or an exact number. */
export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isExactNumber(value);
}

/** The JSON number for decimal text: a plain number where that loses nothing. */
export function jsonNumber(text: string): number | ExactNumber {
  return isSafeNumber(text) ? Number(text) : new ExactNumber(text);
}

const LONG_NUMBER = /(?:^|[:,[])\s*-?(?:[\d.]{16}|[\d.]+[eE][+-]?\d{3})/;

/** Parses JSON without rounding any number. It throws a `SyntaxError`, which may quote the text. */
export function parseJson(text: string): JsonValue {
  // The native parser is several times as fast, and exact when no number is long.
  if (!LONG_NUMBER.test(text)) return JSON.parse(text) as JsonValue;
  return parse(text, null, jsonNumber) as JsonValue;
}

/** Writes JSON, with exact numbers in full. */
export function stringifyJson(value: unknown, indent?: number): string {
  return stringify(value, undefined, indent, [{ test: isExactNumber, stringify: String }]) ?? "null";
}
