import type { Diagnostic } from "../diagnostics/diagnostic.js";
import type { DriftError } from "../drift/records.js";
import type { PlanShape } from "./shape.js";

/** What a reviewer approves. It is a stored format. */
export interface Approval {
  readonly schemaVersion: 1;
  /** Of all the other fields. `apply --digest` pins it. */
  readonly digest: string;
  /** For the digests of values. */
  readonly salt: string;
  /** Set when secrets are bound: tells a wrong or missing key from a changed secret. */
  readonly keyCheck?: string;
  /** Every unit of the round, each after those that it depends on. */
  readonly order: readonly string[];
  /** The same units, in that order. */
  readonly units: readonly ApprovalUnit[];
  /** Of the units that were planned, in that order. */
  readonly shapes: readonly PlanShape[];
  /** Units that the change removes. Nothing destroys what they deployed. */
  readonly removed: readonly string[];
}

/** One unit of an approval. */
export interface ApprovalUnit {
  readonly id: string;
  readonly lexicon: string;
  /** Within the round, also through units that are not in it. */
  readonly dependsOn: readonly string[];
  /** `deferred` needs a second approval. Only `planned` has a shape, and can be applied. */
  readonly status: "planned" | "deferred" | "failed";
  /** Why it is deferred. */
  readonly reason?: string;
  readonly error?: DriftError;
  readonly notes?: readonly string[];
}

/** What an apply did. */
export interface ApplyReport {
  /** That of the approval. */
  readonly digest: string;
  /** In the approval's order. */
  readonly units: readonly {
    readonly id: string;
    /** `skipped` waits on a unit that was not applied, or the run was interrupted. */
    readonly status: "applied" | "unchanged" | "not-covered" | "needs-approval" | "failed" | "skipped";
    /** In plain words. */
    readonly reasons: readonly string[];
    readonly error?: DriftError;
    /** Of `applied`: how many objects had each action. */
    readonly changes?: Readonly<Record<string, number>>;
  }[];
  readonly diagnostics: readonly Diagnostic[];
}
