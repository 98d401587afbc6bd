import type { AuditCaller, AuditTarget, RuleFinding, TextRange } from "@chant/core";
import type { TerraformModel } from "../model.js";
import type { Located, Module } from "../module/module.js";
import { lineOf } from "../module/source-file.js";
import type { ModuleNode, Root } from "../root/root.js";
import type { ModuleScope, RootScope } from "../scope/scope.js";
import { ViewBlock, type ViewResource } from "./view-block.js";
import { folderScope, repositoryRoot, rootScope } from "./view-scope.js";

export type { ViewBlock, ViewResource } from "./view-block.js";

/** What a rule of this lexicon is given. */
export type Target = AuditTarget<TerraformModel>;

/** One instance of a module that exists, or may. */
export interface ViewInstance {
  readonly module: Module;
  readonly scope: ModuleScope;
  /** From the unit inwards. Empty for the top module. Addresses hold no instance keys, which may be secret. */
  readonly callers: readonly AuditCaller[];
  /** It stands for instances whose number is not known, and may be none. */
  readonly tentative: boolean;
}

/**
 * A unit or an unused folder, as rules see it. It is empty for the project, and all of it is lazy.
 * Only `sensitive` marks values here, so a message must not show one that may be a secret.
 */
export interface AuditView {
  /** Only for a unit. Its Terragrunt part reads nothing from the auditor's environment. */
  readonly root: Root | undefined;
  readonly scope: RootScope | undefined;
  readonly top: ModuleNode | undefined;
  /** Each module of the repository's own code once, the top first, even one whose call has `count = 0`. */
  readonly modules: readonly Module[];
  /** Each before those that it calls. */
  readonly instances: readonly ViewInstance[];
  /** Each instance of the resources and data sources of these types, or of all types. */
  resources(...types: readonly string[]): readonly ViewResource[];
}

/** Use it as `target.once(auditView)`. */
export function auditView({ model, scope: audited }: Target): AuditView {
  const found = audited.kind === "unit" ? model.root(audited.unit.id) : undefined;
  const root = found && repositoryRoot(found);
  const scope = root
    ? rootScope(model, root)
    : audited.kind === "folder"
      ? folderScope(model, audited.dir)
      : undefined;
  let modules: Module[] | undefined;
  let instances: ViewInstance[] | undefined;
  const byTypes = new Map<string, ViewResource[]>();
  const view: AuditView = {
    root,
    scope,
    get top() {
      return scope?.tree.top;
    },
    get modules() {
      modules ??= [...new Map(nodesOf(view.top).map(({ module }) => [module.dir, module])).values()];
      return modules;
    },
    get instances() {
      instances ??= scope ? instancesFrom(scope.top) : [];
      return instances;
    },
    resources(...types) {
      const key = types.join(" ");
      const resources = byTypes.get(key) ?? view.instances.flatMap((each) => resourcesOf(each, types));
      byTypes.set(key, resources);
      return resources;
    },
  };
  return view;
}

/** Every call path of a tree, each before those below it. */
export function nodesOf(top: ModuleNode | undefined): ModuleNode[] {
  const nodes = top ? [top] : [];
  for (const node of nodes) for (const { child } of node.calls.values()) if (child) nodes.push(child);
  return nodes;
}

function instancesFrom(top: ModuleScope): ViewInstance[] {
  const all: ViewInstance[] = [{ module: top.node.module, scope: top, callers: [], tentative: false }];
  for (const { scope, callers, tentative } of all) {
    for (const [name, { call, child }] of scope.node.calls) {
      if (!child) continue;
      const address = child.path.map((step) => `module.${step}`).join(".");
      const chain = [...callers, { address, file: call.file.path, line: lineOf(call.file, call.node) }];
      const counted = scope.instances(call);
      for (const [index, inner] of scope.children(name).entries()) {
        const unsure = tentative || counted[index]?.unknown !== undefined;
        all.push({ module: child.module, scope: inner, callers: chain, tentative: unsure });
      }
    }
  }
  return all;
}

function resourcesOf(instance: ViewInstance, types: readonly string[]): ViewResource[] {
  const found: ViewResource[] = [];
  for (const [address, declaration] of instance.module.resources) {
    if (types.length > 0 && !types.includes(declaration.type)) continue;
    const { mode, type, body } = declaration;
    for (const { bindings, unknown } of instance.scope.instances(declaration)) {
      const tentative = instance.tentative || unknown !== undefined;
      const block = new ViewBlock(instance.scope, declaration, body, bindings, tentative);
      found.push(Object.assign(block, { address, mode, type, declaration, instance }));
    }
  }
  return found;
}

/** The place of a finding: `{ ...rangeOf(attribute), message, subject }`. */
export function rangeOf({ file, node }: Located<TextRange>): Pick<RuleFinding, "file" | "start" | "end"> {
  return { file: file.path, start: node.start, end: node.end };
}

/** What `make` gives for a module, worked out once however many roots call it. `make` must be a lasting function. */
export function oncePerModule<T>(
  model: TerraformModel,
  module: Module,
  make: (module: Module, model: TerraformModel) => T,
): T {
  const store = model.once(moduleStore);
  const made = store.get(module) ?? new Map<unknown, unknown>();
  store.set(module, made);
  if (!made.has(make)) made.set(make, make(module, model));
  return made.get(make) as T;
}

function moduleStore(): WeakMap<Module, Map<unknown, unknown>> {
  return new WeakMap();
}

/** The `check` of a rule that depends only on a module's text. */
export function eachModule(
  check: (module: Module, model: TerraformModel) => Iterable<RuleFinding>,
): (target: Target) => RuleFinding[] {
  const collect = (module: Module, model: TerraformModel): RuleFinding[] => [...check(module, model)];
  return (target) =>
    target.once(auditView).modules.flatMap((module) => oncePerModule(target.model, module, collect));
}
