import { stripVTControlCharacters } from "node:util";

/** A line of a code frame, whose marker must stay below what it points at. */
const FRAME = /^[\s>]*\d* [|│]/;

/** Breaks painted lines that are too long for a terminal between words, with a hanging indent. */
export function fit(lines: readonly string[], columns: number): readonly string[] {
  return lines.flatMap((line) => (line.length <= columns ? line : fitLine(line, columns)));
}

function fitLine(line: string, columns: number): string[] {
  const bare = stripVTControlCharacters(line);
  if (bare.length <= columns || FRAME.test(bare) || bare.includes("\n")) return [line];
  const indent = " ".repeat(Math.min(bare.length - bare.trimStart().length + 2, columns / 2));
  const fitted: string[] = [];
  let row = "";
  let used = 0;
  // Spaces within quotes may be what differs in a value, so no break takes their place.
  for (const [, gap = "", word = ""] of line.matchAll(/( *)((?:"(?:[^"\\]|\\.){0,200}"|[^ ])+)/g)) {
    const width = stripVTControlCharacters(word).length;
    if (used > 0 && used + gap.length + width > columns) {
      fitted.push(row);
      row = indent + word;
      used = indent.length + width;
    } else {
      row += gap + word;
      used += gap.length + width;
    }
  }
  return [...fitted, row];
}
