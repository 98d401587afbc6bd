import { type AuditReport, hasErrors } from "@chant/core";
import type { SectionDraft } from "@chant/core/internal";
import { renderAuditMarkdown } from "./audit-markdown.js";

/** The audit's part of the comment on a pull request. */
export function auditSection(report: AuditReport): SectionDraft {
  const { units, ...counts } = report.summary;
  if (units === 0 && report.diagnostics.length === 0 && Object.values(counts).every((each) => each === 0)) {
    return {
      outcome: "nothing",
      render: () => "## Audit\n\nNo unit is affected, and there are no findings.",
    };
  }
  return {
    outcome: hasErrors(report.diagnostics) ? "failed" : "done",
    render: (maxLength) => renderAuditMarkdown(report, maxLength),
  };
}
