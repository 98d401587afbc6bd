import { FunctionError } from "@chant/hcl";

const MAX_ALTERNATIVES = 1024;

type Token = "*" | ((character: string) => boolean);

/** One part of a pattern, between slashes. */
export type Segment =
  | { readonly kind: "literal"; readonly name: string }
  | { readonly kind: "wild"; readonly tokens: readonly Token[] }
  | { readonly kind: "deep" };

function malformed(): FunctionError {
  return new FunctionError("The pattern is malformed: check its brackets, braces and backslashes.", 1);
}

/** Spells out each `{a,b}` of a pattern. */
export function expandBraces(pattern: string): string[] {
  const done: string[] = [];
  const pending = [pattern];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const cuts = firstBraces(next);
    if (!cuts) done.push(next);
    else {
      const [before, after] = [next.slice(0, cuts[0]), next.slice((cuts.at(-1) ?? 0) + 1)];
      for (let at = 1; at < cuts.length; at++) {
        pending.push(before + next.slice((cuts[at - 1] ?? 0) + 1, cuts[at]) + after);
      }
    }
    if (done.length + pending.length > MAX_ALTERNATIVES) {
      throw new FunctionError(`The pattern has more than ${MAX_ALTERNATIVES} alternatives.`, 1);
    }
  }
  return done;
}

/** Where the first group opens, has its commas and closes. */
function firstBraces(pattern: string): number[] | undefined {
  const cuts: number[] = [];
  let depth = 0;
  for (let at = 0; at < pattern.length; at++) {
    const character = pattern[at];
    if (character === "\\") at++;
    else if (character === "[") at = Math.max(at, pattern.indexOf("]", at));
    else if (character === "{" && depth++ === 0) cuts.push(at);
    else if (character === "," && depth === 1) cuts.push(at);
    else if (character === "}" && depth > 0 && --depth === 0) return [...cuts, at];
  }
  if (depth > 0) throw malformed();
  return undefined;
}

/** Reads one part of a pattern that has no braces left. */
export function parseSegment(text: string): Segment {
  if (text === "**") return { kind: "deep" };
  const rest = [...text].reverse();
  const take = (): string => {
    const first = rest.pop();
    const character = first === "\\" ? rest.pop() : first;
    if (character === undefined) throw malformed();
    return character;
  };
  const skip = (character: string): boolean => rest.at(-1) === character && rest.pop() !== undefined;
  const tokens: Token[] = [];
  const literal: string[] = [];
  while (rest.length > 0) {
    if (skip("*")) tokens.push("*");
    else if (skip("?")) tokens.push(() => true);
    else if (skip("[")) {
      const negated = skip("^") || skip("!");
      const ranges: [number, number][] = [];
      while (!skip("]")) {
        const low = pointOf(take());
        ranges.push([low, rest.at(-2) !== "]" && skip("-") ? pointOf(take()) : low]);
      }
      if (ranges.length === 0) throw malformed();
      tokens.push(
        (found) => ranges.some(([low, high]) => pointOf(found) >= low && pointOf(found) <= high) !== negated,
      );
    } else {
      const wanted = take();
      literal.push(wanted);
      tokens.push((found) => found === wanted);
    }
  }
  return literal.length === tokens.length
    ? { kind: "literal", name: literal.join("") }
    : { kind: "wild", tokens };
}

function pointOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}

/** Matches items against steps, of which `*` takes any number. It only ever goes back to the last `*`. */
function matchSteps(steps: readonly Token[], items: readonly string[]): boolean {
  let [step, item, star, resume] = [0, 0, -1, 0];
  while (item < items.length) {
    const current = steps[step];
    if (current === "*") [star, resume] = [step++, item];
    else if (current?.(items[item] ?? "")) [step, item] = [step + 1, item + 1];
    else if (star < 0) return false;
    else [step, item] = [star + 1, ++resume];
  }
  return steps.slice(step).every((left) => left === "*");
}

/** Whether one name matches one part of a pattern. */
export function matchesName(segment: Segment, name: string): boolean {
  if (segment.kind === "literal") return segment.name === name;
  return segment.kind === "deep" || matchSteps(segment.tokens, [...name]);
}

/** Whether a relative path matches a pattern. */
export function matchesPath(segments: readonly Segment[], path: string): boolean {
  const steps = segments.map(
    (segment): Token => (segment.kind === "deep" ? "*" : (name) => matchesName(segment, name)),
  );
  return matchSteps(steps, path.split("/"));
}
