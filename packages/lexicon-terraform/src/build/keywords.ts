import type { JsonValue } from "@chant/core";
import type { Expression } from "@chant/hcl";

/** A type constraint as text, without the defaults of `optional()`, which may be secrets. */
export function renderType(expression: Expression): string {
  switch (expression.kind) {
    case "variable":
      return expression.name;
    case "string":
      return expression.value;
    case "parentheses":
      return renderType(expression.inner);
    case "call":
      return `${expression.name}(${expression.args.slice(0, 1).map(renderType).join("")})`;
    case "tuple":
      return `[${expression.items.map(renderType).join(", ")}]`;
    case "object":
      return `{${expression.items.map(({ key, value }) => `${renderType(key)} = ${renderType(value)}`).join(", ")}}`;
    default:
      return "?";
  }
}

/** The value of an argument that names things and is never evaluated, such as `depends_on`. */
export function renderNames(expression: Expression): JsonValue {
  if (expression.kind === "tuple") return expression.items.map(nameOf);
  if (expression.kind !== "object") return nameOf(expression);
  return Object.fromEntries(expression.items.map(({ key, value }) => [nameOf(key), nameOf(value)]));
}

function nameOf(expression: Expression): string {
  let steps = "";
  let at = expression;
  for (; at.kind === "attribute" || at.kind === "index"; at = at.target) {
    if (at.kind === "attribute") steps = `.${at.name}${steps}`;
    else steps = `[${at.key.kind === "string" ? JSON.stringify(at.key.value) : nameOf(at.key)}]${steps}`;
  }
  if (at.kind === "variable") return at.name + steps;
  return (at.kind === "string" ? at.value : at.kind === "number" ? at.text : "?") + steps;
}
