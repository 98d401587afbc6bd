/** A problem in the user's input, as a value. Lines and columns count from 1, in UTF-16 units. */
export interface Diagnostic {
  /** Stable and kebab-case. Codes of syntax errors start with `syntax`. */
  readonly code: string;
  readonly severity: "error" | "warning" | "info";
  readonly message: string;
  /** How to fix it. */
  readonly hint?: string;
  /** Project-relative POSIX path. */
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly endLine?: number;
  readonly endColumn?: number;
  /** The source lines with the range marked, from `codeFrame`. Whoever makes it masks its secrets. */
  readonly frame?: string;
}

/** Orders text by UTF-16 code units, so that output does not depend on the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Sorts diagnostics by place and drops repeats, as when two units share one broken file. */
export function sortDiagnostics(diagnostics: Iterable<Diagnostic>): Diagnostic[] {
  const unique = new Map<string, Diagnostic>();
  for (const each of diagnostics) {
    unique.set(JSON.stringify([each.file, each.line, each.column, each.code, each.message]), each);
  }
  return [...unique.values()].sort(
    (a, b) =>
      compareText(a.file ?? "", b.file ?? "") ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0) ||
      compareText(a.code, b.code) ||
      compareText(a.message, b.message),
  );
}

/** Whether any diagnostic is an error. */
export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some((each) => each.severity === "error");
}
