import { isAbsolute, relative, resolve, sep } from "node:path";
import { setFlagsFromString } from "node:v8";
import {
  type AuditFailOn,
  type AuditPreset,
  type AuditReport,
  auditExitCode,
  ChantError,
  hasErrors,
  openProject,
  type Project,
  runAudit,
  stringifyJson,
} from "@chant/core";
import { loadRules, placeInRepository } from "@chant/core/internal";
import manifest from "../../package.json" with { type: "json" };
import type { UnitFlags } from "../flags.js";
import type { CommentFlags } from "../forge-flags.js";
import { auditSection } from "../report/audit-comment.js";
import { renderAnnotations } from "../report/audit-github.js";
import { renderAuditMarkdown } from "../report/audit-markdown.js";
import { renderRuleList, renderRulesMarkdown } from "../report/audit-rules.js";
import { renderAuditSarif } from "../report/audit-sarif.js";
import { renderAudit } from "../report/audit-text.js";
import { renderDiagnostics } from "../report/diagnostics.js";
import { checkOutputs, writeOutput } from "../report/output-files.js";
import { plain, type Style } from "../report/style.js";
import type { Session } from "../session.js";
import { type Show, withComment } from "./commenting.js";

interface AuditFlags extends UnitFlags, CommentFlags {
  readonly preset?: AuditPreset;
  readonly rule?: readonly string[];
  readonly base?: string;
  readonly baseline?: string;
  readonly writeBaseline?: string | true;
  readonly fix?: boolean;
  readonly failOn: AuditFailOn;
  readonly listRules?: boolean;
  readonly output?: readonly string[];
}

const FILE_STYLE: Style = { paint: (_tone, text) => plain(text), columns: Number.POSITIVE_INFINITY };

export async function run(session: Session, flags: AuditFlags): Promise<number> {
  return withComment(session, flags, "audit", (show) => audit(session, flags, show));
}

async function audit(session: Session, flags: AuditFlags, show: Show): Promise<number> {
  // Syntax trees die young, but V8 may judge them long-lived from the first few, and double the heap.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // Node 20 optimises hundreds of functions that are only warm, for a third of the CPU time. Later V8s lack the flag.
  if (process.versions.v8.startsWith("11.3.")) setFlagsFromString("--interrupt-budget=1000000");
  const outputs = await checkOutputs(session.cwd, flags.output);
  const odd = outputs.find(({ format }) => format === "html" || format === "ndjson");
  if (odd) throw invalid(`An audit has no ${odd.format} report.`, "Write sarif, json, markdown or text.");
  const project = await openProject(session.projectOptions);
  if (flags.listRules) return listRules(session, project, flags);

  const baseline = typeof flags.writeBaseline === "string" ? flags.writeBaseline : flags.baseline;
  const report = await runAudit(project, {
    preset: flags.preset,
    rules: flags.rule,
    units: flags.unit,
    base: flags.base,
    baseline: baseline === undefined ? undefined : fromProject(project, session.cwd, baseline),
    writeBaseline: flags.writeBaseline !== undefined,
    fix: flags.fix,
  });
  show(auditSection(report));

  const failures = [];
  for (const output of outputs) {
    const failure = await writeOutput(output, await render(session, project, report, output.format));
    if (failure) failures.push(failure);
  }
  if (session.format === "text" || session.format === "json") {
    session.result(report, () => renderAudit(report, session.style));
  } else {
    process.stdout.write(await render(session, project, report, session.format));
    session.warn(report.diagnostics);
  }
  session.warn(failures);
  return hasErrors(failures) ? 1 : auditExitCode(report, flags.failOn);
}

async function render(
  session: Session,
  project: Project,
  report: AuditReport,
  format: string,
): Promise<string> {
  const place = placeInRepository(session.cwd);
  switch (format) {
    case "json":
      return `${stringifyJson({ schemaVersion: 1, ...report }, 2)}\n`;
    case "markdown":
      return renderAuditMarkdown(report);
    case "github":
      return `${renderAnnotations(report, place.projectPath).join("\n")}\n`;
    case "sarif": {
      const { rules } = await loadRules(project);
      return renderAuditSarif(report, rules, project.host, { version: manifest.version, ...place });
    }
    default:
      return `${[...renderAudit(report, FILE_STYLE), ...renderDiagnostics(report.diagnostics, FILE_STYLE)].join("\n")}\n`;
  }
}

async function listRules(session: Session, project: Project, flags: AuditFlags): Promise<number> {
  if (session.format === "sarif" || session.format === "github") {
    throw invalid(`--list-rules has no ${session.format} format.`, "Use text, json or markdown.");
  }
  const { rules, diagnostics } = await loadRules(project, { preset: flags.preset, rules: flags.rule });
  const shown = rules.filter(({ id }) => flags.rule?.includes(id) ?? true);
  session.result({ rules: shown, diagnostics }, () =>
    session.format === "markdown"
      ? renderRulesMarkdown(shown)
      : renderRuleList(shown, session.style, flags.rule !== undefined),
  );
  return hasErrors(diagnostics) ? 1 : 0;
}

/** A path that is typed starts where the user is, and not at the project's top. */
function fromProject(project: Project, cwd: string, path: string): string {
  return isAbsolute(path)
    ? path
    : relative(project.host.root, resolve(cwd, path)).replaceAll(sep, "/") || ".";
}

function invalid(message: string, hint: string): ChantError {
  return new ChantError({ code: "usage", message, hint });
}
