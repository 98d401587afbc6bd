import type { Expression, Span } from "../syntax/ast.js";
import { convert } from "../value/convert.js";
import { typeEquals } from "../value/equality.js";
import { firstUnknown, typeOf } from "../value/inspect.js";
import { markSensitive } from "../value/marks.js";
import { type Type, types } from "../value/type.js";
import { unify } from "../value/unify.js";
import type { Value } from "../value/value.js";
import { values } from "../value/values.js";
import { accept, attempt, demand, describe, type Frame, fail, oneOf } from "./frame.js";

/** Chooses between two results. Both are computed, for their types, but only the chosen one's errors count. */
export function choose(
  at: Span & { readonly condition: Expression },
  whenTrue: () => Value,
  whenFalse: () => Value,
  frame: Frame,
): Value {
  const condition = demand(frame, at.condition, frame.run(at.condition, frame), types.bool, "The condition");
  const yes = attempt(frame, whenTrue);
  const no = attempt(frame, whenFalse);
  const both = [yes.value, no.value];
  const mark = (value: Value): Value =>
    markSensitive(
      value,
      [condition, ...both].some((part) => part.sensitive),
    );
  const mismatch = (): Value => {
    const found = `${describe(yes.value)} and ${describe(no.value)}`;
    const hint = "Give both results the same type, or convert one of them.";
    return mark(fail(frame, at, "type", `The two results (${found}) have no type in common.`, hint));
  };
  for (const value of both) frame.context.budget.walk(value);
  const type = resultType(yes.value, no.value);
  // An unknown of no type may yet have the type that makes the two agree.
  if (type === undefined && !both.some((value) => firstUnknown(value)?.type.kind === "any"))
    return mismatch();
  if (condition.kind !== "bool") {
    if (both.every((value) => value.kind === "null")) return mark(values.null(type));
    return mark(
      oneOf(firstUnknown(condition)?.reason ?? "the condition is unknown", type ?? types.any, both),
    );
  }
  const chosen = accept(frame, condition.value ? yes : no);
  if (type === undefined || typeEquals(typeOf(chosen), type)) return mark(chosen);
  const result = convert(chosen, type);
  return result.ok ? mark(result.value) : mismatch();
}

function resultType(yes: Value, no: Value): Type | undefined {
  const a = typeOf(yes);
  const b = typeOf(no);
  if (yes.kind === "null" && a.kind === "any") return b;
  if (no.kind === "null" && b.kind === "any") return a;
  return a.kind === "any" || b.kind === "any" ? types.any : unify([a, b]);
}
