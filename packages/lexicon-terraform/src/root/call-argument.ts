import { memoryHost } from "@chant/core";
import { convert, types } from "@chant/hcl";
import type { FileUse } from "../functions/files.js";
import type { Declaration, Module } from "../module/module.js";
import { Evaluation, type Origin } from "../scope/evaluation.js";
import { ModuleInstance } from "../scope/module-instance.js";
import { bareRoot } from "../scope/open-scope.js";
import type { ModuleNode } from "./root.js";

/** A module, with the call that gives it its variables. */
export interface CallScope {
  readonly module: Module;
  readonly caller?: { readonly call: Declaration; readonly scope: CallScope };
  /** Of a root module. Without it, variables have only their defaults and no file can be read. */
  readonly origin?: Origin;
}

/** The text of an argument, or why it is not known. */
type CallArgument = { readonly text: string } | { readonly unknown: string };

const MAX_LENGTH = 4096;

/**
 * The `source` or `version` of a call, undefined if it has none. It is evaluated as `init` does, before
 * there are instances, resources or outputs. The files that this takes are added to `uses`.
 */
export function callArgument(
  scope: CallScope,
  call: Declaration,
  name: "source" | "version",
  uses: FileUse[] = [],
): CallArgument | undefined {
  const written = call.body.attributes.get(name);
  if (!written) return undefined;
  const node = written.node.value;
  if (node.kind === "string") return { text: node.value };
  if (node.kind === "number") return { text: node.text };

  const value = earlyScope(scope, uses).evaluate({ file: written.file, node });
  if (value.kind === "null") return undefined;
  if (value.kind === "unknown") return { unknown: value.reason };
  if (value.sensitive) return { unknown: "it is sensitive" };
  const text = convert(value, types.string);
  if (!text.ok || text.value.kind !== "string") return { unknown: "it is not a string" };
  return text.value.value.length > MAX_LENGTH ? { unknown: "it is too long" } : { text: text.value.value };
}

function earlyScope({ module, caller, origin }: CallScope, uses: FileUse[]): ModuleInstance {
  const parent = caller && earlyScope(caller.scope, uses);
  const path = parent ? [...parent.node.path, caller.call.name] : [];
  const node: ModuleNode = { path, module, calls: new Map() };
  if (parent) {
    const { call } = caller;
    return new ModuleInstance(parent.run, node, { parent, call, instance: parent.anyInstance(call) });
  }
  const { project, root, options } = origin ?? {
    project: { host: memoryHost({}), context: { env: {} } },
    root: bareRoot(module.dir, module.engine),
    options: {},
  };
  const onFileUse = (use: FileUse): void => void uses.push(use);
  const run = new Evaluation({
    project,
    root,
    options: { variables: options.variables ?? "given", onFileUse },
    early: true,
  });
  return new ModuleInstance(run, node);
}
