import type { SecretSet } from "@chant/core";
import { type Expression, referencesIn, type Value, values } from "@chant/hcl";
import type { ModuleStep } from "../../address/index.js";
import type { Located, Resource } from "../../module/module.js";
import type { ModuleNode } from "../../root/root.js";
import type { ProviderSchemas } from "../../schema/schema.js";
import type { Evaluation } from "../../scope/evaluation.js";
import { repetitionOf, SINGLE } from "../../scope/instances.js";
import { type Caller, ModuleInstance } from "../../scope/module-instance.js";
import { hasSecretKey } from "../../scope/references.js";
import type { Bindings, Instance } from "../../scope/scope.js";
import { isSecretText, learn, mapParts, markBySchema, markLike, partOf, SECRET, scrub } from "./masks.js";
import { type Recorded, type RecordedResource, recordKey } from "./recorded.js";

/** What the module instances of one root share. */
interface Records {
  readonly state: Recorded;
  readonly known: SecretSet;
  readonly providers: ProviderSchemas | undefined;
}

/** Attributes that providers fill from an argument, without its marks. */
const COPIES: ReadonlyMap<string | number, string> = new Map([
  ["tags_all", "tags"],
  ["output", "input"],
  ["effective_labels", "labels"],
  ["terraform_labels", "labels"],
]);

/** A module instance in which resources have the values that a state records, less their secrets. */
export class RecordedScope extends ModuleInstance {
  readonly #records: Records;
  readonly #steps: readonly ModuleStep[];
  readonly #children = new Map<string, Map<Instance, RecordedScope>>();

  constructor(
    records: Records,
    run: Evaluation,
    node: ModuleNode,
    caller?: Caller & { parent: RecordedScope },
  ) {
    super(run, node, caller);
    this.#records = records;
    const key = caller?.instance.key;
    const keyed = key === undefined ? {} : { key: typeof key === "number" ? BigInt(key) : key };
    this.#steps = caller ? [...caller.parent.#steps, { name: caller.call.name, ...keyed }] : [];
  }

  override childOf(name: string, instance: Instance): RecordedScope | undefined {
    const resolved = this.node.calls.get(name);
    if (!resolved?.child) return undefined;
    const made = this.#children.get(name) ?? new Map<Instance, RecordedScope>();
    const caller = { parent: this, call: resolved.call, instance };
    const child = made.get(instance) ?? new RecordedScope(this.#records, this.run, resolved.child, caller);
    this.#children.set(name, made.set(instance, child));
    return child;
  }

  override evaluate(at: Located<Expression>, bindings: Bindings = new Map()): Value {
    const used = new Set<string>();
    for (const { root, steps } of referencesIn(at.node)) {
      if (bindings.has(root) || root === "ephemeral") continue;
      const names = steps.slice(0, root === "data" ? 2 : 1).map((step) => ("name" in step ? step.name : ""));
      const address = [root, ...names].join(".");
      if (this.node.module.resources.has(address)) used.add(address);
    }
    if (used.size === 0) return super.evaluate(at, bindings);
    const entries = [...used].map((address) => [address.split("."), this.resource(address)] as const);
    return super.evaluate(at, new Map([...nest(entries), ...bindings]));
  }

  /** What a reference to a resource gives: one object, or a collection of them. */
  resource(address: string): Value {
    const declared = this.node.module.resources.get(address);
    const instances = this.recorded(address);
    const repetition = declared && repetitionOf(declared);
    const absent = values.unknown(`${address} is not in the state`);
    if (instances.length === 0) {
      const none = declared && repetition && this.instances(declared).length === 0;
      return !none ? absent : repetition === "count" ? values.tuple([]) : values.object([]);
    }
    // The engines take no key and the index 0 for the same instance.
    const byKey = new Map(instances.map(({ key, value }) => [key ?? 0, value]));
    if (!repetition) return byKey.get(0) ?? absent;
    if (repetition === "count") return values.tuple(instances.map((_, index) => byKey.get(index) ?? absent));
    const hidden =
      this.instances(declared).some(hasSecretKey) ||
      instances.some(({ key }) => isSecretText(String(key), this.#records.known));
    return hidden ? SECRET : values.object([...byKey].map(([key, value]) => [String(key), value]));
  }

  /** The recorded instances of a resource of this module. */
  recorded(address: string): RecordedResource["instances"] {
    const record = this.#records.state.resources.get(recordKey(this.#steps, address));
    const declared = this.node.module.resources.get(address);
    if (!record || !declared) return [];
    const all = this.remember(SINGLE, `state of ${address}`, declared, () => {
      const configured = new Map(this.instances(declared).map((each) => [each.key, each]));
      return values.tuple(
        record.instances.map(({ key, value }) =>
          this.#masked(record, declared, configured.get(key) ?? this.anyInstance(declared), value),
        ),
      );
    });
    return record.instances.map(({ key }, index) => ({ key, value: partOf(all, index) ?? all }));
  }

  #masked(record: RecordedResource, declared: Resource, instance: Instance, stored: Value): Value {
    const { known, providers } = this.#records;
    const schema = providers?.of(record.provider)?.type(declared.mode, declared.type);
    const marked = markLike(
      markBySchema(stored, schema),
      this.evaluateBody(declared.body, instance.bindings),
    );
    const value = mapParts(marked, (part, name) => {
      const source = COPIES.get(name);
      return source === undefined ? part : markLike(part, partOf(marked, source));
    });
    learn(value, known);
    return scrub(value, known);
  }
}

function nest(entries: readonly (readonly [readonly string[], Value])[]): Map<string, Value> {
  const result = new Map<string, Value>();
  for (const [[head = "", ...rest], value] of entries) {
    if (result.has(head)) continue;
    const below = entries
      .filter(([path]) => path[0] === head)
      .map(([path, item]) => [path.slice(1), item] as const);
    result.set(head, rest.length === 0 ? value : values.object(nest(below)));
  }
  return result;
}
