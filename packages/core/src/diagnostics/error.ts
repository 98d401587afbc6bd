import type { Diagnostic } from "./diagnostic.js";

/** Bad input that stops a whole request, such as an invalid config. Any other exception is a bug. */
export class ChantError extends Error {
  override readonly name = "ChantError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(...problems: readonly Omit<Diagnostic, "severity">[]) {
    super(problems.map((each) => each.message).join("\n"));
    this.diagnostics = problems.map((each) => ({ ...each, severity: "error" }));
  }
}

/** Checks by name, since a lexicon may bring its own copy of this package. */
export function isChantError(error: unknown): error is ChantError {
  return error instanceof Error && error.name === "ChantError" && "diagnostics" in error;
}

/** The message of anything that was thrown, without a stack trace. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
