import { isExactNumber, isJsonObject, type JsonValue, REDACTED } from "@chant/core";
import { type Expression, isIdentifier, quoteString } from "@chant/hcl";
import { redactValue } from "../build/redaction.js";
import { show } from "../build/show.js";
import { nodesIn } from "../module/expressions.js";
import { constantOf, type Reading } from "./reading.js";

/** A default as it was written, before any type is applied, with `REDACTED` for each secret part. */
export function shownDefault(reading: Reading, node: Expression): JsonValue {
  return redactValue(show(constantOf(masked(reading, node)).value).json, reading.known);
}

function masked(reading: Reading, node: Expression): Expression {
  const inner = (each: Expression): Expression => masked(reading, each);
  if (node.kind === "tuple") return { ...node, items: node.items.map(inner) };
  if (node.kind === "object")
    return { ...node, items: node.items.map(({ key, value }) => ({ key, value: inner(value) })) };
  if (node.kind === "literal" || (node.kind === "string" && node.value === "")) return node;
  for (const each of nodesIn(node))
    if (reading.hidden.has(each))
      return { kind: "string", value: REDACTED, start: node.start, end: node.end };
  return node;
}

/** A value in the native syntax, on one line. */
export function literalOf(value: JsonValue): string {
  if (typeof value === "string") return value === REDACTED ? value : quoteString(value);
  if (Array.isArray(value)) return `[${value.map(literalOf).join(", ")}]`;
  if (isExactNumber(value) || !isJsonObject(value)) return String(value);
  return braces(Object.entries(value).map(([key, item]) => [key, literalOf(item)]));
}

/** `{ name = text, … }`. */
export function braces(entries: readonly (readonly [string, string])[]): string {
  const items = entries.map(([key, text]) => `${isIdentifier(key) ? key : quoteString(key)} = ${text}`);
  return items.length === 0 ? "{}" : `{ ${items.join(", ")} }`;
}
