import { MAX_DIAGNOSTICS } from "../limits.js";
import type { Expression, HclDiagnostic, ObjectExpression } from "../syntax/ast.js";
import { hasSensitive } from "../value/inspect.js";
import { LimitError } from "../value/limit.js";
import { markSensitive } from "../value/marks.js";
import { Num } from "../value/number.js";
import { types } from "../value/type.js";
import type { Value } from "../value/value.js";
import { values } from "../value/values.js";
import { evaluateCall } from "./call.js";
import { choose } from "./conditional.js";
import type { EvalContext, Evaluation } from "./context.js";
import { demand, FAILED, type Frame } from "./frame.js";
import { evaluateFor } from "./loops.js";
import { evaluateBinary, evaluateUnary } from "./operators.js";
import { evaluateTemplate } from "./template.js";
import { evaluateSplat, evaluateTraversal } from "./traversal.js";

// Stands for the application's own calls between a reference and the expression behind it.
const LEVELS_PER_EVALUATION = 3;

/** Computes an expression's value. Wrong input and passed limits give diagnostics, never an exception. */
export function evaluate(expression: Expression, context: EvalContext): Evaluation {
  const errors: HclDiagnostic[] = [];
  try {
    context.budget.enter(LEVELS_PER_EVALUATION);
    try {
      const value = run(expression, { context, errors, item: undefined, secret: false, run });
      if (errors.length === 0) return { value, diagnostics: errors };
      const failed =
        value.kind === "unknown" ? value : markSensitive(values.unknown(FAILED), hasSensitive(value));
      return { value: failed, diagnostics: distinct(errors) };
    } finally {
      context.budget.leave(LEVELS_PER_EVALUATION);
    }
  } catch (error) {
    // The caller may have used much of the stack before the budget began to count.
    const overflow = error instanceof RangeError && error.message.includes("call stack");
    if (!(error instanceof LimitError) && !overflow) throw error;
    const message = overflow ? "Expressions and references nest too deeply." : (error as LimitError).message;
    const hint = "Make the expression, or the data it works on, smaller.";
    return {
      value: values.unknown("evaluation passed a limit"),
      diagnostics: [{ start: expression.start, end: expression.end, code: "limit", message, hint }],
    };
  }
}

function run(expression: Expression, frame: Frame): Value {
  const { budget } = frame.context;
  budget.enter();
  try {
    const value = compute(expression, frame);
    if (value.kind !== "string" && value.kind !== "number" && value.kind !== "bool") budget.admit(value);
    return value;
  } finally {
    budget.leave();
  }
}

function compute(expression: Expression, frame: Frame): Value {
  switch (expression.kind) {
    case "literal":
      return expression.value === null ? values.null() : values.bool(expression.value);
    case "number":
      return values.number(
        Num.parse(expression.text) ??
          frame.context.budget.refuse("A number is too long, or outside the range 1e-1000 to 1e1000."),
      );
    case "string":
      return values.string(expression.value);
    case "template":
      return evaluateTemplate(expression, frame);
    case "variable":
    case "attribute":
    case "index":
      return evaluateTraversal(expression, frame);
    case "splat":
      return evaluateSplat(expression, frame);
    case "splat-item":
      return frame.item ?? values.unknown("the element of a splat has no value by itself");
    case "call":
      return evaluateCall(expression, frame);
    case "tuple":
      return values.tuple(expression.items.map((item) => run(item, frame)));
    case "object":
      return evaluateObject(expression, frame);
    case "for":
      return evaluateFor(expression, frame);
    case "unary":
      return evaluateUnary(expression, frame);
    case "binary":
      return evaluateBinary(expression, frame);
    case "conditional":
      return choose(
        expression,
        () => run(expression.whenTrue, frame),
        () => run(expression.whenFalse, frame),
        frame,
      );
    case "parentheses":
      return run(expression.inner, frame);
    case "invalid":
      return values.unknown("the expression has a syntax error");
  }
}

function evaluateObject(expression: ObjectExpression, frame: Frame): Value {
  const entries: [string, Value][] = [];
  let reason: string | undefined;
  let secretKey = false;
  let secretValue = false;
  for (const item of expression.items) {
    const key = demand(frame, item.key, run(item.key, frame), types.string, "The key");
    const value = run(item.value, frame);
    secretKey ||= key.sensitive === true;
    secretValue ||= hasSensitive(value);
    if (key.kind === "string") entries.push([key.value, value]);
    else if (key.kind === "unknown") reason ??= key.reason;
  }
  if (reason !== undefined) return markSensitive(values.unknown(reason), secretKey || secretValue);
  return markSensitive(values.object(entries), secretKey);
}

/** A loop reports the same error on every turn. */
function distinct(errors: readonly HclDiagnostic[]): HclDiagnostic[] {
  const byPlace = new Map<string, HclDiagnostic>();
  for (const error of errors) {
    if (byPlace.size === MAX_DIAGNOSTICS) break;
    byPlace.set(`${error.start} ${error.end} ${error.message}`, error);
  }
  return [...byPlace.values()];
}
