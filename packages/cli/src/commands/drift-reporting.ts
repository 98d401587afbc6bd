import { ChantError, type DriftReport, driftExitCode, type FailOn } from "@chant/core";
import { readDriftReport } from "@chant/core/internal";
import type { IssueFlags } from "../forge-flags.js";
import { checkOutputs } from "../report/output-files.js";
import { deliver } from "../report/outputs.js";
import type { Session } from "../session.js";
import { prepareIssues } from "./drift-issues.js";
import { readInput } from "./input-file.js";

/** The flags of every command that ends in a drift report. */
export interface ReportFlags extends IssueFlags {
  readonly failOn: FailOn;
  readonly baseline?: string;
  /** A run that is attached to brings its own baseline. */
  readonly attach?: string;
  readonly onlyNew?: boolean;
  readonly showNoise?: boolean;
  readonly output?: readonly string[];
}

interface Reporting {
  readonly baseline: DriftReport | undefined;
  /** Writes the report everywhere, and gives the exit code. */
  finish(report: DriftReport, streamed?: boolean): Promise<number>;
}

/** Checks the flags and reads the baseline, before any work and before an output can replace it. */
export async function prepareReporting(session: Session, flags: ReportFlags): Promise<Reporting> {
  const { failOn, onlyNew, showNoise = false } = flags;
  if (onlyNew && flags.baseline === undefined && flags.attach === undefined) {
    throw new ChantError({
      code: "usage",
      message: "--only-new needs --baseline.",
      hint: "Add --baseline REPORT, with the JSON report of an earlier run.",
    });
  }
  const outputs = await checkOutputs(session.cwd, flags.output);
  const fileIssues = await prepareIssues(session, flags);
  return {
    baseline:
      flags.baseline === undefined
        ? undefined
        : await loadReport(session, flags.baseline, "Check the path. On a first run, leave out --baseline."),
    async finish(report, streamed) {
      const delivered = await deliver(session, report, { outputs, showNoise, streamed });
      const filed = await fileIssues(report);
      return delivered && filed ? driftExitCode(report, failOn, { onlyNew }) : 1;
    },
  };
}

/** Reads a saved report. `hint` is for a file that cannot be opened. */
export async function loadReport(session: Session, file: string, hint: string): Promise<DriftReport> {
  return readDriftReport(await readInput(session, "report", file, hint), file);
}
