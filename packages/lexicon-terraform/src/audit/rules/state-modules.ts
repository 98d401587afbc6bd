import type { AuditCaller, AuditTarget } from "@chant/core";
import { overlayOf } from "../../graph/overlay.js";
import type { TerraformModel } from "../../model.js";
import { headerOf } from "../../module/decode.js";
import type { Module } from "../../module/module.js";
import { lineOf } from "../../module/source-file.js";
import { engineChooser } from "../../root/engine-choice.js";
import type { ModuleScope } from "../../scope/scope.js";
import { rootOf } from "./state-roots.js";

/** A module of the repository at one call path. */
export interface PlacedModule {
  readonly module: Module;
  readonly scope: ModuleScope;
  readonly callers: readonly AuditCaller[];
}

/** A target's own module, then those below it. Calls with no instance count: init reads them all the same. */
export function placedModules(target: AuditTarget<TerraformModel>): PlacedModule[] {
  const found: PlacedModule[] = topsOf(target).map((scope) => ({
    module: scope.node.module,
    scope,
    callers: [],
  }));
  for (const { scope, callers } of found) {
    for (const [name, { call, source }] of scope.node.calls) {
      const child = source?.kind === "local" ? scope.anyChild(name) : undefined;
      if (!child) continue;
      const address = child.node.path.map((each) => `module.${each}`).join(".");
      const caller = { address, file: call.file.path, line: lineOf(call.file, headerOf(call.node)) };
      found.push({ module: child.node.module, scope: child, callers: [...callers, caller] });
    }
  }
  return found;
}

function topsOf(target: AuditTarget<TerraformModel>): ModuleScope[] {
  const { model, scope } = target;
  if (scope.kind === "folder") {
    const { engine } = engineChooser({ ...model, modules: { load: model.module } })(scope.dir);
    return [model.moduleScope(scope.dir, engine).top];
  }
  const root = rootOf(target);
  if (!root) return [];
  const isRemote = root.terragrunt && root.terragrunt.moduleDir === undefined;
  const options = { variables: "repository", callModuleType: "local", unnamedWorkspace: "unknown" } as const;
  return [isRemote ? undefined : root, overlayOf(model, root)].flatMap((each) =>
    each ? [model.scope(each, options).top] : [],
  );
}
