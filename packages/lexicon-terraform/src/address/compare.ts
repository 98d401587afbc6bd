import type { Address, InstanceKey, ResourceName } from "./address.js";

/**
 * Whether `inner` is `outer` or lies in it, by the rules of `-target`. In a target, only a last module
 * step without a key stands for every instance. In a configuration address, every step does.
 */
export function contains(outer: Address, inner: Address): boolean {
  const anyInstance = outer.kind === "config-module" || outer.kind === "config-resource";
  const wildcard = outer.kind === "module-instance" ? outer.module.length - 1 : -1;
  const onPath = outer.module.every(({ name, key }, i) => {
    const step = inner.module[i];
    return step?.name === name && (step.key === key || anyInstance || (i === wildcard && key === undefined));
  });
  if (!onPath || !("type" in outer)) return onPath;
  if (!("type" in inner) || inner.module.length !== outer.module.length) return false;
  if (compareResources(outer, inner) !== 0) return false;
  return (
    outer.kind !== "resource-instance" || (inner.kind === "resource-instance" && inner.key === outer.key)
  );
}

/** Whether two addresses are of the same kind and name the same thing. */
export function equalAddresses(a: Address, b: Address): boolean {
  return compareAddresses(a, b) === 0;
}

const KINDS: readonly Address["kind"][] = [
  "config-module",
  "module-instance",
  "config-resource",
  "resource",
  "resource-instance",
];

/**
 * A total order that does not depend on the locale: a module, its resources, then its child modules.
 * Among keys, none comes first, then numbers in numeric order, then strings.
 */
export function compareAddresses(a: Address, b: Address): number {
  for (const [i, step] of a.module.entries()) {
    const other = b.module[i];
    if (other === undefined) return 1;
    const result = order(step.name, other.name) || compareKeys(step.key, other.key);
    if (result !== 0) return result;
  }
  return (
    order(a.module.length, b.module.length) ||
    ("type" in a && "type" in b ? compareResources(a, b) : 0) ||
    order(KINDS.indexOf(a.kind), KINDS.indexOf(b.kind)) ||
    (a.kind === "resource-instance" && b.kind === "resource-instance" ? compareKeys(a.key, b.key) : 0)
  );
}

function compareResources(a: ResourceName, b: ResourceName): number {
  return order(a.mode, b.mode) || order(a.type, b.type) || order(a.name, b.name);
}

function compareKeys(a: InstanceKey | undefined, b: InstanceKey | undefined): number {
  if (a === undefined || b === undefined) return Number(a !== undefined) - Number(b !== undefined);
  if (typeof a !== typeof b) return typeof a === "bigint" ? -1 : 1;
  return order(a, b);
}

function order<T extends string | number | bigint>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
