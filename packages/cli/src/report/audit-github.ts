import { posix } from "node:path";
import type { AuditReport, Diagnostic } from "@chant/core";
import { auditSummary, findingMessage, worstFirst } from "./audit-text.js";
import { plain } from "./style.js";

const COMMANDS = { error: "error", warning: "warning", info: "notice" } as const;

/** Workflow commands that annotate a pull request. GitHub shows only the first few, so the worst lead. */
export function renderAnnotations(report: AuditReport, projectPath: string): string[] {
  const annotation = (at: Omit<Diagnostic, "code">, title: string, lines: readonly string[]): string => {
    const file = at.file === undefined ? undefined : posix.join(projectPath, at.file);
    // GitHub takes columns only within one line.
    const columns = at.endLine === at.line && { col: at.column, endColumn: at.endColumn };
    const properties = Object.entries({ file, line: at.line, endLine: at.endLine, ...columns, title })
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `${key}=${data(String(value)).replaceAll(":", "%3A").replaceAll(",", "%2C")}`);
    return `::${COMMANDS[at.severity]} ${properties.join(",")}::${lines.map(data).join("%0A")}`;
  };
  return [
    ...report.diagnostics.map((each) =>
      annotation(each, each.code, [each.message, ...(each.hint ? [`Fix: ${each.hint}`] : [])]),
    ),
    ...worstFirst(report.findings).map((each) => annotation(each, each.rule, findingMessage(each))),
    auditSummary(report),
  ];
}

/** `plain` leaves no line break, so no text can start a command of its own. */
function data(text: string): string {
  return plain(text).replaceAll("%", "%25");
}
