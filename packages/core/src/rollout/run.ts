import { ChantError } from "../diagnostics/error.js";
import type { FileHost } from "../files/host.js";
import { openForge } from "../forge/open.js";
import type { Effects } from "../process/effects.js";
import type { RolloutOptions, RolloutReport } from "./report.js";
import { takeStep } from "./step.js";
import { type ForgeOpener, openSource } from "./step-source.js";
import type { RolloutSubject } from "./subject.js";

const LONGEST_SOAK_SECONDS = 366 * 24 * 3600;

/**
 * Takes one step of a rollout, going by the remote's base branch and its forge, and keeps no state.
 * `host` is the working tree. Throws a `ChantError` for bad options, or if git or the forge fails.
 */
export function runRollout(
  subject: RolloutSubject,
  project: { readonly host: FileHost; readonly untrusted?: boolean },
  options: RolloutOptions,
  effects: Effects,
): Promise<RolloutReport> {
  return runRolloutOn(openForge, subject, project, options, effects);
}

/** The exit code of a step: 1 when the rollout has stopped, 3 while it waits, and otherwise 0. */
export function rolloutExitCode({ status }: RolloutReport): 0 | 1 | 3 {
  return status === "stopped" ? 1 : status === "waiting" ? 3 : 0;
}

export async function runRolloutOn(
  open: ForgeOpener,
  ...[subject, { host, untrusted }, options, effects]: Parameters<typeof runRollout>
): Promise<RolloutReport> {
  const { offline, mode, soakSeconds = 0 } = options;
  const refuse = (message: string, hint: string, code = "invalid-option"): never => {
    throw new ChantError({ code, message, hint });
  };
  if (subject.from === subject.to)
    refuse(`--from and --to are both ${subject.to}.`, "Give two different pins.");
  if (offline && mode === "pull-request") {
    refuse("--offline cannot go with --pull-request.", "Leave one out. --write works offline.");
  }
  if (!(soakSeconds >= 0 && soakSeconds <= LONGEST_SOAK_SECONDS)) {
    refuse("The soak time is out of range.", "Give a time of up to a year.");
  }
  if (options.appliedCheck?.trim() === "")
    refuse("--applied-check is empty.", "Give a name such as apply/{root}.");
  if (untrusted && !offline) {
    const message = "The project is untrusted, so its remote and its modules' hosts are not contacted.";
    refuse(message, "Add --offline to judge by the working tree.", "untrusted");
  }
  const source = offline ? undefined : await openSource(subject, host.root, options, effects, open);
  return takeStep({ subject, tree: host, source, options, effects });
}
