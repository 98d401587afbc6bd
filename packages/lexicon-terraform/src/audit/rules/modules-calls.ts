import { type AuditRule, nearest } from "@chant/core";
import type { TerraformModel } from "../../model.js";
import { CALL_SETTINGS } from "../../module/call-settings.js";
import { headerOf } from "../../module/decode.js";
import type { Declaration, Module } from "../../module/module.js";
import { auditView, nodesOf, oncePerModule, rangeOf, type Target } from "../view.js";
import { unloadedFiles } from "./modules-mentions.js";

const META_ARGUMENTS: ReadonlySet<string> = new Set([...CALL_SETTINGS, "ignore_nested_deprecations"]);

/** Arguments of a call that its module does not declare. */
export const unknownInput: AuditRule<TerraformModel> = {
  id: "unknown-input",
  category: "Modules",
  severity: "error",
  recommended: true,
  summary: "A call passes an input that its module does not declare.",
  details:
    "The engines refuse the call, even with `count = 0`. Only calls of local modules that were read in full are checked.",
  hint: "Remove the argument, or declare the variable in the module.",
  *check(target) {
    for (const { call, child } of target.once(localCalls)) {
      for (const [name, { file, node }] of call.body.attributes) {
        if (META_ARGUMENTS.has(name) || child.variables.has(name)) continue;
        const unset = [...child.variables.keys()].filter((each) => !call.body.attributes.has(each));
        const meant = nearest(name, unset);
        yield {
          ...rangeOf({ file, node: node.nameSpan }),
          message: `module.${call.name} passes "${name}", which ${child.dir} does not declare.`,
          subject: `module.${call.name}.${name}`,
          ...(meant !== undefined && { hint: `Did you mean "${meant}"?` }),
          ...(file === call.file && { within: call.node }),
        };
      }
    }
  },
};

/** Required variables that a call leaves out. */
export const missingInput: AuditRule<TerraformModel> = {
  id: "missing-input",
  category: "Modules",
  severity: "error",
  recommended: true,
  summary: "A call leaves out an input that its module requires.",
  details:
    "The engines refuse the call, even with `count = 0`. Only calls of local modules that were read in full are checked. A root's own variables are not, since a pipeline may set them.",
  hint: "Pass the input, or give the variable a default.",
  *check(target) {
    for (const { call, child } of target.once(localCalls)) {
      for (const [name, { body }] of child.variables) {
        if (body.attributes.has("default") || call.body.attributes.has(name)) continue;
        yield {
          ...rangeOf({ file: call.file, node: headerOf(call.node) }),
          message: `module.${call.name} does not pass "${name}", which ${child.dir} requires.`,
          subject: `module.${call.name}.${name}`,
          within: call.node,
        };
      }
    }
  },
};

/** Provider blocks with settings, in a module that is called. */
export const providerInChild: AuditRule<TerraformModel> = {
  id: "provider-in-child",
  category: "Modules",
  severity: "warning",
  recommended: true,
  summary: "A called module configures a provider.",
  details:
    "Such a module cannot take `count`, `for_each` or `depends_on`, and removing its call strands its resources with no provider to destroy them. A block with only `alias` or `version` configures nothing, and is not reported.",
  hint: "Configure the provider in the root, and hand it down with the call's providers argument.",
  *check(target) {
    const seen = new Set<string>();
    for (const { module, callers } of target.once(auditView).instances) {
      if (callers.length === 0 || seen.has(module.dir)) continue;
      seen.add(module.dir);
      for (const [name, { file, node, body }] of module.providers) {
        const settings = [...body.attributes.keys()].filter((each) => each !== "alias" && each !== "version");
        if (settings.length + body.blocks.length === 0) continue;
        yield {
          ...rangeOf({ file, node: headerOf(node) }),
          message: `The provider ${name} is configured in a module that is called.`,
          subject: `provider.${name}`,
          callers,
          within: node,
        };
      }
    }
  },
};

/** Each call once, where both of its sides are certain. */
function localCalls(target: Target): { call: Declaration; child: Module }[] {
  const certain = (module: Module): boolean =>
    module.complete &&
    module.files.length > 0 &&
    oncePerModule(target.model, module, unloadedFiles).length === 0;
  const calls = new Map<string, { call: Declaration; child: Module }>();
  for (const node of nodesOf(target.once(auditView).top)) {
    for (const { call, child } of node.calls.values()) {
      if (child && certain(node.module) && certain(child.module))
        calls.set(`${node.module.dir}\0${call.name}\0${child.module.dir}`, { call, child: child.module });
    }
  }
  return [...calls.values()];
}
