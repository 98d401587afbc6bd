import type { Diagnostic, FileHost, ModelContext } from "@chant/core";
import type { Engine, Module } from "./module/module.js";
import type { DescentOptions, Root, RootTree } from "./root/root.js";

/** A project's Terraform code, read lazily through one host. */
export interface TerraformModel {
  readonly host: FileHost;
  readonly context: ModelContext;
  /** Sorted by id. */
  roots(): { readonly roots: readonly Root[]; readonly diagnostics: readonly Diagnostic[] };
  root(id: string): Root | undefined;
  module(dir: string, engine: Engine): Module;
  tree(root: Root, options?: DescentOptions): RootTree;
}
