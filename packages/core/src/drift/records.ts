import type { JsonValue } from "../json/json.js";

/** Why an attribute differs. */
export type DriftCause =
  /** Changed outside, and the next apply undoes it. */
  | "reverted-on-apply"
  /** Changed outside, and the next apply leaves it. */
  | "kept-on-apply"
  /** Configuration that is not applied yet. */
  | "not-applied";

/** How much an outside change matters. */
export type DriftSeverity = "low" | "medium" | "high";

/** How a finding compares with an earlier report. */
export type BaselineState = "new" | "continuing";

/** What to do about a finding. It holds no secret. */
export interface DriftFix {
  /** A POSIX shell command, run from the project's folder, that makes the world match the code. */
  readonly command?: string;
  /** How to undo the change, where no command does, or what to know before running it. */
  readonly revert?: string;
  /** How to keep the change, each with the place to edit. */
  readonly keep?: readonly { readonly message: string; readonly file?: string; readonly line?: number }[];
}

/** One attribute that differs. A value that is absent on one side is `null`. */
export interface DriftAttribute {
  readonly path: readonly (string | number)[];
  readonly cause: DriftCause;
  /** What was last stored. */
  readonly recorded?: JsonValue;
  /** What is really there. */
  readonly live?: JsonValue;
  /** What an apply would make it. */
  readonly desired?: JsonValue;
  /** A secret is involved, and `REDACTED` stands in its place in the values. */
  readonly sensitive?: true;
  /** The desired value is only known after an apply, and is left out. */
  readonly desiredUnknown?: true;
  /** Of an outside change. The default is `medium`. */
  readonly severity?: DriftSeverity;
  /** Set by core when there is a baseline. */
  readonly baseline?: BaselineState;
}

/** One resource that is not clean, or any resource of a `state` read. */
export interface DriftResource {
  readonly address: string;
  /** `present`, `absent` and `undeclared` come from a `state` read, the others from a `plan` read. */
  readonly status: "changed" | "deleted" | "pending" | "present" | "absent" | "undeclared";
  readonly type?: string;
  /** What the next apply would do to it, if anything. */
  readonly action?: "create" | "update" | "replace" | "delete" | "forget" | "import" | "move" | "read";
  /** Where a resource that is about to move is recorded now. */
  readonly previousAddress?: string;
  /** Where it is declared, if it still is. */
  readonly file?: string;
  readonly line?: number;
  readonly attributes: readonly DriftAttribute[];
  /** Of an outside change. Core raises it to that of the worst attribute. The default is `medium`. */
  readonly severity?: DriftSeverity;
  readonly fix?: DriftFix;
  /** Set by core when there is a baseline: `new` if anything about it is. */
  readonly baseline?: BaselineState;
}

/** Differences that leave a unit clean, and why they do. */
export interface ExcusedResource extends DriftResource {
  readonly reason: string;
}

/** Why a unit could not be checked. */
export interface DriftError {
  /** Stable and kebab-case, such as `no-credentials`. */
  readonly code: string;
  readonly message: string;
  /** How to fix it. */
  readonly hint?: string;
  readonly file?: string;
  readonly line?: number;
  /** Trying again may work, so core does, within the time-out. */
  readonly transient?: true;
}

/** `plan` looks at the live world. `state` compares declarations with stored state only. */
export type DriftRead = "plan" | "state";

/** What a lexicon found in one unit, already redacted. The unit's status is derived from it. */
export interface DriftFindings {
  readonly resources: readonly DriftResource[];
  /** Differences that mean nothing, such as null against empty. */
  readonly noise?: readonly ExcusedResource[];
  /** Real changes that the configuration says to tolerate. */
  readonly accepted?: readonly ExcusedResource[];
  /** What the reader should know about this result. */
  readonly notes?: readonly string[];
  /** With `resources` in the options: those of them that matched something in this unit. */
  readonly matched?: readonly string[];
}

/** The answer of `readDrift`. */
export type DriftReading = DriftFindings | { readonly error: DriftError };

/** How to read a unit. */
export interface DriftReadOptions {
  readonly read: DriftRead;
  /** Addresses to restrict the read to. Empty means everything. */
  readonly resources: readonly string[];
  /** Whether a unit that is not ready to be read may be prepared, outside the checkout. */
  readonly init: boolean;
  /** Whether to take the unit's lock while reading. */
  readonly lock: boolean;
  /** Whether noise must come with its values. Otherwise a lexicon may leave them out to save time. */
  readonly noiseValues?: boolean;
}

/** One unit in a drift report. */
export interface UnitDrift {
  readonly id: string;
  readonly lexicon: string;
  readonly status: "clean" | "drifted" | "pending" | "unread";
  /** How it was read. An unread unit has `error` instead. */
  readonly read?: DriftRead;
  readonly error?: DriftError;
  readonly resources: readonly DriftResource[];
  readonly noise: readonly ExcusedResource[];
  readonly accepted: readonly ExcusedResource[];
  readonly notes: readonly string[];
  /** The ids of the units that it depends on. */
  readonly dependsOn?: readonly string[];
  /** With a baseline: its findings that are gone. An unread unit has none, since nothing is known. */
  readonly resolved?: readonly DriftResource[];
}

/** One entry of `drift.ignore` in the config. What it leaves out matches everything. */
export interface IgnoreRule {
  /** A glob of unit ids. */
  readonly unit?: string;
  /** A resource, or what contains it. `*` stands for any text. */
  readonly address?: string;
  /** Paths such as `tags.owner`. A rule that has them never accepts a deletion. */
  readonly attributes?: readonly string[];
  readonly reason: string;
  /** The last day, in UTC, on which it applies, as `YYYY-MM-DD`. */
  readonly until?: string;
}
