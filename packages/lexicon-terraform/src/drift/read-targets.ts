import { hasErrors, isJsonObject, type JsonObject, type JsonValue } from "@chant/core";
import { configAddressOf, contains, parseTarget, type Target } from "../address/index.js";
import type { ModuleNode, RootTree } from "../root/root.js";

/** What is wrong with a `--resource` address. */
export function checkTarget(address: string): string | undefined {
  const parsed = parseTarget(address);
  return parsed.ok ? undefined : [parsed.error.message, parsed.error.hint].filter(Boolean).join(" ");
}

/**
 * False only when no target can match anything in a plan of the root: neither a declaration nor a
 * resource that is left in the state. Keys are ignored, since only a plan knows them.
 */
export function mayMatch(targets: readonly string[], tree: RootTree, state: JsonObject): boolean {
  if (targets.length === 0 || hasErrors(tree.diagnostics)) return true;
  const stored = Array.isArray(state.resources) ? state.resources.map(storedAddress) : [];
  return targets.some((text) => {
    const target = parseTarget(text);
    if (!target.ok || mayBeDeclared(target.value, tree.top)) return true;
    const block = configAddressOf(target.value);
    return stored.some((each) => each === undefined || contains(block, configAddressOf(each)));
  });
}

function mayBeDeclared(target: Target, top: ModuleNode): boolean {
  let node = top;
  for (const { name } of target.module) {
    if (hasMoves(node)) return true;
    const call = node.calls.get(name);
    if (call?.child === undefined) return call !== undefined;
    node = call.child;
  }
  if (target.kind === "module-instance" || hasMoves(node)) return true;
  return node.module.resources.has(
    `${target.mode === "managed" ? "" : `${target.mode}.`}${target.type}.${target.name}`,
  );
}

/** A move can give a stored resource an address that nothing declares. */
function hasMoves({ module }: ModuleNode): boolean {
  return module.otherBlocks.some(({ node }) => node.type === "moved");
}

function storedAddress(resource: JsonValue): Target | undefined {
  if (!isJsonObject(resource)) return undefined;
  const steps = [
    resource.module,
    resource.mode === "data" ? "data" : undefined,
    resource.type,
    resource.name,
  ];
  const parsed = parseTarget(steps.filter(Boolean).join("."));
  return parsed.ok ? parsed.value : undefined;
}
