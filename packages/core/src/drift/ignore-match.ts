import { isJsonObject, type JsonValue, stringifyJson } from "../json/json.js";
import type { DriftAttribute } from "./records.js";

/** Whether one address covers another, by a lexicon's rules. */
export type Contains = (outer: string, inner: string) => boolean;

/** The steps of a path such as `tags.owner`, `rule[0].port` or `tags["a.b"]`, if it is one. */
export function parseAttributePath(text: string): string[] | undefined {
  const step = /(?:^|(?<!^)\.)([^.[\]"]+)|\[(\d+|\*)\]|\["((?:[^"\\]|\\.)*)"\]/suy;
  const steps: string[] = [];
  do {
    const match = step.exec(text);
    if (!match) return undefined;
    steps.push(match[1] ?? match[2] ?? (match[3] ?? "").replace(/\\(.)/gsu, "$1"));
  } while (step.lastIndex < text.length);
  return steps;
}

/** `*` stands for any text. No regular expression, so that many stars cost no more than one. */
export function matchesPattern(pattern: string, text: string): boolean {
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop();
  if (last === undefined) return pattern === text;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.length - at >= last.length && text.endsWith(last);
}

/** A pattern covers an address if it matches that, or a start of it that the lexicon says contains it. */
export function coversAddress(pattern: string, address: string, contains: Contains): boolean {
  if (matchesPattern(pattern, address) || contains(pattern, address)) return true;
  if (!pattern.includes("*")) return false;
  return [...address.matchAll(/[^\p{L}\p{N}]/gu)].some(({ index }) => {
    const start = address.slice(0, index);
    return matchesPattern(pattern, start) && contains(start, address);
  });
}

/** Whether all that changed in an attribute lies under the paths. */
export function coversAttribute(
  paths: readonly (readonly string[])[],
  { path, recorded = null, live = null, sensitive }: Omit<DriftAttribute, "cause">,
): boolean {
  if (paths.some((steps) => startsWith(path, steps))) return true;
  // A map that was absent is reported whole, when perhaps only one key of it is new.
  const [before, after] = [recorded ?? {}, live ?? {}];
  if (sensitive || !isJsonObject(before) || !isJsonObject(after)) return false;
  const sides = [before, after].map((side) => new Map(Object.entries(side)));
  const at = (side: number, key: string): JsonValue => sides[side]?.get(key) ?? null;
  const changed = Object.keys({ ...before, ...after }).filter(
    (key) => stringifyJson(at(0, key)) !== stringifyJson(at(1, key)),
  );
  return (
    changed.length > 0 &&
    changed.every((key) =>
      coversAttribute(paths, { path: [...path, key], recorded: at(0, key), live: at(1, key) }),
    )
  );
}

/** A rule may leave an index out, and then means every element. */
function startsWith(path: DriftAttribute["path"], steps: readonly string[]): boolean {
  let at = 0;
  return steps.every((step) => {
    if (!/^(?:\d+|\*)$/.test(step)) while (typeof path[at] === "number") at++;
    return at < path.length && matchesPattern(step, String(path[at++]));
  });
}
