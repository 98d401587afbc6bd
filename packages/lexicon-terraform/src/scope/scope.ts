import type { Diagnostic } from "@chant/core";
import type { Expression, Value } from "@chant/hcl";
import type { FileUse } from "../functions/files.js";
import type { Declaration, Located, MergedBody } from "../module/module.js";
import type { ModuleNode } from "../root/root.js";

/** Names that are bound around an expression: `each`, `count`, and the iterators of dynamic blocks. */
export type Bindings = ReadonlyMap<string, Value>;

/** One instance of a module, in which expressions have values. All of it is lazy and remembered. */
export interface ModuleScope {
  readonly node: ModuleNode;
  /** As in `module.a["x"].module.b`. Empty for the root module. */
  readonly address: string;
  readonly parent: ModuleScope | undefined;
  /** Never throws: what fails or cannot be known is an unknown value that says why. */
  evaluate(expression: Located<Expression>, bindings?: Bindings): Value;
  /** A block's arguments as an object, with nested and dynamic blocks as tuples of objects. */
  evaluateBody(body: MergedBody, bindings?: Bindings): Value;
  /** The instances that `count` or `for_each` gives a resource or call of this module. */
  instances(declaration: Declaration): readonly Instance[];
  /** A scope for each instance of a call. There are none where descent stopped. */
  children(call: string): readonly ModuleScope[];
}

/** One instance. Where the number of instances is unknown, one stands for all, with unknown bindings. */
export interface Instance {
  /** Undefined with no `count` or `for_each`, and when unknown. */
  readonly key: string | number | undefined;
  /** Why the instances are not known. */
  readonly unknown?: string;
  readonly bindings: Bindings;
}

/** The evaluation of one root, or of a module that no root calls. */
export interface RootScope {
  readonly top: ModuleScope;
  /** The problems of all that has been evaluated so far. */
  diagnostics(): readonly Diagnostic[];
}

/** How to evaluate a root. */
export interface ScopeOptions {
  /**
   * `given` reads the environment and defaults as a plan would. `repository` ignores the environment,
   * so that the answer is the same on every machine. The default is `given`.
   */
  readonly variables?: "given" | "repository";
  /** Told of each file that evaluation uses, variable files included, and of the module that used it. */
  onFileUse?(use: FileUse, by: ModuleScope, sensitive: boolean): void;
}
