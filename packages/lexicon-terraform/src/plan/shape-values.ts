import type { DigestOptions, PropertyPath, ValueDigest } from "@chant/core";
import { type JsonValue, REDACTED, valueDigest } from "@chant/core/values";
import { childOf, isOpaque } from "./shape-paths.js";
import { isNamed, type ShapeSecrets } from "./shape-secrets.js";
import { ABSENT, isNothing, type ValueNode } from "./value-tree.js";

/** Stands for any element. Digests below it are told apart by content, since sets reorder. */
const ELEMENT = "*";

/** A wholly known element with more members is bound by its own digest, and not also in pairs. */
const MOST_PAIRED = 12;

interface Place {
  readonly path: PropertyPath;
  readonly secret: boolean;
  readonly inList: boolean;
  /** The paths accept any change here, so what stays as it is needs a digest too. */
  readonly open?: boolean;
}

/**
 * Gathers the digests of one entry or output. Whatever is digested while a value is partly unknown is
 * digested again, at the same path, once more of it is known.
 */
export class ValueDigests {
  readonly list: ValueDigest[] = [];
  readonly #seen = new Map<string, number>();
  readonly #secrets: ShapeSecrets;
  readonly #options: DigestOptions;
  /** Set for a fresh plan, which is digested where and how the approved one was. */
  readonly #approved: ReadonlyMap<string, ValueDigest> | undefined;
  readonly #comparing: boolean;
  readonly #derived: (path: readonly string[]) => boolean;
  /** Stands for a secret when there is no key. It says that something is set, and nothing of what. */
  readonly #unbound: string | undefined;

  constructor(
    secrets: ShapeSecrets,
    options: DigestOptions,
    approved: readonly ValueDigest[] | undefined,
    derived: (path: readonly string[]) => boolean,
  ) {
    this.#derived = derived;
    this.#secrets = secrets;
    this.#options = options;
    this.#approved = approved && new Map(approved.map((each) => [JSON.stringify(each.path), each]));
    this.#comparing = approved !== undefined;
    this.#unbound = valueDigest({ [REDACTED]: null }, options, false);
  }

  /** Adds a value as a whole. */
  whole(path: PropertyPath, node: ValueNode, secret = false): void {
    this.#add({ path, secret: secret || this.#secrets.within(node), inList: false }, node.value);
  }

  /** Adds the known parts of a value. With `before`, it leaves out the members that stay as they are. */
  parts(path: PropertyPath, node: ValueNode, secret: boolean, before?: ValueNode): void {
    this.#walk({ path, secret, inList: false }, node, before);
  }

  #walk(place: Place, node: ValueNode, before: ValueNode | undefined): void {
    if (node.kind === "unknown" || (node.id === before?.id && !this.#comparing && !place.open)) return;
    const open = place.open === true || (node.hasUnknown && before !== undefined && isOpaque(before, node));
    const whole =
      node.marked || (node.members.size === 0 && node.items.length !== 1) || place.path.at(-1) === ELEMENT;
    if (!node.hasUnknown && (whole || this.#comparing)) {
      this.#add(
        { ...place, secret: place.secret || this.#secrets.within(node) || this.#isDerived(place.path) },
        node.value,
      );
    }
    const below = (step: string | number, secret = false): Place => ({
      path: [...place.path, step],
      secret: place.secret || node.marked || secret,
      inList: place.inList,
      open,
    });
    const [first, second] = node.items;
    if (first) this.#add(below("(length)"), node.items.length);
    if (first && !second)
      this.#walk(below(0), first, before?.items.length === 1 ? before.items[0] : undefined);
    for (const item of second ? node.items : []) {
      const element = { ...below(ELEMENT), inList: true };
      this.#walk(element, item, undefined);
      this.#pairs(element, item);
    }
    if (node.kind !== "object") return;
    const steps = this.#secrets.steps(before ?? ABSENT, node);
    if (before === undefined || open || this.#comparing) {
      const hidden = steps.some(([key, step]) => key !== step);
      this.#add(below("(keys)", hidden), [...node.members.keys()]);
    }
    for (const [key, step] of steps) {
      this.#walk(
        below(step, key !== step || isNamed(node, key)),
        childOf(node, key),
        before && childOf(before, key),
      );
    }
  }

  /** Ties the known members of an element to each other, so that two elements cannot trade them. */
  #pairs(place: Place, element: ValueNode): void {
    const known = [...element.members].filter(([, node]) => !node.hasUnknown && !isNothing(node));
    if (known.length > MOST_PAIRED && !element.hasUnknown && !this.#comparing) return;
    const members = known.map(([key, node]) => ({
      pair: [key, node.value],
      secret:
        place.secret ||
        this.#secrets.holds(key) ||
        isNamed(element, key) ||
        this.#secrets.within(node) ||
        this.#isDerived([...place.path, key]),
    }));
    members.forEach((first, at) => {
      for (const second of members.slice(at + 1)) {
        const secret = first.secret || second.secret;
        this.#add({ ...place, path: [...place.path, "(pair)"], secret }, [first.pair, second.pair]);
      }
    });
  }

  /** Code cannot be matched to one element of a list, so the steps into lists are left out. */
  #isDerived(path: PropertyPath): boolean {
    return (
      !this.#comparing &&
      this.#derived(path.filter((step): step is string => typeof step === "string" && step !== ELEMENT))
    );
  }

  #add({ path, secret, inList }: Place, value: JsonValue): void {
    const plain = (): string | undefined => valueDigest(value, this.#options, false);
    const keyed = secret || this.#comparing ? valueDigest(value, this.#options, true) : undefined;
    const forms = this.#comparing
      ? [plain(), keyed, this.#unbound]
      : [secret ? (keyed ?? this.#unbound) : plain()];
    for (const digest of forms) {
      if (digest === undefined) continue;
      const at = inList ? [...path, this.#occurrence(path, digest)] : path;
      const entry: ValueDigest = { path: at, digest, ...(digest === keyed && { keyed: true }) };
      if (this.#isWanted(entry)) this.list.push(entry);
    }
  }

  #isWanted({ path, digest, keyed }: ValueDigest): boolean {
    if (this.#approved === undefined) return true;
    const wanted = this.#approved.get(JSON.stringify(path));
    if (wanted === undefined) return false;
    return wanted.keyed === keyed && (wanted.digest === this.#unbound) === (digest === this.#unbound);
  }

  #occurrence(path: PropertyPath, digest: string): string {
    const id = JSON.stringify([path, digest]);
    const count = (this.#seen.get(id) ?? 0) + 1;
    this.#seen.set(id, count);
    return `#${digest.slice(-12)}-${count}`;
  }
}
