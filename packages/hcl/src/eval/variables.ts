import type { Value } from "../value/value.js";
import type { EvalContext } from "./context.js";

/** A context in which these names hide any others of the same spelling. */
export function withVariables(context: EvalContext, variables: ReadonlyMap<string, Value>): EvalContext {
  return {
    resolve(name, path) {
      const value = variables.get(name);
      return value === undefined ? context.resolve(name, path) : { value, used: 0 };
    },
    findFunction: (name) => context.findFunction(name),
    budget: context.budget,
  };
}
