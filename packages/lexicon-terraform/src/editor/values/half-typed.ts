import type { SecretSet } from "@chant/core";
import { type PlacedModule, placeModules } from "../../build/placed-module.js";
import { argument, type SecretFlow } from "../../build/secret-flow.js";
import { findSecrets } from "../../build/secrets.js";
import type { Declaration, Module } from "../../module/module.js";
import type { ModuleNode } from "../../root/root.js";

/**
 * The secrets of a tree that is being typed. `build` hides every variable and output of a module with a syntax
 * error, since one may have lost its `sensitive = true`. Here that would hide them at nearly every keystroke,
 * so only those that an error can have touched are hidden.
 */
export function secretsWhileTyping(
  top: ModuleNode,
  known: SecretSet,
): { flow: SecretFlow; places: PlacedModule[] } {
  const doubtful = new Set<Declaration>();
  const excused = (node: ModuleNode): ModuleNode => {
    const touched = node.module.complete ? undefined : touchedIn(node.module);
    for (const each of touched ?? []) doubtful.add(each);
    return {
      path: node.path,
      module: touched ? { ...node.module, complete: true } : node.module,
      calls: new Map(
        [...node.calls].map(([name, call]) => [name, { ...call, child: call.child && excused(call.child) }]),
      ),
    };
  };
  const places = placeModules(excused(top));
  const flow = findSecrets(places, known);
  for (const declaration of doubtful) flow.hide(argument(declaration.body, "value") ?? declaration);
  return { flow, places };
}

/** The variables and outputs that an error is in, or follows. Undefined when an error may be about any. */
function touchedIn(module: Module): Declaration[] | undefined {
  const guarded = [...module.variables.values(), ...module.outputs.values()];
  const all = [...guarded, ...module.locals.values(), ...module.resources.values(), ...module.calls.values()];
  const touched: Declaration[] = [];
  const errors = module.diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length === 0) return undefined;
  for (const { file, line } of errors) {
    const source = module.files.find(({ path }) => path === file);
    if (!source || line === undefined || /(?:^|[/_])override\.|\.json$/.test(source.path)) return undefined;
    const end = source.text.split("\n", line).join("\n").length;
    const before = all.filter((each) => each.file.path === file && each.node.start <= end);
    const last = before.reduce((start, { node }) => Math.max(start, node.start), -1);
    touched.push(...guarded.filter((each) => each.file.path === file && each.node.start === last));
  }
  return touched;
}
