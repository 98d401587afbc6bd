import type { Completion, Completions, TextRange } from "@chant/core";
import { formatType, type Type } from "@chant/hcl";
import type { Spot } from "../cursor.js";
import type { FileView } from "../view.js";
import type { Context } from "./context.js";

/** One request. */
export interface Request extends Context {
  readonly view: FileView;
  readonly spot: Spot;
  /** The name or string that is replaced. */
  readonly range: TextRange;
  /** The part of it before the cursor. */
  readonly typed: string;
  /** The rest of the line after it. */
  readonly rest: string;
}

type Fields = { readonly [Key in keyof Completion]?: Completion[Key] | undefined };

/** A completion before the list is filtered. `more` is asked only of those that are kept. */
export interface Offer extends Omit<Fields, "label" | "kind"> {
  readonly label: string;
  readonly kind: Completion["kind"];
  readonly more?: () => Fields;
}

const MAX_ITEMS = 250;
const MAX_TYPE_LENGTH = 48;

/** 0 for a start, 1 for a part, 2 for letters in order, and undefined for no match. */
function closeness(label: string, typed: string): number | undefined {
  const found = label.indexOf(typed);
  if (found !== -1) return found === 0 ? 0 : 1;
  let at = 0;
  for (const letter of typed) {
    at = label.indexOf(letter, at) + 1;
    if (at === 0) return undefined;
  }
  return 2;
}

/** Keeps what matches the typed text, the closest first and otherwise in the order given. */
export function finish(offers: readonly Offer[], { typed, range }: Request): Completions {
  const wanted = typed.toLowerCase();
  const ranks: Offer[][] = [[], [], []];
  const seen = new Set<string>();
  for (const offer of offers) {
    const key = `${offer.kind} ${offer.label}`;
    const rank = closeness(offer.label.toLowerCase(), wanted);
    if (rank === undefined || seen.has(key)) continue;
    seen.add(key);
    ranks[rank]?.push(offer);
  }
  const kept = ranks.flat().slice(0, MAX_ITEMS);
  const items = kept.map(({ more, ...offer }): Completion => {
    const fields = Object.entries({ ...offer, ...more?.() }).filter(([, value]) => value !== undefined);
    return { range, label: offer.label, kind: offer.kind, ...Object.fromEntries(fields) };
  });
  return kept.length < offers.length ? { items, incomplete: true } : { items };
}

export function shortType(type: Type): string {
  const text = formatType(type);
  if (text.length <= MAX_TYPE_LENGTH) return text;
  return "element" in type ? `${type.kind}(${type.element.kind})` : type.kind;
}

export function escapeSnippet(text: string): string {
  return text.replace(/[\\$}]/g, "\\$&");
}

export function keywords(words: readonly string[]): Offer[] {
  return words.map((label) => ({ label, kind: "keyword" }));
}
