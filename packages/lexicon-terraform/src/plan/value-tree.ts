import { isJsonObject, type JsonValue } from "@chant/core";
import { entriesOf, isJsonList, itemsOf, member } from "./json-access.js";
import type { Mask } from "./plan.js";

/** A value joined with its masks, so that marks stay with an element wherever it moves. */
export interface ValueNode {
  /** `absent` is a key or element that one side does not have. */
  readonly kind: "absent" | "unknown" | "scalar" | "list" | "object";
  /** Null when absent or unknown. */
  readonly value: JsonValue;
  /** The engine marked this node, or one above it, as sensitive. */
  readonly marked: boolean;
  readonly hasUnknown: boolean;
  /** Equal for equal values of one builder. An unknown equals nothing. */
  readonly id: number;
  /** Like `id`, but blind to null against `""`, `[]` and `{}`. */
  readonly looseId: number;
  readonly items: readonly ValueNode[];
  readonly members: ReadonlyMap<string, ValueNode>;
}

const LEAF = { value: null, marked: false, hasUnknown: false, items: [], members: new Map() } as const;
const EMPTY_ID = -1;

/** What a side has where it has nothing. */
export const ABSENT: ValueNode = { ...LEAF, kind: "absent", id: -2, looseId: -2 };

/** Builds nodes that can be compared with each other in constant time. */
export class ValueTreeBuilder {
  readonly #ids = new Map<string, number>();

  /** `sensitive` takes every mask that describes the value. */
  build(value: JsonValue, sensitive: readonly Mask[], unknown?: Mask): ValueNode {
    const marked = sensitive.includes(true);
    if (unknown === true) {
      const id = this.#id(`?${this.#ids.size}`);
      return {
        ...LEAF,
        kind: "unknown",
        marked: sensitive.some(marksAny),
        hasUnknown: true,
        id,
        looseId: id,
      };
    }
    const child = (step: string | number): ValueNode =>
      this.build(
        member(value, step) ?? null,
        marked ? sensitive : sensitive.map((mask) => member(mask, step)),
        member(unknown, step),
      );
    if (isJsonList(value)) {
      const length = Math.max(value.length, itemsOf(unknown).length);
      const items = Array.from({ length }, (_, index) => child(index));
      return { ...LEAF, kind: "list", value, marked, items, ...this.#summary("[", items) };
    }
    if (isJsonObject(value)) {
      // An unknown member is missing from the value, and named only by the mask.
      const unknownKeys = entriesOf(unknown).flatMap(([key, mask]) => (mask === true ? [key] : []));
      const keys = [...new Set([...Object.keys(value), ...unknownKeys])].sort();
      const members = new Map(keys.map((key) => [key, child(key)]));
      const summary = this.#summary(`{${this.#id(JSON.stringify(keys))}:`, [...members.values()]);
      return { ...LEAF, kind: "object", value, marked, members, ...summary };
    }
    const id = this.#id(typeof value === "string" ? `"${value}` : `=${String(value)}`);
    return {
      ...LEAF,
      kind: "scalar",
      value,
      marked,
      id,
      looseId: value === null || value === "" ? EMPTY_ID : id,
    };
  }

  #summary(lead: string, children: readonly ValueNode[]): Pick<ValueNode, "id" | "looseId" | "hasUnknown"> {
    return {
      id: this.#id(lead + children.map((node) => node.id).join()),
      looseId:
        children.length === 0 ? EMPTY_ID : this.#id(lead + children.map((node) => node.looseId).join()),
      hasUnknown: children.some((node) => node.hasUnknown),
    };
  }

  #id(key: string): number {
    const id = this.#ids.get(key) ?? this.#ids.size;
    this.#ids.set(key, id);
    return id;
  }
}

function marksAny(mask: Mask): boolean {
  return (
    mask === true || itemsOf(mask).some(marksAny) || entriesOf(mask).some(([, inner]) => marksAny(inner))
  );
}

/** Whether a node is null or absent. */
export function isNothing(node: ValueNode): boolean {
  return node.kind !== "unknown" && node.value === null;
}
