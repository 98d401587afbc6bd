import type { BinaryExpression, BinaryOperator, UnaryExpression } from "../syntax/ast.js";
import { valueEquals } from "../value/equality.js";
import { firstUnknown, hasSensitive } from "../value/inspect.js";
import { markSensitive } from "../value/marks.js";
import { ArithmeticError, type Num } from "../value/number.js";
import { types } from "../value/type.js";
import type { Value } from "../value/value.js";
import { values } from "../value/values.js";
import { accept, attempt, demand, FAILED, type Frame, fail } from "./frame.js";

type NumericOperator = Exclude<BinaryOperator, "&&" | "||" | "==" | "!=">;

// Arithmetic on 512 bits costs about this many plain expressions.
const FRACTION_STEPS = 10;

const NUMERIC: Readonly<Record<NumericOperator, (a: Num, b: Num) => Value>> = {
  "+": (a, b) => values.number(a.add(b)),
  "-": (a, b) => values.number(a.sub(b)),
  "*": (a, b) => values.number(a.mul(b)),
  "/": (a, b) => values.number(a.div(b)),
  "%": (a, b) => values.number(a.mod(b)),
  "<": (a, b) => values.bool(a.compare(b) < 0),
  "<=": (a, b) => values.bool(a.compare(b) <= 0),
  ">": (a, b) => values.bool(a.compare(b) > 0),
  ">=": (a, b) => values.bool(a.compare(b) >= 0),
};

/** Evaluates `-a` or `!a`. */
export function evaluateUnary({ operator, operand }: UnaryExpression, frame: Frame): Value {
  const type = operator === "-" ? types.number : types.bool;
  const value = demand(frame, operand, frame.run(operand, frame), type, `The operand of ${operator}`);
  if (value.kind === "number") return { ...value, value: value.value.neg() };
  return value.kind === "bool" ? { ...value, value: !value.value } : value;
}

/** Evaluates an operator between two operands. */
export function evaluateBinary(expression: BinaryExpression, frame: Frame): Value {
  const { operator } = expression;
  if (operator === "&&" || operator === "||") return logical(expression, frame);
  const left = frame.run(expression.left, frame);
  const right = frame.run(expression.right, frame);
  const result =
    operator === "==" || operator === "!="
      ? equality(left, right, operator === "==", frame)
      : numeric(expression, operator, left, right, frame);
  return markSensitive(result, hasSensitive(left) || hasSensitive(right));
}

function equality(left: Value, right: Value, wanted: boolean, frame: Frame): Value {
  if (left.kind === right.kind) frame.context.budget.walk(left);
  const equal = valueEquals(left, right);
  return equal === undefined
    ? values.unknown(reasonOf(left, right), types.bool)
    : values.bool(equal === wanted);
}

function numeric(
  at: BinaryExpression,
  operator: NumericOperator,
  left: Value,
  right: Value,
  frame: Frame,
): Value {
  const subject = `An operand of ${operator}`;
  const a = demand(frame, at.left, left, types.number, subject);
  const b = demand(frame, at.right, right, types.number, subject);
  const type = "+-*/%".includes(operator) ? types.number : types.bool;
  if (a.kind !== "number" || b.kind !== "number") return values.unknown(reasonOf(a, b), type);
  if (operator === "/" || !a.value.isInteger() || !b.value.isInteger())
    frame.context.budget.spend(FRACTION_STEPS);
  try {
    return NUMERIC[operator](a.value, b.value);
  } catch (error) {
    if (!(error instanceof ArithmeticError)) throw error;
    return { ...fail(frame, at, "arithmetic", `${operator} has no result for these operands.`), type };
  }
}

/** Either side can settle the result, and then the errors of the other do not count. */
function logical(expression: BinaryExpression, frame: Frame): Value {
  const settling = expression.operator === "||";
  const subject = `An operand of ${expression.operator}`;
  const left = attempt(frame, () => frame.run(expression.left, frame));
  const right = attempt(frame, () => frame.run(expression.right, frame));
  const mark = (value: Value): Value =>
    markSensitive(value, hasSensitive(left.value) || hasSensitive(right.value));
  const before = frame.errors.length;
  // The engines let a null through here, as false, whenever that settles the result.
  const [a, b] = (
    [
      [expression.left, left.value],
      [expression.right, right.value],
    ] as const
  ).map(([at, value]) => (value.kind === "null" ? value : demand(frame, at, value, types.bool, subject))) as [
    Value,
    Value,
  ];
  const unknown = mark(values.unknown(reasonOf(a, b), types.bool));
  if (frame.errors.length === before) {
    const settles = (value: Value): boolean =>
      value.kind !== "unknown" && (value.kind === "bool" && value.value) === settling;
    const decider = settles(a) ? left : settles(b) ? right : undefined;
    if (decider !== undefined) return accept(frame, { ...decider, value: mark(values.bool(settling)) });
    // An unknown side may still settle it.
    if (a.kind === "unknown" && left.errors.length === 0) return unknown;
    if (b.kind === "unknown" && right.errors.length === 0) return unknown;
  }
  accept(frame, left);
  accept(frame, right);
  if (a.kind === "unknown" || b.kind === "unknown") return unknown;
  if (a.kind === "null") return mark(demand(frame, expression.left, a, types.bool, subject));
  return mark(demand(frame, expression.right, b, types.bool, subject));
}

function reasonOf(left: Value, right: Value): string {
  return (firstUnknown(left) ?? firstUnknown(right))?.reason ?? FAILED;
}
