import type { Diagnostic, FileHost, ModelContext } from "@chant/core";
import type { TerraformConfig } from "./config.js";
import { StateIndex } from "./graph/state-index.js";
import { ModuleLoader } from "./module/loader.js";
import type { Engine, Module } from "./module/module.js";
import { ParseCache } from "./module/parse-cache.js";
import { descend } from "./root/descent.js";
import { findRoots } from "./root/find-roots.js";
import type { Project } from "./root/project.js";
import type { DescentOptions, Root, RootTree } from "./root/root.js";
import { bareRoot, openScope } from "./scope/open-scope.js";
import type { RootScope, ScopeOptions } from "./scope/scope.js";

/** A project's Terraform code, read lazily through one host. */
export interface TerraformModel {
  readonly host: FileHost;
  readonly config: TerraformConfig;
  readonly context: ModelContext;
  /** Sorted by id. The first call shows `visit` each module that it reads, to spare a second reading. */
  roots(visit?: (module: Module) => void): {
    readonly roots: readonly Root[];
    readonly diagnostics: readonly Diagnostic[];
  };
  root(id: string): Root | undefined;
  /** Modules in use are decoded once. One that has long been idle is read again, so memory stays bounded. */
  module(dir: string, engine: Engine): Module;
  /** Says that several sweeps over the roots follow, so that a bounded share of them stays in memory. */
  expectSweeps?(): void;
  /** Walks the calls anew each time, so it sees modules that were installed since. */
  tree(root: Root, options?: DescentOptions): RootTree;
  /** Evaluates a root. Nothing is read until it is asked, and nothing is shared between two scopes. */
  scope(root: Root, options?: ScopeOptions & DescentOptions): RootScope;
  /** Evaluates a module that no root calls. Its variables and the workspace are unknown. */
  moduleScope(dir: string, engine: Engine): RootScope;
  /** Which roots write which state. It reads every backend once, so there is one for the model. */
  states(): StateIndex;
  /** Calls `make` once for this model, so that work on all of the project is shared. */
  once<T>(make: (model: TerraformModel) => T): T;
}

/** Reads nothing until it is asked. Models of two revisions can share `parses`. */
export function openModel(
  host: FileHost,
  config: TerraformConfig,
  context: ModelContext,
  parses: ParseCache = new ParseCache(),
): TerraformModel {
  const modules = new ModuleLoader(host, parses);
  const project = { host, config, context, modules };
  let found: ReturnType<TerraformModel["roots"]> | undefined;
  let byId: ReadonlyMap<string, Root> | undefined;
  const roots: TerraformModel["roots"] = (visit) => {
    found ??= modules.visiting(visit, () => findRoots(project));
    return found;
  };
  let states: StateIndex | undefined;
  const model = modelOver(project, {
    roots,
    expectSweeps: () => modules.hold(),
    root(id) {
      byId ??= new Map(roots().roots.map((root) => [root.id, root]));
      return byId.get(id);
    },
    states(): StateIndex {
      states ??= new StateIndex(model);
      return states;
    },
  });
  return model;
}

/** A model whose answers about the whole project come from `index`. */
export function modelOver(
  project: Project,
  index: Pick<TerraformModel, "roots" | "root" | "states" | "expectSweeps">,
): TerraformModel {
  const { host, config, context, modules } = project;
  const made = new Map<unknown, unknown>();
  const model: TerraformModel = {
    host,
    config,
    context,
    ...index,
    module: (dir, engine) => modules.load(dir, engine),
    tree: (root, options = {}) => descend(project, root, options),
    scope: (root, options = {}) =>
      openScope({ project, root, options }, () => descend(project, root, options)),
    moduleScope(dir, engine) {
      const root = bareRoot(dir, engine);
      const options = { unnamedWorkspace: "unknown", variables: "repository" } as const;
      return openScope({ project, root, options, uncalled: true }, () => descend(project, root, options));
    },
    once<T>(make: (model: TerraformModel) => T): T {
      if (!made.has(make)) made.set(make, make(model));
      return made.get(make) as T;
    },
  };
  return model;
}
