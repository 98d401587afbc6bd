import { codeFrame, type LineMask, type TextRange } from "../diagnostics/code-frame.js";
import type { LineIndex } from "../diagnostics/line-index.js";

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
