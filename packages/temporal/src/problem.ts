import type { DriftError } from "@chant/core";

/** An error that core knows by its name as one of its own, so that this package needs no copy of core. */
export class Problem extends Error {
  override readonly name = "ChantError";
  readonly diagnostics: readonly (DriftError & { readonly severity: "error" })[];

  constructor(problem: DriftError) {
    super(problem.message);
    this.diagnostics = [{ ...problem, severity: "error" }];
  }
}
