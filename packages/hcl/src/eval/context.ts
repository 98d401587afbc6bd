import type { HclDiagnostic } from "../syntax/ast.js";
import type { Type } from "../value/type.js";
import type { Value } from "../value/value.js";
import type { Budget } from "./budget.js";

/** What an expression can see. The application supplies it, and may compute names lazily. */
export interface EvalContext {
  /**
   * Resolves the start of a reference. `path` holds the known attribute names and index keys that
   * follow `name`, so that `a.b.c` need not compute all of `a`. Undefined means that there is no such name.
   */
  resolve(name: string, path: readonly Value[]): Resolution | undefined;
  /** Undefined means that there is no such function. */
  findFunction(name: string): HclFunction | undefined;
  /** Shared by all that is evaluated for one purpose. */
  readonly budget: Budget;
}

/** A value and how many steps of the path it accounts for, or why the reference is wrong. */
export type Resolution =
  { readonly value: Value; readonly used: number } | Pick<HclDiagnostic, "code" | "message" | "hint">;

/** A failed expression gives an unknown value beside its diagnostics, and causes no further errors. */
export interface Evaluation {
  readonly value: Value;
  readonly diagnostics: readonly HclDiagnostic[];
}

/** A function's parameter. Arguments are converted to its type before the call. */
export interface Parameter {
  readonly name: string;
  readonly type: Type;
  /** Otherwise null is an error. */
  readonly allowNull?: true;
  /** Otherwise an argument that is unknown, or holds an unknown at any depth, makes the result unknown. */
  readonly allowUnknown?: true;
  /** Otherwise marks are removed at every depth, and the result is sensitive if there were any. */
  readonly allowSensitive?: true;
  /** The argument is written as a type constraint, and arrives as a null of that type. */
  readonly typeConstraint?: true;
}

/** A function that expressions can call. */
export interface HclFunction {
  /** One sentence, for an editor. */
  readonly description: string;
  readonly parameters: readonly Parameter[];
  readonly variadic?: Parameter;
  /** The result's type, or `any` where it depends on the arguments. */
  readonly returns: Type;
  /** Throws a `FunctionError` for bad arguments. Charges the budget before it builds anything large. */
  call(args: readonly Value[], context: EvalContext): Value;
}

/** A call failed. The message is dropped if any argument was sensitive, yet it should quote no value. */
export class FunctionError extends Error {
  override readonly name = "FunctionError";
  /** The index of the argument at fault. */
  readonly argument: number | undefined;

  constructor(message: string, argument?: number) {
    super(message);
    this.argument = argument;
  }
}
