import { type AuditFix, type AuditReport, type FileHost, LineIndex } from "@chant/core";
import type { ListedRule } from "@chant/core/internal";
import { placeOf } from "@chant/core/internal";
import { findingMessage, worstFirst } from "./audit-text.js";
import { type SarifOptions, type SarifResult, sarifLog } from "./sarif.js";

const LEVELS = { error: "error", warning: "warning", info: "note" } as const;

/** The report for code scanning. It quotes no source. `host` turns the offsets of fixes into lines. */
export function renderAuditSarif(
  report: AuditReport,
  rules: readonly ListedRule[],
  host: FileHost,
  options: SarifOptions,
): string {
  const fixOf = ({ title, edits }: AuditFix): SarifResult["fix"] => {
    const placed = edits.flatMap((edit) => {
      const text = host.readText(edit.file);
      return text.ok ? [{ ...placeOf(edit.file, new LineIndex(text.value), edit), text: edit.text }] : [];
    });
    return placed.length === edits.length && placed.length > 0 ? { title, edits: placed } : undefined;
  };
  const results = worstFirst(report.findings).map((finding): SarifResult => {
    const { rule: id, severity, file, line, column, endLine, endColumn, fingerprint, callers, fix } = finding;
    const { summary = id, details = id, hint = finding.hint } = rules.find((each) => each.id === id) ?? {};
    return {
      rule: { id, title: summary, description: details, help: hint, level: LEVELS[severity] },
      message: findingMessage(finding),
      subject: finding.unit ?? file,
      ...{ file, line, column, endLine, endColumn, fingerprint },
      related: callers.map(({ address, ...place }) => ({ ...place, message: address })),
      fix: fix && fixOf(fix),
    };
  });
  const notifications = report.diagnostics.map(({ code, severity, message, hint, file, line }) => ({
    ...{ code, file, line },
    level: LEVELS[severity],
    message: hint ? [message, `Fix: ${hint}`] : [message],
  }));
  return sarifLog(results, notifications, options);
}
