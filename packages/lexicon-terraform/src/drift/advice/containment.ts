import { contains, parseConfigAddress, parseResourceInstance, parseTarget } from "../../address/index.js";

/** An address with no key covers every instance at every step. One with keys goes by the rules of `-target`. */
export function containsAddress(outer: string, inner: string): boolean {
  const block = parseConfigAddress(outer);
  const rule = block.ok ? block : parseTarget(outer);
  if (!rule.ok) return false;
  const found = parseResourceInstance(inner);
  return found.ok && contains(rule.value, found.value);
}
