import { type Diagnostic, hasErrors, sortDiagnostics } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { count } from "../markdown/words.js";
import type { Project } from "../project/project.js";
import { type Baseline, baselineOf, beyondBaseline } from "./baseline.js";
import { configuredBaseline, readBaseline, saveBaseline } from "./baseline-file.js";
import { applyFixes } from "./fix.js";
import { auditPass, type Pass } from "./pass.js";
import type { AuditReport } from "./report.js";
import { select } from "./selection.js";
import type { AuditPreset } from "./settings.js";

/** What to audit, and what to do with the findings. */
export interface AuditOptions {
  /** In place of the config's. */
  readonly preset?: AuditPreset;
  /** Only these rules run, whatever the preset and the config say. */
  readonly rules?: readonly string[];
  /** Globs of unit ids. */
  readonly units?: readonly string[];
  /** Only what changed in the working tree since the merge base with this git ref. */
  readonly base?: string;
  /** In place of the config's. Absolute, or from the project's folder. */
  readonly baseline?: string;
  /** Accept every finding, by writing the baseline. It is not written if anything went unchecked. */
  readonly writeBaseline?: boolean;
  /** Write the safe fixes to disk, and report what is left. */
  readonly fix?: boolean;
  /** Decides which ignore comments have expired. */
  readonly now?: Date;
}

/** The least severity of a finding that gives exit code 2. */
export type AuditFailOn = Diagnostic["severity"] | "never";

const EMPTY: Baseline = { schemaVersion: 1, accepted: [] };

/** Runs every lexicon's rules. It starts no engine. Bad options or a bad baseline throw a `ChantError`. */
export async function runAudit(project: Project, options: AuditOptions = {}): Promise<AuditReport> {
  const file = options.baseline ?? configuredBaseline(project);
  if (options.writeBaseline) checkWriting(file, options);
  let baseline = file === undefined || options.writeBaseline ? EMPTY : readBaseline(project.host, file);
  const selection = await select(project, options.units ?? [], options.base);
  const audit = (each: Project): Promise<Pass> => auditPass(each, selection, options);
  const first = await audit(project);
  const { pass, fixed, diagnostics } = options.fix
    ? await applyFixes(first, audit, (each) => beyondBaseline(each.findings, baseline).findings)
    : { pass: first, fixed: 0, diagnostics: [] };

  const notes = [...pass.diagnostics, ...diagnostics];
  const sure = selection.complete && !hasErrors(notes);
  if (options.writeBaseline && file !== undefined) {
    if (sure) {
      baseline = baselineOf(pass.findings);
      saveBaseline(project.host.root, file, baseline);
    } else {
      const message = "The baseline was not written, since not everything was checked.";
      notes.push({ code: "baseline-not-written", severity: "error", message, hint: "Fix the other errors." });
    }
  }
  const fresh = beyondBaseline(pass.findings, baseline);
  const stale = fresh.stale.filter(({ rule }) => pass.rules.find(({ id }) => id === rule)?.enabled ?? true);
  if (sure && stale.length > 0) {
    const gone = stale.reduce((sum, entry) => sum + entry.count, 0);
    notes.push({
      code: "baseline-stale",
      severity: "info",
      message: `The baseline accepts ${count(gone, "finding that is", "findings that are")} gone.`,
      hint: 'Run "chant audit --write-baseline" once there is no new finding, so that none can come back.',
    });
  }
  const findings = pass.present(fresh.findings);
  const total = (severity: string): number => findings.filter((each) => each.severity === severity).length;
  return {
    summary: {
      error: total("error"),
      warning: total("warning"),
      info: total("info"),
      ignored: pass.ignored,
      baselined: pass.findings.length - findings.length,
      fixed,
      units: pass.units,
    },
    findings,
    diagnostics: sortDiagnostics(notes),
  };
}

/** 1 if anything went unchecked, else 2 for a finding of at least that severity, else 0. */
export function auditExitCode(report: AuditReport, failOn: AuditFailOn = "info"): 0 | 1 | 2 {
  if (hasErrors(report.diagnostics)) return 1;
  const rank = { info: 0, warning: 1, error: 2, never: 3 };
  return report.findings.some(({ severity }) => rank[severity] >= rank[failOn]) ? 2 : 0;
}

function checkWriting(file: string | undefined, { units, rules, base }: AuditOptions): void {
  if (file === undefined) {
    throw new ChantError({
      code: "usage",
      message: "There is no baseline file to write.",
      hint: "Add --baseline FILE, or set audit.baseline in the config.",
    });
  }
  if (units?.length || rules?.length || base !== undefined) {
    throw new ChantError({
      code: "usage",
      message: "A baseline of part of the project would drop the findings of the rest.",
      hint: "Leave out --unit, --rule and --base when you write it.",
    });
  }
}
