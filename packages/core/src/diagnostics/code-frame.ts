import type { Diagnostic } from "./diagnostic.js";
import type { LineIndex } from "./line-index.js";

/** A half-open range of UTF-16 offsets. */
export interface TextRange {
  readonly start: number;
  readonly end: number;
}

/** Hides the secrets in one line of source. It must keep the line's length, or the marker slips. */
export type LineMask = (text: string, line: number) => string;

const WIDTH = 100;

/** The line where a range starts, with the range underlined. Long lines are cut around it. */
export function codeFrame(index: LineIndex, range: TextRange, mask: LineMask): string {
  const start = index.position(range.start);
  const end = index.position(range.end);
  const whole = mask(index.lineText(start.line), start.line);
  const skip = start.column > WIDTH - 20 ? start.column - WIDTH / 2 : 0;
  // Control characters would move the marker, or drive the terminal.
  const shown = whole.slice(skip, skip + WIDTH).replace(/\p{Cc}/gu, " ");
  const from = start.column - 1 - skip;
  const to = end.line === start.line ? Math.min(end.column - 1 - skip, shown.length) : shown.length;
  const lead = skip > 0 ? "…" : "";
  const gutter = String(start.line);
  return [
    `${gutter} | ${lead}${shown}${skip + WIDTH < whole.length ? "…" : ""}`,
    `${" ".repeat(gutter.length)} | ${" ".repeat(from + lead.length)}${"^".repeat(Math.max(1, to - from))}`,
  ].join("\n");
}

/** The fields of a diagnostic that place a range in a file. With a mask, they include a code frame. */
export function placeOf(
  file: string,
  index: LineIndex,
  range: TextRange,
  mask?: LineMask,
): Required<Pick<Diagnostic, "file" | "line" | "column" | "endLine" | "endColumn">> &
  Pick<Diagnostic, "frame"> {
  const start = index.position(range.start);
  const end = index.position(range.end);
  return {
    file,
    ...start,
    endLine: end.line,
    endColumn: end.column,
    ...(mask && { frame: codeFrame(index, range, mask) }),
  };
}
