import { type EditorDiagnostic, nearest, type TextRange } from "@chant/core";
import type { SourceFile } from "../../module/module.js";
import type { Problem } from "../../module/source-file.js";

/** The most diagnostics of one file. */
export const MAX_FINDINGS = 200;

/** The diagnostics of one file. They have no code frame, since the editor shows the text. */
export class Findings {
  readonly all: EditorDiagnostic[] = [];
  readonly #file: SourceFile;

  constructor(file: SourceFile) {
    this.#file = file;
  }

  get full(): boolean {
    return this.all.length >= MAX_FINDINGS;
  }

  add(range: TextRange, { code, severity = "error", message, hint }: Problem): void {
    if (this.full) return;
    const { path, lines } = this.#file;
    const { line, column } = lines.position(range.start);
    const { line: endLine, column: endColumn } = lines.position(range.end);
    this.all.push({
      code,
      severity,
      message,
      ...(hint !== undefined && { hint }),
      ...(code === "deprecated" && { deprecated: true }),
      file: path,
      line,
      column,
      endLine,
      endColumn,
    });
  }

  /** Reports a name that is not among `known`. The nearest of those replaces the problem's hint. */
  unknown(range: TextRange, name: string, known: Iterable<string>, problem: Problem): void {
    if (this.full) return;
    const meant = nearest(name, known);
    this.add(range, meant === undefined ? problem : { ...problem, hint: `Did you mean "${meant}"?` });
  }

  deprecated(range: TextRange, what: string): void {
    const hint = "Its documentation may name a replacement.";
    this.add(range, { code: "deprecated", severity: "warning", message: `${what} is deprecated.`, hint });
  }
}
