import type { Expression, TemplatePart } from "./ast.js";

/** The expressions directly inside one, in source order. Those in template directives are included. */
export function childrenOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case "template":
      return collectParts(expression.parts, []);
    case "attribute":
      return [expression.target];
    case "index":
      return [expression.target, expression.key];
    case "splat":
      return [expression.target, expression.each];
    case "call":
      return [...expression.args];
    case "tuple":
      return [...expression.items];
    case "object":
      return expression.items.flatMap(({ key, value }) => [key, value]);
    case "for": {
      const { collection, key, value, condition } = expression;
      return [collection, key, value, condition].filter((child) => child !== undefined);
    }
    case "unary":
      return [expression.operand];
    case "binary":
      return [expression.left, expression.right];
    case "conditional":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case "parentheses":
      return [expression.inner];
    case "literal":
    case "number":
    case "string":
    case "variable":
    case "splat-item":
    case "invalid":
      return [];
  }
}

function collectParts(parts: readonly TemplatePart[], found: Expression[]): Expression[] {
  for (const part of parts) {
    if (part.kind === "interpolation") {
      found.push(part.expression);
    } else if (part.kind === "template-if") {
      found.push(part.condition);
      collectParts(part.whenTrue, found);
      collectParts(part.whenFalse, found);
    } else if (part.kind === "template-for") {
      found.push(part.collection);
      collectParts(part.parts, found);
    }
  }
  return found;
}
