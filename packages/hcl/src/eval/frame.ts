import type { Expression, HclDiagnostic, Span } from "../syntax/ast.js";
import { convert } from "../value/convert.js";
import { hasSensitive } from "../value/inspect.js";
import { markSensitive } from "../value/marks.js";
import { commonPrefix } from "../value/text.js";
import { type Type, types } from "../value/type.js";
import type { UnknownValue, Value } from "../value/value.js";
import { values } from "../value/values.js";
import type { EvalContext } from "./context.js";

/** Why the value of a failed expression is unknown. */
export const FAILED = "the expression has an error";

/** Where one expression is evaluated. */
export interface Frame {
  readonly context: EvalContext;
  /** Collects errors. Those that turn out not to matter are taken off the end again. */
  readonly errors: HclDiagnostic[];
  /** The current element of a splat. */
  readonly item: Value | undefined;
  /** Inside a loop over a secret. Its items carry no mark, as in the engines, yet must not be quoted. */
  readonly secret: boolean;
  readonly run: (expression: Expression, frame: Frame) => Value;
}

/** A value, and the errors that have not been reported for it yet. */
export interface Attempt {
  readonly value: Value;
  readonly errors: readonly HclDiagnostic[];
}

/** Reports an error, and gives the unknown that stands for the result. */
export function fail(frame: Frame, at: Span, code: string, message: string, hint?: string): UnknownValue {
  frame.errors.push({ start: at.start, end: at.end, code, message, ...(hint === undefined ? {} : { hint }) });
  return values.unknown(FAILED);
}

/** Computes a value, and holds its errors back. */
export function attempt(frame: Frame, compute: () => Value): Attempt {
  const before = frame.errors.length;
  try {
    return { value: compute(), errors: frame.errors.slice(before) };
  } finally {
    frame.errors.length = before;
  }
}

/** Reports the errors that were held back. */
export function accept(frame: Frame, { value, errors }: Attempt): Value {
  for (const error of errors) frame.errors.push(error);
  return value;
}

/** Converts to a primitive type, or reports that `subject` is wrong. The result is never null. */
export function demand(frame: Frame, at: Span, value: Value, type: Type, subject: string): Value {
  if (value.kind === type.kind) return value;
  const result = value.kind === "null" ? undefined : convert(value, type);
  if (result?.ok) {
    // Reading or writing the digits of a long fraction takes far more than a step.
    frame.context.budget.spend(Math.min(digitsIn(value) + digitsIn(result.value), 4096) / 4);
    return result.value;
  }
  const message = `${subject} must be a ${type.kind}, and this ${describe(value)} does not convert to one.`;
  const failed = fail(frame, at, "type", result ? message : `${subject} must be a ${type.kind}, not null.`);
  return markSensitive({ ...failed, type }, value.sensitive === true);
}

/** The kind of a value, for a message. */
export function describe(value: Value): string {
  return value.kind === "unknown" ? value.type.kind : value.kind;
}

/** An unknown that will be one of `candidates`. It keeps the start that they share, and their marks. */
export function oneOf(reason: string, type: Type, candidates: readonly Value[]): UnknownValue {
  let prefix: string | undefined;
  for (const value of candidates) {
    const start =
      value.kind === "string" ? value.value : value.kind === "unknown" ? (value.prefix ?? "") : "";
    prefix = prefix === undefined ? start : commonPrefix(prefix, start);
  }
  const unknown = prefix ? { ...values.unknown(reason, types.string), prefix } : values.unknown(reason, type);
  return markSensitive(unknown, candidates.some(hasSensitive));
}

function digitsIn(value: Value): number {
  return value.kind === "string" ? value.value.length : 0;
}
