import type { CallExpression, Expression } from "../syntax/ast.js";
import { firstUnknown, hasKnownLength, hasSensitive } from "../value/inspect.js";
import { markSensitive } from "../value/marks.js";
import { types } from "../value/type.js";
import type { Value } from "../value/value.js";
import { values } from "../value/values.js";
import { parseTypeConstraint } from "./constraint.js";
import { FunctionError, type HclFunction } from "./context.js";
import { accept, attempt, describe, FAILED, type Frame, fail, oneOf } from "./frame.js";
import { callFunction, WITHHELD } from "./function.js";

/** Evaluates a call. `try` and `can` are built in, since they take expressions rather than values. */
export function evaluateCall(call: CallExpression, frame: Frame): Value {
  const name = call.name.replace(/^core::/, "");
  if (name === "try" || name === "can") {
    if (call.expandLast)
      return fail(frame, call, "function", `${name} does not take "..." after an argument.`);
    return name === "try" ? evaluateTry(call, frame) : evaluateCan(call, frame);
  }
  const before = frame.errors.length;
  const fn = frame.context.findFunction(call.name);
  const args = call.args.map((argument, index) =>
    (fn?.parameters[index] ?? fn?.variadic)?.typeConstraint
      ? typeArgument(argument, frame)
      : frame.run(argument, frame),
  );
  const failed = frame.errors.length > before;
  let result: Value;
  if (fn === undefined)
    result = fail(frame, call.nameSpan, "unknown-function", `There is no function named "${call.name}".`);
  else if (failed) result = values.unknown(FAILED);
  else return call.expandLast ? expand(call, fn, args, frame) : invoke(call, fn, args, frame);
  return markSensitive(result, args.some(hasSensitive));
}

function typeArgument(argument: Expression, frame: Frame): Value {
  const { type, diagnostics } = parseTypeConstraint(argument, frame.context.budget);
  return accept(frame, { value: values.null(type), errors: diagnostics });
}

function expand(call: CallExpression, fn: HclFunction, args: readonly Value[], frame: Frame): Value {
  const fixed = args.slice(0, -1);
  const last = args.at(-1) ?? values.tuple([]);
  const kind = describe(last);
  if (!["list", "set", "tuple", "any"].includes(kind)) {
    const message = `"..." needs a list, set or tuple, not this ${kind} value.`;
    return markSensitive(fail(frame, call.args.at(-1) ?? call, "type", message), last.sensitive === true);
  }
  if ("items" in last && hasKnownLength(last)) {
    const sensitive = last.sensitive === true;
    frame.context.budget.spend(last.items.length);
    const result = invoke(
      call,
      fn,
      [...fixed, ...last.items.map((item) => markSensitive(item, sensitive))],
      frame,
    );
    // Even how many arguments there are is a secret.
    return markSensitive(result, sensitive);
  }
  // The call still happens, so that the application sees what it may read.
  const unknown = values.unknown(firstUnknown(last)?.reason ?? FAILED);
  const padded = [...fixed, ...fn.parameters.slice(fixed.length).map(() => unknown)];
  const { value } = attempt(frame, () => invoke(call, fn, padded, frame));
  return markSensitive(unknown, hasSensitive(value) || args.some(hasSensitive));
}

function invoke(call: CallExpression, fn: HclFunction, args: readonly Value[], frame: Frame): Value {
  try {
    return callFunction(fn, args, frame.context);
  } catch (error) {
    if (!(error instanceof FunctionError)) throw error;
    const { argument } = error;
    const at = argument === undefined ? call : (call.args[argument] ?? call.args.at(-1) ?? call);
    const parameter = argument === undefined ? undefined : (fn.parameters[argument] ?? fn.variadic);
    const subject = parameter
      ? `Invalid "${parameter.name}" argument to ${call.name}`
      : `The call to ${call.name} failed`;
    const detail = frame.secret ? WITHHELD : error.message.replace(/\.$/, "");
    return markSensitive(fail(frame, at, "function", `${subject}: ${detail}.`), args.some(hasSensitive));
  }
}

function evaluateTry(call: CallExpression, frame: Frame): Value {
  const candidates: Value[] = [];
  let reason: string | undefined;
  let sensitive = false;
  let last = "It needs at least one.";
  for (const argument of call.args) {
    const { value, errors } = attempt(frame, () => frame.run(argument, frame));
    if (errors[0] !== undefined) {
      // That it failed says something about any secret it used.
      sensitive ||= hasSensitive(value);
      last = errors[0].message;
      continue;
    }
    const unknown = firstUnknown(value);
    if (unknown === undefined && reason === undefined) return markSensitive(value, sensitive);
    // What is unknown may still fail, so the arguments after it may be used too.
    candidates.push(value);
    reason ??= unknown?.reason;
    if (unknown === undefined) break;
  }
  if (reason !== undefined) return markSensitive(oneOf(reason, types.any, candidates), sensitive);
  return markSensitive(fail(frame, call, "function", `No argument of try succeeded. ${last}`), sensitive);
}

function evaluateCan(call: CallExpression, frame: Frame): Value {
  const [argument] = call.args;
  if (argument === undefined || call.args.length > 1)
    return fail(frame, call, "function", "can takes 1 argument.");
  const { value, errors } = attempt(frame, () => frame.run(argument, frame));
  const unknown = errors.length === 0 ? firstUnknown(value) : undefined;
  const result = unknown ? values.unknown(unknown.reason, types.bool) : values.bool(errors.length === 0);
  return markSensitive(result, hasSensitive(value));
}
