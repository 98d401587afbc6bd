import type { Lexicon } from "../lexicon/lexicon.js";
import type { Subject } from "./subject.js";

/** Something that a lexicon would show, and where it came from. */
export type Output = readonly [where: string, value: unknown];

/** One file in `checks/`. */
export interface KitCheck {
  readonly name: string;
  /** The check is left out for a lexicon without this capability. */
  readonly needs?: keyof Lexicon;
  /** Throws a `Violation` if the lexicon breaks the rule. */
  run(subject: Subject): Promise<void>;
  /** What the capability shows while it is exercised. The secret is looked for in all of it. */
  outputs?(subject: Subject): AsyncIterable<Output>;
}

/** A broken rule, or a sample that cannot show whether the rule holds. */
export class Violation extends Error {
  constructor(problem: string, reproduce: string, cause?: unknown) {
    super(`${problem}\nTo reproduce: ${reproduce}.`, cause === undefined ? {} : { cause });
  }
}

/** The first place where two JSON values differ, or undefined if there is none. */
export function firstDifference(a: unknown, b: unknown, path = ""): string | undefined {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) {
    const show = (value: unknown): string => (JSON.stringify(value) ?? "nothing").slice(0, 200);
    return Object.is(a, b) ? undefined : `${path || "the value"} is ${show(a)}, against ${show(b)}`;
  }
  const [left, right] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  for (const key of new Set([...left.keys(), ...right.keys()])) {
    const found = firstDifference(left.get(key), right.get(key), path ? `${path}.${key}` : key);
    if (found) return found;
  }
  return undefined;
}
