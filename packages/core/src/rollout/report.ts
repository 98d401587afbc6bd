import type { Diagnostic } from "../diagnostics/diagnostic.js";
import type { ForgeChoice } from "../forge/forge.js";
import type { InterfaceChange } from "../lexicon/modules.js";
import type { SkippedPin } from "./subject.js";

/** How units are put into waves. A unit is named by its id, its folder or a glob. */
export interface WaveOptions {
  /** Only these take part. The default is every unit. */
  readonly roots?: readonly string[];
  readonly canaries?: readonly string[];
  /** Edges beyond the graph's: `from` comes after `to`. */
  readonly dependsOn?: readonly { readonly from: string; readonly to: string }[];
  readonly maxWaveSize?: number;
  /** A project-relative file that lists the waves. */
  readonly planFile?: string;
}

/** How to take one step of a rollout. */
export interface RolloutOptions extends WaveOptions {
  /** The default is `report`, which changes nothing. */
  readonly mode?: "report" | "write" | "pull-request";
  /** Look nothing up, and judge waves by the pins alone. */
  readonly offline?: boolean;
  /** The default is the remote's default branch. */
  readonly base?: string;
  /** The default is `origin`. */
  readonly remote?: string;
  readonly forge?: ForgeChoice;
  /** The name of a unit's check. The default is `apply/{root}`. */
  readonly appliedCheck?: string;
  /** How long a wave must have been applied before the next opens. */
  readonly soakSeconds?: number;
  /** The number of a closed or reverted pull request whose wave is to be opened again. */
  readonly retry?: number;
}

/** One wave of a rollout. */
export interface WaveReport {
  /** Counted from 1. */
  readonly wave: number;
  readonly roots: readonly string[];
  /** `moved` says only that the pins are at the target: no check was asked for. */
  readonly state:
    | "pending"
    | "next"
    | "open"
    | "applying"
    | "soaking"
    | "applied"
    | "moved"
    | "failed"
    | "closed"
    | "reverted";
  readonly canary?: true;
  readonly pullRequest?: { readonly number: number; readonly url: string };
  /** Once it is merged: each root's check. */
  readonly checks?: readonly {
    readonly root: string;
    readonly name: string;
    readonly state: "passed" | "failed" | "pending" | "skipped" | "missing" | "stale";
    readonly url?: string;
  }[];
}

/** Where a rollout stands after one step. */
export interface RolloutReport {
  readonly status: "would-open" | "opened" | "written" | "waiting" | "stopped" | "complete";
  readonly module: string;
  readonly from: string;
  readonly to: string;
  readonly offline: boolean;
  /** What happened or is awaited, naming the roots. */
  readonly message: string;
  /** What a person can do next. */
  readonly hint?: string;
  readonly waves: readonly WaveReport[];
  readonly skipped: readonly SkippedPin[];
  /** Of the wave that this step opens or writes, unified and with secrets masked. */
  readonly diff?: string;
  /** Absent when they were not looked up. */
  readonly changes?: readonly InterfaceChange[];
  readonly diagnostics: readonly Diagnostic[];
}
