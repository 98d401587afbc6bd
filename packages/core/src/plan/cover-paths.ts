import type { PropertyPath, ValueDigest } from "./shape.js";

interface Node<T> {
  item?: T;
  below?: Map<string | number, Node<T>>;
}

/** Finds items by path, step by step, in time that depends on that path alone. */
export class PathIndex<T extends { readonly path: PropertyPath }> {
  readonly #root: Node<T> = {};

  constructor(items: readonly T[]) {
    for (const item of items) {
      let node = this.#root;
      for (const step of item.path) {
        node.below ??= new Map();
        const next = node.below.get(step) ?? {};
        node.below.set(step, next);
        node = next;
      }
      node.item = item;
    }
  }

  at(path: PropertyPath): T | undefined {
    return this.#node(path)?.item;
  }

  /** Whether an item is at this path or above it. */
  holds(path: PropertyPath): boolean {
    let node: Node<T> | undefined = this.#root;
    for (const step of path) {
      if (!node || node.item) break;
      node = node.below?.get(step);
    }
    return node?.item !== undefined;
  }

  /** Whether an item is at this path, above it or below it. */
  touches(path: PropertyPath): boolean {
    return this.holds(path) || this.#node(path)?.below !== undefined;
  }

  #node(path: PropertyPath): Node<T> | undefined {
    let node: Node<T> | undefined = this.#root;
    for (const step of path) node = node?.below?.get(step);
    return node;
  }
}

/** A path as people write it, such as `ingress[0].port`. */
export function pathText(path: PropertyPath): string {
  const steps = path.map((step, at) =>
    typeof step === "string" && /^[\p{L}_][\p{L}\d_-]*$/u.test(step)
      ? `${at > 0 ? "." : ""}${step}`
      : `[${JSON.stringify(step)}]`,
  );
  return steps.join("") || "the value";
}

/** Where the digests of two plans need not match. */
export interface ValueLeeway {
  mayBeAbsent(path: PropertyPath): boolean;
  mayBeNew(path: PropertyPath): boolean;
}

/** How fresh values differ from the approved ones. An approval without digests binds no value. */
export function* valueReasons(
  approved: readonly ValueDigest[] | undefined,
  fresh: readonly ValueDigest[] = [],
  leeway: ValueLeeway,
): Generator<string> {
  if (!approved) return;
  const [before, now] = [new PathIndex(approved), new PathIndex(fresh)];
  // The digests of a list's elements share their words.
  const reasons = new Set<string>();
  for (const { path, digest, keyed } of approved) {
    const found = now.at(path);
    if (found) {
      if (found.keyed !== keyed) reasons.add(`${subjectOf(path)} is ${keyed ? "no longer" : "now"} a secret`);
      else if (found.digest !== digest) reasons.add(`${subjectOf(path)} is not what was approved`);
    } else if (!leeway.mayBeAbsent(path)) {
      // An element's digest is found by its content, so one that changed is missing too.
      const now = isOccurrence(path.at(-1)) ? "different, unknown or absent" : "unknown or absent";
      reasons.add(`${subjectOf(path)} was known at review, and is now ${now}`);
    }
  }
  for (const { path, keyed } of fresh) {
    // An approval that was made without the key has no digests of secrets.
    if (!keyed && !before.at(path) && !leeway.mayBeNew(path)) {
      reasons.add(`${subjectOf(path)} is set, which was not approved`);
    }
  }
  yield* reasons;
}

/** Last steps that name a fact about a value, and not a part of it. */
const FACTS: ReadonlyMap<unknown, string> = new Map([
  ["(keys)", "the set of keys of"],
  ["(length)", "the length of"],
  ["(pair)", "a combination of values in"],
]);

/** What a digest is of, in words. Its path may hold steps that are in nobody's code. */
function subjectOf(digestPath: PropertyPath): string {
  const path = isOccurrence(digestPath.at(-1)) ? digestPath.slice(0, -1) : digestPath;
  const fact = FACTS.get(path.at(-1));
  const text = pathText(fact ? path.slice(0, -1) : path).replaceAll('["*"]', "[*]");
  return fact ? `${fact} ${text}` : text.replace(/^\["\(([a-z ]+)\)"\]$/, "the $1");
}

function isOccurrence(step: string | number | undefined): boolean {
  return typeof step === "string" && /^#[\w-]{12}-\d+$/.test(step);
}
