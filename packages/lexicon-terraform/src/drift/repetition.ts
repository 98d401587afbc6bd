import type { InstanceKey, ModuleStep } from "../address/index.js";
import type { Declaration } from "../module/module.js";
import { repetitionOf } from "../scope/instances.js";
import type { ModuleScope } from "../scope/scope.js";

/** The instances that a block has. `keys` is undefined when only a plan could tell. */
interface Repetition {
  /** The `typeof` of its keys. */
  readonly kind: "undefined" | "bigint" | "string";
  readonly keys: ReadonlySet<InstanceKey | undefined> | undefined;
}

/** Evaluates `count`, `for_each` and `enabled`, in each instance of each module. */
export class Repetitions {
  readonly #known = new Map<ModuleScope, Map<Declaration, Repetition>>();

  of(scope: ModuleScope, block: Declaration): Repetition {
    const known = this.#known.get(scope) ?? new Map<Declaration, Repetition>();
    const repetition = known.get(block) ?? evaluated(scope, block);
    this.#known.set(scope, known.set(block, repetition));
    return repetition;
  }
}

/** The scope of one instance of a call, or one that stands for any. Undefined where descent stopped. */
export function childScope(scope: ModuleScope, { name, key }: ModuleStep): ModuleScope | undefined {
  const call = scope.node.calls.get(name)?.call;
  if (call === undefined) return undefined;
  const wanted = typeof key === "bigint" ? Number(key) : key;
  const at = scope.instances(call).findIndex((each) => each.unknown === undefined && each.key === wanted);
  return scope.children(name)[at] ?? scope.anyChild(name);
}

function evaluated(scope: ModuleScope, block: Declaration): Repetition {
  const kind = ({ count: "bigint", for_each: "string", once: "undefined" } as const)[
    repetitionOf(block) ?? "once"
  ];
  const instances = scope.instances(block);
  // The engines refuse sensitive keys. Here they would be printed.
  const unknown = instances.some(({ unknown, bindings }) => {
    const each = bindings.get("each");
    return unknown !== undefined || (each?.kind === "object" && each.entries.get("key")?.sensitive);
  });
  const keys = instances.map(({ key }) => (typeof key === "number" ? BigInt(key) : key));
  return { kind, keys: unknown ? undefined : new Set(keys) };
}
