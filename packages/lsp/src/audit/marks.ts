import { type Diagnostic, type EditorDiagnostic, LineIndex, type TextRange } from "@chant/core";
import type { ScopeFinding } from "@chant/core/internal";

/** A finding, or a problem with an ignore comment, at its place in a text. */
export interface Mark extends TextRange {
  readonly said: Diagnostic;
  /** Its own offsets are those of the text that was audited. */
  readonly finding?: ScopeFinding;
}

/** Where the marks of `before` are in `after`. Those that the edit touched are gone. */
export function moved<T extends TextRange>(marks: readonly T[], before: string, after: string): readonly T[] {
  if (before === after || marks.length === 0) return marks;
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const shift = after.length - before.length;
  return marks.flatMap((mark) => {
    if (mark.end <= head) return [mark];
    if (mark.start < before.length - tail) return [];
    return [{ ...mark, start: mark.start + shift, end: mark.end + shift }];
  });
}

/** Leaves out what the lexicon's own diagnostics say already. */
export function unsaid(
  marks: readonly Mark[],
  own: readonly EditorDiagnostic[],
  text: string,
): readonly Mark[] {
  if (marks.length === 0 || own.length === 0) return marks;
  const lines = new LineIndex(text);
  return marks.filter(({ start, end, said }) => {
    const [first, last] = [lines.position(start).line, lines.position(end).line];
    return !own.some(
      ({ code, line = 1, endLine = line }) => code === said.code && line <= last && endLine >= first,
    );
  });
}
