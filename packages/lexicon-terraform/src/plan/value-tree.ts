import { isJsonObject, type JsonValue } from "@chant/core/values";
import { entriesOf, isJsonList, itemsOf, member } from "./json-access.js";
import { documentIn, isPolicy, isPolicySet } from "./json-document.js";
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
  /** Like `id`, but blind to null against `""`, `[]` and `{}`, and to how a JSON document is spelled. */
  readonly looseId: number;
  readonly items: readonly ValueNode[];
  readonly members: ReadonlyMap<string, ValueNode>;
  /** What a string of JSON holds. */
  readonly document?: ValueNode;
  /** Set on a list whose order means nothing. Elements that agree in `keys` are one element, edited. */
  readonly set?: { readonly keys: readonly string[] };
}

type Summary = Pick<ValueNode, "id" | "looseId" | "hasUnknown">;

const LEAF = { value: null, marked: false, hasUnknown: false, items: [], members: new Map() } as const;
const EMPTY_ID = -1;

/** What a side has where it has nothing. */
export const ABSENT: ValueNode = { ...LEAF, kind: "absent", id: -2, looseId: -2 };

/** Builds nodes that can be compared with each other in constant time. */
export class ValueTreeBuilder {
  readonly #ids = new Map<string, number>();
  readonly #documents = new Map<string, ValueNode | undefined>();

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
      return { ...LEAF, kind: "object", value, marked, members, ...this.#objectSummary(members) };
    }
    const document = typeof value === "string" ? this.#documentIn(value) : undefined;
    if (document !== undefined)
      return { ...this.#scalar(value, marked, this.#id(`j${document.id}`)), document };
    return this.#scalar(value, marked, value === null || value === "" ? EMPTY_ID : undefined);
  }

  /** A list of nodes, marked as `like` is. With `set`, their order does not count. */
  list(like: ValueNode, items: readonly ValueNode[], set?: ValueNode["set"]): ValueNode {
    const value = items.map((item) => item.value);
    const summary = this.#summary("[", items, set !== undefined);
    return { ...LEAF, kind: "list", value, marked: like.marked, items, ...summary, ...(set && { set }) };
  }

  /** An object with other nodes for some of its members. */
  withMembers(object: ValueNode, changed: ReadonlyMap<string, ValueNode>): ValueNode {
    if (object.kind !== "object" || changed.size === 0) return object;
    const members = new Map([...object.members].map(([key, node]) => [key, changed.get(key) ?? node]));
    const value = Object.fromEntries([...members].map(([key, node]) => [key, node.value]));
    return { ...object, value, members, ...this.#objectSummary(members) };
  }

  #documentIn(text: string): ValueNode | undefined {
    if (!/^\s*[[{]/.test(text)) return undefined;
    if (this.#documents.has(text)) return this.#documents.get(text);
    const value = documentIn(text);
    const node =
      value === undefined ? undefined : this.#documentPart(value, isPolicy(value) ? [] : undefined);
    this.#documents.set(text, node);
    return node;
  }

  /** In a document, null and empty differ. `keys` lead to the value in a policy, and are undefined elsewhere. */
  #documentPart(value: JsonValue, keys: readonly string[] | undefined, isElement = false): ValueNode {
    let node: ValueNode;
    if (keys !== undefined && !isElement && isPolicySet(keys)) {
      const items = (isJsonList(value) ? value : [value]).map((item) => this.#documentPart(item, keys, true));
      node = { ...this.list(ABSENT, items, { keys: ["Sid", "Effect"] }), value };
    } else if (isJsonList(value)) {
      node = this.list(
        ABSENT,
        value.map((item) => this.#documentPart(item, undefined)),
      );
    } else if (isJsonObject(value)) {
      const part = (key: string): ValueNode => this.#documentPart(value[key] ?? null, keys && [...keys, key]);
      const members = new Map(
        Object.keys(value)
          .sort()
          .map((key) => [key, part(key)]),
      );
      node = { ...LEAF, kind: "object", value, members, ...this.#objectSummary(members) };
    } else node = this.#scalar(value, false);
    return { ...node, looseId: node.id };
  }

  #scalar(value: JsonValue, marked: boolean, looseId?: number): ValueNode {
    const id = this.#id(typeof value === "string" ? `"${value}` : `=${String(value)}`);
    // Most nodes are made here, and a literal is several times cheaper than a spread.
    const { items, members } = LEAF;
    return { kind: "scalar", value, marked, hasUnknown: false, id, looseId: looseId ?? id, items, members };
  }

  #objectSummary(members: ReadonlyMap<string, ValueNode>): Summary {
    return this.#summary(`{${this.#id(JSON.stringify([...members.keys()]))}:`, [...members.values()]);
  }

  #summary(lead: string, children: readonly ValueNode[], unordered = false): Summary {
    const join = (ids: number[]): number =>
      this.#id(lead + (unordered ? ids.sort((a, b) => a - b) : ids).join());
    return {
      id: join(children.map((node) => node.id)),
      looseId: children.length === 0 ? EMPTY_ID : join(children.map((node) => node.looseId)),
      hasUnknown: children.some((node) => node.hasUnknown),
    };
  }

  #id(key: string): number {
    const id = this.#ids.get(key) ?? this.#ids.size;
    this.#ids.set(key, id);
    return id;
  }
}

/** Whether a mask marks anything. */
export function marksAny(mask: Mask): boolean {
  return (
    mask === true || itemsOf(mask).some(marksAny) || entriesOf(mask).some(([, inner]) => marksAny(inner))
  );
}

/** Whether a node is null or absent. */
export function isNothing(node: ValueNode): boolean {
  return node.kind !== "unknown" && node.value === null;
}
