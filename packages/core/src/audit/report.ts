import type { Diagnostic } from "../diagnostics/diagnostic.js";
import type { AuditCaller, AuditFix } from "../lexicon/audit.js";

/** One finding of an audit. Lines and columns count from 1. */
export interface AuditFinding {
  readonly rule: string;
  readonly severity: Diagnostic["severity"];
  readonly message: string;
  readonly hint: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  /** The first of `units`. */
  readonly unit?: string;
  /** Every unit that it was found through. */
  readonly units: readonly string[];
  /** The chain of calls from `unit`. */
  readonly callers: readonly AuditCaller[];
  /** Outlives edits that move it. It is made from no value. */
  readonly fingerprint: string;
  readonly frame?: string;
  readonly fix?: AuditFix;
}

/** What an audit found. An error among the diagnostics means that something was not checked. */
export interface AuditReport {
  readonly summary: {
    readonly error: number;
    readonly warning: number;
    readonly info: number;
    readonly ignored: number;
    readonly baselined: number;
    readonly fixed: number;
    readonly units: number;
  };
  /** Sorted by place. Those that are ignored, in the baseline or fixed are only counted. */
  readonly findings: readonly AuditFinding[];
  readonly diagnostics: readonly Diagnostic[];
}
