import type { Diagnostic } from "@chant/core";
import type { Block, Expression, HclFunction, Value } from "@chant/hcl";
import type { FileUse } from "../functions/files.js";
import type { Declaration, Located, MergedBody } from "../module/module.js";
import type { ModuleNode, RootTree } from "../root/root.js";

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
  /** The blocks that a nested block stands for: itself, or those that it makes if it is dynamic. */
  blocks(block: Located<Block>, bindings?: Bindings): readonly ExpandedBlock[];
  /** The instances that `count` or `for_each` gives a resource or call of this module. */
  instances(declaration: Declaration): readonly Instance[];
  /** A scope for each instance of a call. There are none where descent stopped. */
  children(call: string): readonly ModuleScope[];
  /** A scope that stands for any instance of a call, even one that has none. Undefined where descent stopped. */
  anyChild(call: string): ModuleScope | undefined;
  /** An instance that stands for any of a declaration's, even when it has none. */
  anyInstance(declaration: Declaration): Instance;
  /** The value of a variable, local or output. Unknown when there is none of that name. */
  named(kind: "var" | "local" | "output", name: string): Value;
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
  /** The tree that is evaluated, with the problems of loading it. */
  readonly tree: RootTree;
  /** Whether anything so far has read a workspace that nothing names. */
  assumedWorkspace(): boolean;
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
  /** What `terraform.workspace` is when nothing names it. The default is `default`. */
  readonly unnamedWorkspace?: "default" | "unknown";
  /** With `unknown`, a root's variables do not take their defaults, which a run may replace. */
  readonly defaults?: "taken" | "unknown";
  /** Stronger than every other source, in order, as `-var` and `-var-file` are. Paths are project-relative. */
  readonly overrides?: readonly (
    | { readonly name: string; readonly text: string }
    | { readonly file: string }
  )[];
  readonly guard?: ScopeGuard;
}

/** Marks more values as sensitive than the engines do, so that the marks follow every operation. */
export interface ScopeGuard {
  /** What to evaluate in an expression's place. */
  expression(written: Expression): Expression;
  /** The value that a variable has once its type is applied. */
  variable(declaration: Declaration, value: Value): Value;
  findFunction(name: string, builtIn: HclFunction | undefined): HclFunction | undefined;
}

/** A nested block as written, or one that a dynamic block makes. */
export interface ExpandedBlock {
  readonly body: MergedBody;
  readonly bindings: Bindings;
  /** Why it is not known how many blocks this one stands for. */
  readonly unknown?: string;
}
