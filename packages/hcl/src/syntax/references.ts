import type { Expression, ForExpression, Span, TemplateFor, TemplatePart } from "./ast.js";
import { childrenOf } from "./children.js";

/** A variable and the steps taken from it, such as `module.app[0].name`. */
export interface Reference extends Span {
  readonly root: string;
  readonly steps: readonly ReferenceStep[];
}

/** One step of a reference. Its span starts where the step before ends, so it includes the dot or brackets. */
export type ReferenceStep =
  | (Span & { readonly kind: "attribute"; readonly name: string })
  | (Span & { readonly kind: "index"; readonly key: Expression })
  | (Span & { readonly kind: "splat" });

/** The reference that an expression is, if it is nothing but a variable and steps. */
export function asReference(expression: Expression): Reference | undefined {
  const steps: ReferenceStep[] = [];
  const base = unwind(expression, steps);
  if (base.kind !== "variable") return undefined;
  return { start: expression.start, end: expression.end, root: base.name, steps };
}

/** Every use of a variable that no `for` binds, in source order. Uses inside index keys are listed too. */
export function referencesIn(expression: Expression): Reference[] {
  const found: Reference[] = [];
  visit(expression, [], found);
  return found;
}

/** Adds the steps of a traversal to `steps`, and gives what they start from. */
function unwind(expression: Expression, steps: ReferenceStep[]): Expression {
  if (expression.kind !== "attribute" && expression.kind !== "index" && expression.kind !== "splat") {
    return expression;
  }
  const base = unwind(expression.target, steps);
  const { end } = expression;
  const start = expression.target.end;
  if (expression.kind === "attribute") steps.push({ kind: "attribute", name: expression.name, start, end });
  else if (expression.kind === "index") steps.push({ kind: "index", key: expression.key, start, end });
  else {
    const splat = { kind: "splat" as const, start, end };
    steps.push(splat);
    splat.end = unwind(expression.each, steps).end;
  }
  return base;
}

function bind(bound: readonly string[], { keyName, valueName }: ForExpression | TemplateFor): string[] {
  return keyName ? [...bound, keyName.value, valueName.value] : [...bound, valueName.value];
}

function visit(expression: Expression, bound: readonly string[], found: Reference[]): void {
  const steps: ReferenceStep[] = [];
  const base = unwind(expression, steps);
  if (base.kind === "variable") {
    const { start, end } = expression;
    if (!bound.includes(base.name)) found.push({ start, end, root: base.name, steps });
  } else if (base.kind === "template") {
    visitParts(base.parts, bound, found);
  } else if (base.kind === "for") {
    visit(base.collection, bound, found);
    const inner = bind(bound, base);
    for (const child of childrenOf(base).slice(1)) visit(child, inner, found);
  } else {
    for (const child of childrenOf(base)) visit(child, bound, found);
  }
  for (const step of steps) if (step.kind === "index") visit(step.key, bound, found);
}

function visitParts(parts: readonly TemplatePart[], bound: readonly string[], found: Reference[]): void {
  for (const part of parts) {
    if (part.kind === "interpolation") {
      visit(part.expression, bound, found);
    } else if (part.kind === "template-if") {
      visit(part.condition, bound, found);
      visitParts(part.whenTrue, bound, found);
      visitParts(part.whenFalse, bound, found);
    } else if (part.kind === "template-for") {
      visit(part.collection, bound, found);
      visitParts(part.parts, bind(bound, part), found);
    }
  }
}
