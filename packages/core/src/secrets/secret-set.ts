import { isJsonObject, type JsonValue } from "../json/json.js";
import { formsOf, partsOf } from "./forms.js";
import { REDACTED } from "./redacted.js";

const SHORTEST_WORD = 4;
const SHORTEST_SUBSTRING = 6;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/**
 * Known secrets, found again in other text: as they are, encoded, escaped, hashed or line by line.
 *
 * A short secret occurs in ordinary text by chance, and hiding it there would give it away. So one of six
 * characters or more matches anywhere, one of four or five matches as a whole word, and a shorter one matches
 * only a whole text. A search takes time in proportion to the text, however many secrets there are.
 */
export class SecretSet {
  readonly #added = new Set<string>();
  /** Hashing waits for the first search, since a run with nothing to report makes none. */
  readonly #unindexed: string[] = [];
  readonly #forms = new Set<string>();
  /** The lengths of the forms, by a hash of their first characters. */
  readonly #lengths = new Map<number, Set<number>>();

  /** Adds one secret. Blank text is no secret. */
  add(text: string): void {
    if (text.trim() === "" || this.#added.has(text)) return;
    this.#added.add(text);
    this.#unindexed.push(text);
    // Programs often normalise the text that they are given.
    this.add(text.normalize());
  }

  /** Adds every string and number in a value. Keys, booleans and nulls are left out. */
  addValue(value: JsonValue): void {
    const pending = [value];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      if (Array.isArray(next) || isJsonObject(next)) {
        for (const item of Object.values(next)) pending.push(item);
      } else if (next !== null && typeof next !== "boolean") {
        this.add(String(next));
      }
    }
  }

  /** Whether a secret, in any form, is in the text. */
  holds(text: string): boolean {
    return !this.#matches(text).next().done;
  }

  /** The text with `REDACTED` in place of each secret. Secrets that touch or overlap become one. */
  redactText(text: string): string {
    let result = "";
    let done = -1;
    for (const [start, end] of this.#matches(text)) {
      if (start > done) result += text.slice(Math.max(done, 0), start) + REDACTED;
      done = Math.max(done, end);
    }
    return result + text.slice(Math.max(done, 0));
  }

  /** Ranges in order of their start. */
  *#matches(text: string): Generator<readonly [number, number]> {
    this.#index();
    if (this.#forms.size === 0) return;
    if (this.#forms.has(text) || this.#forms.has(text.trim())) {
      yield [0, text.length];
      return;
    }
    for (let start = 0; start + SHORTEST_WORD <= text.length; start++) {
      const lengths = this.#lengths.get(anchor(text, start));
      if (lengths === undefined) continue;
      for (const length of lengths) {
        const end = start + length;
        if (end > text.length || !this.#forms.has(text.slice(start, end))) continue;
        if (length >= SHORTEST_SUBSTRING || isWholeWord(text, start, end)) yield [start, end];
      }
    }
  }

  #index(): void {
    for (let secret = this.#unindexed.pop(); secret !== undefined; secret = this.#unindexed.pop()) {
      for (const part of partsOf(secret)) this.add(part);
      for (const form of formsOf(secret)) {
        this.#forms.add(form);
        if (form.length < SHORTEST_WORD) continue;
        const key = anchor(form, 0);
        this.#lengths.set(key, (this.#lengths.get(key) ?? new Set<number>()).add(form.length));
      }
    }
  }
}

function anchor(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + SHORTEST_WORD; at++)
    hash = (hash * 131 + text.charCodeAt(at)) & 0x3fffffff;
  return hash;
}

function isWholeWord(text: string, start: number, end: number): boolean {
  return !WORD_CHARACTER.test(text.charAt(start - 1)) && !WORD_CHARACTER.test(text.charAt(end));
}
