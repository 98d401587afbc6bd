import { createHash, createHmac } from "node:crypto";
import { compareText } from "../diagnostics/diagnostic.js";
import { isExactNumber, type JsonValue } from "../json/json.js";
import type { DigestOptions } from "../lexicon/plans.js";

/** JSON with sorted keys and no spaces, so that equal data gives equal text. */
export function canonicalJson(value: unknown): string {
  if (isExactNumber(value)) return value.text;
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  const fields = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .sort(([a], [b]) => compareText(a, b))
    .map(([key, each]) => `${JSON.stringify(key)}:${canonicalJson(each)}`);
  return `{${fields.join(",")}}`;
}

/** The digest of a value. A secret has none without a key, since guesses could be tested against it. */
export function valueDigest(value: JsonValue, options: DigestOptions, secret: boolean): string | undefined {
  const hash = secret ? options.key && createHmac("sha256", options.key) : createHash("sha256");
  return hash ? hash.update(canonicalJson([options.salt, value])).digest("hex") : undefined;
}
