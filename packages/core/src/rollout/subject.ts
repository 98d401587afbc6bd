import type { Diagnostic } from "../diagnostics/diagnostic.js";
import type { FileHost } from "../files/host.js";
import type { FileEdit } from "../lexicon/editor.js";
import type { Dependency, Unit } from "../lexicon/model.js";
import type { InterfaceChange } from "../lexicon/modules.js";
import type { Effects } from "../process/effects.js";

/** One place where the version is written. */
export interface PinSite {
  readonly file: string;
  readonly line: number;
  /** Which end of the rollout it is at. */
  readonly at: "from" | "to";
  /** The ids of every unit that it decides for. They move in one wave. */
  readonly units: readonly string[];
  /** What moves it. None once it is at `to`. */
  readonly edits: readonly FileEdit[];
}

/** A use of the module that the rollout leaves alone. */
export interface SkippedPin {
  readonly file: string;
  readonly line: number;
  readonly reason: string;
}

/** Where a rollout stands in one set of files. With an error among the diagnostics, nothing moves. */
export interface RolloutSurvey {
  readonly sites: readonly PinSite[];
  readonly skipped: readonly SkippedPin[];
  /** Every unit, since order passes through those that hold no pin. */
  readonly units: readonly Unit[];
  readonly edges: readonly Dependency[];
  readonly diagnostics: readonly Diagnostic[];
  /** Every file was read, so any error is about the request, as when nothing uses the module. */
  readonly allRead?: boolean;
}

/** What a lexicon rolls out. Core does the waves, git and the forge. */
export interface RolloutSubject {
  /** The module, spelt the same on every run and with no credential. Branch names come from it. */
  readonly name: string;
  readonly from: string;
  readonly to: string;
  /** The host is the working tree, or a revision of the base branch. */
  survey(host: FileHost): RolloutSurvey;
  /** Looks the target up. An error, as for a version that does not exist, stops the rollout. */
  preflight(
    host: FileHost,
    effects: Effects,
  ): Promise<{ readonly changes?: readonly InterfaceChange[]; readonly diagnostics: readonly Diagnostic[] }>;
}
