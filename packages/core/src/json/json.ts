import { isNumber, isSafeNumber } from "lossless-json";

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

// Exact numbers cross the native parser and printer as marked strings. lossless-json's own parser is
// several times slower and drops a key named __proto__.
function newMark(): string {
  return `#${crypto.randomUUID()}#`;
}

/** Parses JSON without rounding any number. It throws a `SyntaxError`, which may quote the text. */
export function parseJson(text: string): JsonValue {
  if (!LONG_NUMBER.test(text)) return JSON.parse(text) as JsonValue;
  const mark = newMark();
  const token = /"|-?\d[\d.eE+-]*(?![\d.eE+-]|\s*:)/g;
  let marked = "";
  let copied = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [found] = match;
    if (found === '"') token.lastIndex = endOfString(text, token.lastIndex);
    else if (isNumber(found) && !isSafeNumber(found)) {
      marked += `${text.slice(copied, match.index)}"${mark}${found}"`;
      copied = token.lastIndex;
    }
  }
  if (copied === 0) return JSON.parse(text) as JsonValue;
  return JSON.parse(marked + text.slice(copied), (_key, value: unknown) =>
    typeof value === "string" && value.startsWith(mark) ? new ExactNumber(value.slice(mark.length)) : value,
  ) as JsonValue;
}

function endOfString(text: string, from: number): number {
  let at = from;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at + 1;
}

/** Writes JSON, with exact numbers in full. */
export function stringifyJson(value: unknown, indent?: number): string {
  let mark: string | undefined;
  const replace = (_key: string, each: unknown): unknown => {
    if (!isExactNumber(each)) return each;
    mark ??= newMark();
    return mark + each.text;
  };
  const text = JSON.stringify(value, replace, indent) ?? "null";
  return mark === undefined ? text : text.replace(new RegExp(`"${mark}([-+.\\deE]+)"`, "g"), "$1");
}
