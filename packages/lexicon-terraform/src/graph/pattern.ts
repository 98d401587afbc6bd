/** Text that is known in full or in part: the known pieces, with any text between each two of them. */
export type Pattern = readonly string[];

/** Text of which nothing is known. */
export const ANY: Pattern = ["", ""];

/** The text, if all of it is known. */
export function exact(pattern: Pattern): string | undefined {
  return pattern.length === 1 ? pattern[0] : undefined;
}

/** One after another. */
export function concat(...pieces: readonly (Pattern | string)[]): Pattern {
  const joined = [""];
  for (const piece of pieces) {
    const [first = "", ...rest] = typeof piece === "string" ? [piece] : piece;
    joined.push(`${joined.pop()}${first}`, ...rest);
  }
  return joined;
}

/** Whether some text fits both. */
export function overlap(a: Pattern, b: Pattern): boolean {
  const [left, right] = [exact(a), exact(b)];
  if (left !== undefined) return fits(b, left);
  if (right !== undefined) return fits(a, right);
  // With a gap on both sides, each can hold the other's middle.
  const [startA = "", startB = "", endA = "", endB = ""] = [a[0], b[0], a.at(-1), b.at(-1)];
  return (
    (startA.startsWith(startB) || startB.startsWith(startA)) && (endA.endsWith(endB) || endB.endsWith(endA))
  );
}

function fits(pattern: Pattern, text: string): boolean {
  const [first = "", last = ""] = [pattern[0], pattern.at(-1)];
  if (pattern.length === 1) return first === text;
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  let at = first.length;
  for (const piece of pattern.slice(1, -1)) {
    const found = text.indexOf(piece, at);
    if (found === -1) return false;
    at = found + piece.length;
  }
  return at <= text.length - last.length;
}

/** With `*` for what is not known. */
export function show(pattern: Pattern): string {
  return pattern.join("*").replace(/\*+/g, "*");
}
