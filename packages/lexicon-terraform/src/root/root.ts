import type { Diagnostic } from "@chant/core";
import type { FileUse } from "../functions/files.js";
import type { Declaration, Engine, Module } from "../module/module.js";
import type { TerragruntUnit } from "../terragrunt/unit.js";

/** A directory that is planned and applied, with the settings to run it. */
export interface Root {
  readonly id: string;
  readonly dir: string;
  readonly engine: Engine;
  /** A name on PATH, or a path that is absolute or from the project. */
  readonly binary: string;
  /** Only when the config names one. */
  readonly workspace: string | undefined;
  /** Project-relative, in order. The config gives them relative to the root. */
  readonly varFiles: readonly string[];
  /** As the config gives them: files relative to the root, or `KEY=VALUE`. */
  readonly backendConfig: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly dependsOn: readonly string[];
  readonly signalOnly: boolean;
  /** Only for a Terragrunt unit. */
  readonly terragrunt?: TerragruntUnit;
}

/** A module at one call path of a root. */
export interface ModuleNode {
  /** The names of the calls that lead here. Empty for the root module. */
  readonly path: readonly string[];
  readonly module: Module;
  /** Every call of the module, by name. */
  readonly calls: ReadonlyMap<string, ResolvedCall>;
}

/** Where a `module` block leads. */
export interface ResolvedCall {
  readonly call: Declaration;
  /** Undefined when the source is not known. */
  readonly source: { readonly kind: "local" | "registry" | "remote"; readonly text: string } | undefined;
  /** Undefined when descent stopped here: not installed, missing, a cycle, or ruled out by the config. */
  readonly child: ModuleNode | undefined;
  /** The files that evaluating its source or version used, variable files included. */
  readonly uses?: readonly FileUse[];
}

/** A root with all the modules below it. */
export interface RootTree {
  readonly top: ModuleNode;
  /** Those of every module in the tree, and of descent itself. */
  readonly diagnostics: readonly Diagnostic[];
}

/** How to descend. */
export interface DescentOptions {
  /** The absolute data directory that holds `modules/modules.json`, where it is not the root's own. */
  readonly dataDir?: string;
  /** Overrides the config. */
  readonly callModuleType?: "all" | "local" | "none";
  /** The root is a copy of an installed package, which `moduleRoot` does not bound. */
  readonly installed?: boolean;
  /** Where a computed source takes its variables from, as in `ScopeOptions`. */
  readonly variables?: "given" | "repository";
}
