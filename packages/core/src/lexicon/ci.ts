import type { Diagnostic } from "../diagnostics/diagnostic.js";

/** How a pipeline gets one program. */
export interface CiTool {
  readonly name: string;
  readonly version: string;
  /** Lines for a POSIX shell on Linux. They check a pinned checksum, and put it in `$CHANT_TOOLS_DIR`. */
  readonly install: readonly string[];
}

/** What a pipeline needs in order to run a lexicon's units. */
export interface CiSetup {
  readonly tools: readonly CiTool[];
  /** Set for every job. It holds no secret. */
  readonly env?: Readonly<Record<string, string>>;
  /** The lexicon's own command that takes one step of a rollout, if it has one. */
  readonly rolloutCommand?: string;
  readonly diagnostics: readonly Diagnostic[];
}

/** Tells `chant ci` what to install. */
export interface CiCapability<Model> {
  ciSetup(model: Model): CiSetup;
}
