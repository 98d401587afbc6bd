import type { InstanceKey } from "../address/index.js";
import type { Declaration, Resource } from "../module/module.js";
import { literalOf } from "./literals.js";

/** A larger `count` is treated as unknown, and not spelled out. */
const MAX_COUNT = 10_000;

/** The instances that a block has. `keys` is undefined when only an evaluation could tell. */
export interface Repetition {
  /** The `typeof` of its keys. */
  readonly kind: "undefined" | "bigint" | "string";
  readonly keys: ReadonlySet<InstanceKey | undefined> | undefined;
}

/** Reads `count` and `for_each` as far as they are written out. */
export function repetitionOf(block: Declaration | Resource): Repetition {
  const { body } = block;
  const count = body.attributes.get("count")?.node.value;
  if (count !== undefined) {
    const length = literalOf(count);
    const known = typeof length === "number" && length <= MAX_COUNT;
    return {
      kind: "bigint",
      keys: known ? new Set(Array.from({ length }, (_, at) => BigInt(at))) : undefined,
    };
  }
  const each = body.attributes.get("for_each")?.node.value;
  if (each === undefined) {
    // OpenTofu's `enabled` can switch the one instance off.
    const switched =
      "lifecycle" in block
        ? block.lifecycle.attributes.has("enabled")
        : body.blocks.some(({ node }) => node.body.attributes.some(({ name }) => name === "enabled"));
    return { kind: "undefined", keys: switched ? undefined : new Set([undefined]) };
  }
  const set = each.kind === "call" && each.name === "toset" ? each.args[0] : undefined;
  const written =
    each.kind === "object" ? each.items.map(({ key }) => key) : set?.kind === "tuple" ? set.items : undefined;
  const keys = written?.map(literalOf);
  return { kind: "string", keys: keys?.every((key) => typeof key === "string") ? new Set(keys) : undefined };
}
