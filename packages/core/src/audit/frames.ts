import { codeFrame, type LineMask, type TextRange } from "../diagnostics/code-frame.js";
import type { LineIndex } from "../diagnostics/line-index.js";
import type { FileEdit } from "../lexicon/editor.js";

/** A code frame that hides what the lexicon's mask hides, and every range that a rule called a secret. */
export function maskedFrame(
  index: LineIndex,
  range: TextRange,
  mask: LineMask,
  secrets: readonly TextRange[],
): string {
  return codeFrame(index, range, (text, line) => {
    let shown = mask(text, line);
    // The columns of the secrets would no longer be known.
    if (shown.length !== text.length) return "*".repeat(text.length);
    for (const secret of secrets) {
      const [start, end] = [index.position(secret.start), index.position(secret.end)];
      if (start.line > line || end.line < line) continue;
      const from = start.line === line ? Math.min(start.column - 1, text.length) : 0;
      const to = end.line === line ? Math.min(end.column - 1, text.length) : text.length;
      shown = shown.slice(0, from) + "*".repeat(to - from) + shown.slice(to);
    }
    return shown;
  });
}

/** Whether an edit's text repeats a secret of its file, or a word that the mask hides in what it replaces. */
export function repeatsHidden(
  index: LineIndex,
  edit: FileEdit,
  mask: LineMask | undefined,
  secrets: readonly TextRange[],
): boolean {
  const wordsOf = (text: string): string[] => text.match(/[^\s"'=:,{}[\]]{4,}/g) ?? [];
  const wordsIn = ({ start, end }: TextRange): string[] => wordsOf(index.text.slice(start, end));
  let shown = "";
  for (let line = index.position(edit.start).line; line <= index.position(edit.end).line; line++)
    shown += `${mask?.(index.lineText(line), line) ?? index.lineText(line)}\n`;
  const hidden = [...secrets.flatMap(wordsIn), ...wordsIn(edit).filter((word) => !shown.includes(word))];
  return hidden.some((word) => edit.text.includes(word));
}
