import type { Block, Expression } from "@chant/hcl";
import type { InstanceKey, ModuleStep, ResourceInstance } from "../address/index.js";
import type { ModuleNode } from "../root/root.js";
import { literalOf, traversalOf } from "./literals.js";

/** An address below one module: calls, then perhaps a resource, each with a key or none. */
interface Endpoint {
  readonly module: readonly ModuleStep[];
  readonly resource?: { readonly type: string; readonly name: string; readonly key?: InstanceKey };
}

/** Where the `moved` blocks of the modules on its path take a recorded instance. */
export function afterMoves(top: ModuleNode, start: ResourceInstance): ResourceInstance {
  const used = new Set<Block>();
  let address = start;
  for (let moving = true; moving; ) {
    moving = false;
    for (const [depth, block] of blocksAlong(top, address, "moved")) {
      const moved = used.has(block)
        ? undefined
        : move(address, depth, endpoint(block, "from"), endpoint(block, "to"));
      if (moved === undefined) continue;
      used.add(block);
      address = moved;
      moving = true;
      break;
    }
  }
  return address;
}

/** What a `removed` block says will become of a recorded instance, if one names it. */
export function removalOf(top: ModuleNode, address: ResourceInstance): "forget" | "delete" | undefined {
  for (const [depth, block] of blocksAlong(top, address, "removed")) {
    const from = endpoint(block, "from");
    const below = address.module.slice(depth);
    if (from === undefined || !from.module.every(({ name }, at) => below[at]?.name === name)) continue;
    if (
      from.resource !== undefined &&
      (below.length !== from.module.length || !isNamed(address, from.resource))
    )
      continue;
    const lifecycle = block.body.blocks.find(({ type }) => type === "lifecycle");
    const destroy = literalOf(lifecycle?.body.attributes.find(({ name }) => name === "destroy")?.value);
    // Without the argument the engines differ.
    return (destroy ?? top.module.engine === "terraform") === true ? "delete" : "forget";
  }
  return undefined;
}

function* blocksAlong(top: ModuleNode, address: ResourceInstance, type: string): Generator<[number, Block]> {
  let node: ModuleNode | undefined = top;
  for (let depth = 0; node !== undefined; depth++) {
    for (const { node: block } of node.module.otherBlocks) if (block.type === type) yield [depth, block];
    const step = address.module[depth];
    node = step && node.calls.get(step.name)?.child;
  }
}

function move(
  address: ResourceInstance,
  depth: number,
  from?: Endpoint,
  to?: Endpoint,
): ResourceInstance | undefined {
  if (from === undefined || to === undefined) return undefined;
  const below = address.module.slice(depth);
  const above = address.module.slice(0, depth);
  const last = (point: Endpoint): { readonly key?: InstanceKey } | undefined =>
    point.resource ?? point.module.at(-1);
  // With no key at either end, all instances move and keep their keys.
  const whole = last(from)?.key === undefined && last(to)?.key === undefined;
  const matches = (step: ModuleStep, at: number): boolean =>
    below[at]?.name === step.name && (below[at]?.key === step.key || (whole && step === last(from)));
  if (!from.module.every(matches)) return undefined;

  if (from.resource === undefined || to.resource === undefined) {
    const kept = below[from.module.length - 1];
    const steps = to.module.map((step) => (whole && step === last(to) ? { ...kept, name: step.name } : step));
    return { ...address, module: [...above, ...steps, ...below.slice(from.module.length)] };
  }
  if (below.length !== from.module.length || !isNamed(address, from.resource)) return undefined;
  if (!whole && address.key !== from.resource.key) return undefined;
  return {
    ...address,
    ...to.resource,
    key: whole ? address.key : to.resource.key,
    module: [...above, ...to.module],
  };
}

function isNamed(
  address: ResourceInstance,
  resource: { readonly type: string; readonly name: string },
): boolean {
  return address.type === resource.type && address.name === resource.name;
}

function endpoint(block: Block, argument: string): Endpoint | undefined {
  const value = block.body.attributes.find(({ name }) => name === argument)?.value;
  if (value === undefined || traversalOf(value) === undefined) return undefined;
  const steps = keyedNames(value);
  const module: ModuleStep[] = [];
  while (steps[0]?.name === "module" && steps[1] !== undefined) module.push(...steps.splice(0, 2).slice(1));
  const [type, name] = steps;
  if (type === undefined) return { module };
  return name === undefined || steps.length > 2
    ? undefined
    : { module, resource: { type: type.name, ...name } };
}

function keyedNames(expression: Expression): ModuleStep[] {
  if (expression.kind === "variable") return [{ name: expression.name }];
  if (expression.kind === "attribute") return [...keyedNames(expression.target), { name: expression.name }];
  if (expression.kind !== "index") return [];
  const steps = keyedNames(expression.target);
  const key = literalOf(expression.key);
  const typed = typeof key === "string" ? key : BigInt(Math.trunc(Number(key)));
  return steps.map((step) => (step === steps.at(-1) ? { ...step, key: typed } : step));
}
