import { isDeepStrictEqual } from "node:util";
import { isChantError, stringifyJson } from "@chant/core";
import type * as z from "zod";
import { backOff } from "../store/backoff.js";
import { StoreError } from "../store/error.js";
import { type Layout, layout } from "../store/layout.js";
import { CORRUPT, parseDocument } from "../store/read.js";
import type { Store, StoredObject } from "../store/store.js";

/** A write is lost only to one that succeeds, so this is far more than any number of rivals needs. */
const ATTEMPTS = 200;

/** A stored JSON document. */
export interface Document<T> {
  readonly key: string;
  readonly schema: z.ZodType<T>;
  /** What to do when it is damaged. */
  readonly fix: string;
  /** Reads it as missing when it is damaged, so that it is rebuilt. */
  readonly mend?: boolean;
}

export function jsonText(value: unknown): string {
  return `${stringifyJson(value)}\n`;
}

/** The conditional writes of one operation on a store. */
export class Writer {
  readonly keys: Layout;
  /** The catalog is read several times, and can be large. */
  readonly #parsed = new Map<string, { readonly bytes: Uint8Array; readonly value: unknown }>();

  constructor(
    readonly store: Store,
    prefix: string | undefined,
  ) {
    this.keys = layout(prefix);
  }

  async read<T>(document: Document<T>): Promise<T | undefined> {
    return this.#parse(document, await this.store.get(document.key));
  }

  #parse<T>({ key, schema, fix, mend }: Document<T>, found: StoredObject | undefined): T | undefined {
    if (found === undefined) return undefined;
    const known = this.#parsed.get(key);
    if (known !== undefined && Buffer.compare(known.bytes, found.bytes) === 0) return known.value as T;
    try {
      const value = parseDocument(key, found.bytes, schema, fix);
      this.#parsed.set(key, { bytes: found.bytes, value });
      return value;
    } catch (error) {
      if (mend && isChantError(error) && error.diagnostics[0]?.code === CORRUPT) return undefined;
      throw error;
    }
  }

  /** Writes an object unless there is one. Gives the one that was there. */
  async create(key: string, content: Uint8Array | string): Promise<Uint8Array | undefined> {
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    if (await this.store.put(key, bytes, { absent: true })) return undefined;
    const found = await this.store.get(key);
    if (found === undefined) throw this.#busy(key);
    return found.bytes;
  }

  /**
   * Brings an object in line with its source, and says whether that took a write.
   *
   * The source is read after the object, so a write cannot replace one made from a newer source. It is
   * read again after the write, since a rival may have changed it and then seen nothing to write.
   */
  async derive<Source>(
    key: string,
    source: () => Promise<Source>,
    render: (source: Source, current: StoredObject | undefined) => Uint8Array | string | undefined,
  ): Promise<boolean> {
    let wrote = false;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const current = await this.store.get(key);
      const from = await source();
      const content = render(from, current);
      const bytes = typeof content === "string" ? Buffer.from(content) : content;
      if (bytes === undefined || (current && Buffer.compare(current.bytes, bytes) === 0)) return wrote;
      if (await this.store.put(key, bytes, current ? { etag: current.etag } : { absent: true })) {
        wrote = true;
        if (isDeepStrictEqual(await source(), from)) return true;
      } else await backOff(attempt, 20, 1000);
    }
    throw this.#busy(key);
  }

  /** Makes an object hold this text. */
  set(key: string, text: string): Promise<boolean> {
    return this.derive(
      key,
      async () => text,
      () => text,
    );
  }

  /** Like `derive`, for a document. An edit that gives back what it got writes nothing. */
  edit<T, Source>(
    document: Document<T>,
    source: () => Promise<Source>,
    change: (current: T | undefined, source: Source) => T | undefined,
  ): Promise<boolean> {
    return this.derive(document.key, source, (from, found) => {
      const current = this.#parse(document, found);
      const value = change(current, from);
      if (value === undefined || isDeepStrictEqual(value, current)) return undefined;
      const bytes = Buffer.from(jsonText(value));
      this.#parsed.set(document.key, { bytes, value });
      return bytes;
    });
  }

  #busy(key: string): StoreError {
    return new StoreError(
      "registry-store-busy",
      `${key} in ${this.store.location} kept changing while it was being written.`,
      "Run the command again. It finishes what is left.",
    );
  }
}
