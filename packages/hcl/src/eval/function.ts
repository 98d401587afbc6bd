import { convert } from "../value/convert.js";
import { firstUnknown, hasSensitive } from "../value/inspect.js";
import { markSensitive, unmarkDeep } from "../value/marks.js";
import { ArithmeticError } from "../value/number.js";
import type { UnknownValue, Value } from "../value/value.js";
import { values } from "../value/values.js";
import { type EvalContext, FunctionError, type HclFunction, type Parameter } from "./context.js";

/** Stands for the message of a call that failed on a secret. */
export const WITHHELD = "the reason is hidden, because an argument is sensitive";

/** Checks and converts the arguments as the parameters ask, then calls. Throws a `FunctionError`. */
export function callFunction(fn: HclFunction, args: readonly Value[], context: EvalContext): Value {
  checkCount(fn, args.length);
  const { budget } = context;
  let unknown: UnknownValue | undefined;
  let sensitive = false;
  const prepared = args.map((given, index) => {
    const parameter = (fn.parameters[index] ?? fn.variadic) as Parameter;
    if (parameter.typeConstraint) return given;
    if (given.kind === "null" && !parameter.allowNull) throw new FunctionError("it must not be null", index);
    if (parameter.type.kind !== "any") budget.walk(given);
    const result = convert(given, parameter.type);
    if (!result.ok) throw new FunctionError(result.message, index);
    if (!parameter.allowUnknown) unknown ??= firstUnknown(result.value);
    if (parameter.allowSensitive || !hasSensitive(result.value)) return result.value;
    sensitive = true;
    budget.walk(given);
    return unmarkDeep(result.value);
  });
  if (unknown !== undefined)
    return markSensitive(values.unknown(unknown.reason, fn.returns), args.some(hasSensitive));
  const { refusal } = budget;
  try {
    const result = fn.call(prepared, context);
    budget.walk(result);
    return markSensitive(result, sensitive);
  } catch (error) {
    if (!(error instanceof FunctionError || error instanceof ArithmeticError)) throw error;
    // A function that evaluates a template must not pass a limit off as an ordinary error.
    if (budget.refusal !== refusal) throw budget.refusal;
    const argument = error instanceof FunctionError ? error.argument : undefined;
    throw new FunctionError(args.some(hasSensitive) ? WITHHELD : error.message, argument);
  }
}

function checkCount({ parameters: { length }, variadic }: HclFunction, given: number): void {
  if (given === length || (given > length && variadic !== undefined)) return;
  const wanted = `${variadic === undefined ? "" : "at least "}${length} argument${length === 1 ? "" : "s"}`;
  throw new FunctionError(`it takes ${wanted}, not ${given}`);
}
