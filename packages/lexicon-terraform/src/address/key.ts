import { quoteString } from "@chant/hcl";
import type { InstanceKey } from "./address.js";

const MAX_INDEX = 2n ** 63n - 1n;

/** The value of a number literal such as `01`, `1.0` or `1e2`, when it is whole and fits in 64 bits. */
export function decodeIndex(literal: string): bigint | undefined {
  const match = /^(\d+)(?:\.(\d+))?(?:[eE]([+-]?\d+))?$/.exec(literal);
  if (match === null) return undefined;
  const [, whole = "", fraction = "", exponent = "0"] = match;
  const digits = (whole + fraction).replace(/^0+/, "");
  if (digits === "") return 0n;
  // Working on the digits stays exact above 2^53, and never expands 1e999999999.
  const length = digits.length - fraction.length + Number(exponent);
  if (length < 1 || length > 19 || /[1-9]/.test(digits.slice(length))) return undefined;
  const value = BigInt(digits.slice(0, length).padEnd(length, "0"));
  return value <= MAX_INDEX ? value : undefined;
}

/** The value of the text between a key's quotes, unless it holds a template, a line break or a bad escape. */
export function decodeString(body: string): string | undefined {
  let valid = true;
  const special = /\\(?:u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|[nrt"\\])?|\$?\$\{|%?%\{|[\r\n]/g;
  const value = body.replace(special, (piece) => {
    const decoded = decodePiece(piece);
    valid &&= decoded !== undefined;
    return decoded ?? "";
  });
  // The engines hold every string in this form, so both spellings of é are one key.
  return valid ? value.normalize("NFC") : undefined;
}

const ESCAPES: ReadonlyMap<string, string> = new Map([
  ["\\n", "\n"],
  ["\\r", "\r"],
  ["\\t", "\t"],
  ['\\"', '"'],
  ["\\\\", "\\"],
  ["$${", "${"],
  ["%%{", "%{"],
]);

function decodePiece(piece: string): string | undefined {
  if (!/^\\u/i.test(piece)) return ESCAPES.get(piece);
  const point = Number.parseInt(piece.slice(2), 16);
  return point > 0x10ffff || (point >= 0xd800 && point <= 0xdfff) ? undefined : String.fromCodePoint(point);
}

/** A key with its brackets, or nothing for no key. */
export function formatKey(key: InstanceKey | undefined): string {
  if (key === undefined) return "";
  return typeof key === "bigint" ? `[${key}]` : `[${quoteString(key)}]`;
}
