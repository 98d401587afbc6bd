import type { AuditCaller, AuditTarget } from "@chant/core";
import { overlayOf } from "../../graph/overlay.js";
import type { TerraformModel } from "../../model.js";
import { headerOf } from "../../module/decode.js";
import type { Module } from "../../module/module.js";
import { lineOf } from "../../module/source-file.js";
import type { ModuleScope } from "../../scope/scope.js";
import { auditView } from "../view.js";
import { rootScope } from "../view-scope.js";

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
  const { root, scope } = target.once(auditView);
  const overlay = root && overlayOf(target.model, root);
  const isRemote = root?.terragrunt && root.terragrunt.moduleDir === undefined;
  return [isRemote ? undefined : scope, overlay && rootScope(target.model, overlay)].flatMap(
    (each) => each?.top ?? [],
  );
}
