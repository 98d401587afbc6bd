import type { Diagnostic } from "../diagnostics/diagnostic.js";
import type { FileHost } from "../files/host.js";
import type { ModelContext } from "./model.js";

/** What a model was opened with. */
export interface ModelSource<Config = unknown> {
  readonly host: FileHost;
  /** The lexicon's section, as its schema gave it. */
  readonly config: Config;
  readonly context: ModelContext;
}

/** A file that differs between two revisions. A rename is a deletion and an addition. */
export interface PathChange {
  /** Project-relative. A submodule is one path that stands for all that is below it. */
  readonly path: string;
  readonly status: "added" | "modified" | "deleted";
}

/** Why a unit is affected. */
export interface Reason {
  /** Stable and kebab-case, such as `file-changed`. */
  readonly code: string;
  /** One plain sentence. */
  readonly message: string;
  /** From the changed file to the unit, as in file, module, module, unit. */
  readonly chain: readonly string[];
}

/** A unit that a change affects directly. */
export interface ChangedUnit {
  readonly id: string;
  readonly status: "changed" | "added" | "removed";
  readonly reasons: readonly Reason[];
}

/** Says which units a change affects. */
export interface ChangesCapability<Model> {
  /**
   * Each model was opened with the config of its own revision. When in doubt, count the unit and give
   * the reason. An error among the diagnostics means that units may be missing from the answer.
   */
  changedUnits(
    base: Model,
    head: Model,
    changes: readonly PathChange[],
    sources: { readonly base: ModelSource; readonly head: ModelSource },
  ): { readonly units: readonly ChangedUnit[]; readonly diagnostics: readonly Diagnostic[] };
}
