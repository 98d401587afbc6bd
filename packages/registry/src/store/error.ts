import type { Diagnostic } from "@chant/core";

/** Passes for core's ChantError, which is known by name, so that edge code need not import core. */
export class StoreError extends Error {
  override readonly name = "ChantError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(
    readonly code: string,
    message: string,
    hint: string,
  ) {
    super(message);
    this.diagnostics = [{ severity: "error", code, message, hint }];
  }
}
