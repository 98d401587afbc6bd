import type { AuditRule, AuditTarget, FileRange, RuleFinding } from "@chant/core";
import { overlayOf } from "../../graph/overlay.js";
import { stateLocation } from "../../graph/state-location.js";
import type { TerraformModel } from "../../model.js";
import { headerOf } from "../../module/decode.js";
import type { Module } from "../../module/module.js";
import type { Root } from "../../root/root.js";
import { hostedFolders } from "./state-hosted.js";
import { placedModules } from "./state-modules.js";
import { isDeployed, isSpecimen, mayGenerate, namesIn, rootAnchor, rootOf } from "./state-roots.js";

/** A file from which a script makes the backend block. */
const BACKEND_TEMPLATE = /backend.*\.(?:tpl|tmpl|tftpl|template|j2|in|erb|example|sample|dist)(?:\.|$)/;

export const noRemoteBackend: AuditRule<TerraformModel> = {
  id: "no-remote-backend",
  category: "State",
  severity: "warning",
  recommended: true,
  summary: "A root keeps its state on the local disk.",
  details: [
    "Local state is lost with the machine, and a second person or a pipeline starts from nothing.",
    "A partial `backend` block counts as a backend, as do `cloud` and Terragrunt's `remote_state` and `generate`.",
    "The rule is quiet for examples, templates, reusable modules and roots that manage nothing.",
    "It is also quiet where the repository shows that a service such as HCP Terraform or Spacelift runs the root.",
  ].join(" "),
  hint: "Add a backend or cloud block, then run init with -migrate-state.",
  *check(target): Iterable<RuleFinding> {
    const { model } = target;
    const root = rootOf(target);
    const dir = root?.terragrunt ? root.terragrunt.moduleDir : root?.dir;
    if (!root || dir === undefined) return;
    const module = model.module(dir, root.engine);
    if (!module.complete || (module.backend && module.backend.name !== "local")) return;
    if (stateLocation(model, root).backend !== "local" || !isDeployed(model, root)) return;
    if (!managesAnything(module) && !overlayOf(model, root)) return;
    if (!root.terragrunt?.backend && mayGenerate(root, /backend|cloud/)) return;
    if (namesIn(model.host, root.dir).some((name) => BACKEND_TEMPLATE.test(name))) return;
    const place = localBackendOf(root, module) ?? rootAnchor(model, root);
    if (!place || model.once(hostedFolders)(root.dir)) return;
    const what = module.backend || root.terragrunt?.backend ? "has the local backend" : "has no backend";
    const message = `${nameOf(root)} ${what}, so its state stays on the machine that runs it.`;
    yield { ...place, subject: "backend", message };
  },
};

/** How a message starts that is about a root. */
export function nameOf({ id }: Root): string {
  return id === "." ? "The root" : `The root ${id}`;
}

function localBackendOf(root: Root, { backend }: Module): FileRange | undefined {
  return backend && !root.terragrunt ? { file: backend.file.path, ...headerOf(backend.node) } : undefined;
}

function managesAnything({ resources, calls, outputs }: Module): boolean {
  return calls.size > 0 || outputs.size > 0 || [...resources.values()].some(({ mode }) => mode === "managed");
}

export const backendInChildModule: AuditRule<TerraformModel> = {
  id: "backend-in-child-module",
  category: "State",
  severity: "warning",
  recommended: true,
  summary: "A module that is called has a `backend` or `cloud` block.",
  details: [
    "The engines ignore the block: the module's resources go into the caller's state.",
    "If the folder is also applied by itself, two states manage the same things.",
    "The rule is quiet for calls from examples and tests, and for a module that is also a Terragrunt source.",
  ].join(" "),
  hint: "Remove the block, or move the shared resources into a module that has none.",
  *check(target: AuditTarget<TerraformModel>): Iterable<RuleFinding> {
    const { model } = target;
    const [top, ...children] = target.once(placedModules);
    for (const { module, callers } of children) {
      const { backend, dir } = module;
      if (!backend || !top || isSpecimen(model, top.module.dir)) continue;
      if (model.roots().roots.some(({ terragrunt }) => terragrunt?.moduleDir === dir)) continue;
      const { node, file } = backend;
      yield {
        file: file.path,
        ...headerOf(node),
        within: node,
        subject: "backend",
        message: `${dir} is called as a module, where its ${node.type} block is ignored.`,
        callers,
      };
    }
  },
};
