/** How long something is worth keeping. A root is seldom wanted again, and a called module often. */
export type Retention = "brief" | "lasting";

/**
 * How many characters of source keep their trees in memory. A tree is some 25 times its text, and the heap
 * grows to several times what is live, so a sweep over many roots must not pass through the larger store.
 * The brief one is so small that its trees are collected while young, which costs next to nothing.
 */
const LIMITS: Readonly<Record<Retention, number>> = { brief: 20_000, lasting: 3_000_000 };

interface Entry<Value> {
  readonly value: Value;
  readonly weight: number;
}

/** Keeps what was used lately, within a total weight for each retention. */
export class RecentCache<Value> {
  readonly #stores: Readonly<Record<Retention, Generations<Value>>>;

  constructor(limits: Readonly<Record<Retention, number>> = LIMITS) {
    this.#stores = { brief: new Generations(limits.brief), lasting: new Generations(limits.lasting) };
  }

  /** The value under a key, from `make` if it is not held. */
  get(key: string, retention: Retention, make: () => Entry<Value>): Value {
    const entry = this.#stores.lasting.find(key) ?? this.#stores.brief.find(key) ?? make();
    this.#stores[retention].keep(key, entry);
    return entry.value;
  }
}

/** When the young generation fills, the old one is dropped whole, so nothing is done for each eviction. */
class Generations<Value> {
  readonly #limit: number;
  #young = new Map<string, Entry<Value>>();
  #old = new Map<string, Entry<Value>>();
  #weight = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  find(key: string): Entry<Value> | undefined {
    return this.#young.get(key) ?? this.#old.get(key);
  }

  keep(key: string, entry: Entry<Value>): void {
    if (this.#young.has(key)) return;
    if (this.#weight + entry.weight > this.#limit / 2) {
      this.#old = this.#young;
      this.#young = new Map();
      this.#weight = 0;
    }
    this.#young.set(key, entry);
    this.#weight += entry.weight;
  }
}
