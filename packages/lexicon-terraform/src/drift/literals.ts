import { type JsonValue, jsonNumber } from "@chant/core";
import type { Expression } from "@chant/hcl";
import type { ValuePath } from "../plan/plan.js";

/** The parts of an expression that are written out. What needs evaluating is null. */
export function literalOf(expression: Expression | undefined): JsonValue {
  switch (expression?.kind) {
    case "literal":
    case "string":
      return expression.value;
    case "number":
      return jsonNumber(expression.text.replace(/^0+(?=\d)/, ""));
    case "parentheses":
      return literalOf(expression.inner);
    case "tuple":
      return expression.items.map(literalOf);
    case "object":
      return Object.fromEntries(expression.items.map(({ key, value }) => [literalOf(key), literalOf(value)]));
    default:
      return null;
  }
}

/** The steps of a plain reference such as `tags["Name"]`, or undefined for any other expression. */
export function traversalOf(expression: Expression): ValuePath | undefined {
  if (expression.kind === "variable") return [expression.name];
  if (expression.kind !== "attribute" && expression.kind !== "index") return undefined;
  const head = traversalOf(expression.target);
  const step = expression.kind === "attribute" ? expression.name : literalOf(expression.key);
  return head !== undefined && (typeof step === "string" || typeof step === "number")
    ? [...head, step]
    : undefined;
}
