import type { AuditFinding, AuditReport, Diagnostic } from "@chant/core";
import { COMMENT_LENGTH, code, fitMarkdown, type Piece, prose } from "@chant/core/internal";
import { auditSummary, unitsText, worstFirst } from "./audit-text.js";
import { placeText } from "./style.js";

const HEADINGS = { error: "Errors", warning: "Warnings", info: "Info" } as const;

/** The report for a pull request. It has no code frames, since a comment outlives the commit that it quotes. */
export function renderAuditMarkdown(report: AuditReport, maxLength: number = COMMENT_LENGTH): string {
  const section = (heading: string, rank: number, one: string, items: readonly string[]): Piece[] =>
    items.length === 0
      ? []
      : [{ text: `### ${heading}`, rank }, ...items.map((text) => ({ text, rank, holds: { one } }))];
  const problems = (errors: boolean): string[] =>
    report.diagnostics.filter(({ severity }) => (severity === "error") === errors).map(diagnosticItem);
  const findings = worstFirst(report.findings);
  const pieces = [
    { text: "## Audit" },
    { text: auditSummary(report) },
    ...section("Not checked", 0, "problem", problems(true)),
    ...Object.entries(HEADINGS).flatMap(([severity, heading], at) =>
      section(heading, at + 1, "finding", findings.filter((each) => each.severity === severity).map(item)),
    ),
    ...section("Notes", 4, "note", problems(false)),
  ];
  return fitMarkdown(pieces, maxLength, "Run `chant audit` to see everything.");
}

function item({ rule, message, hint, file, line, units, callers }: AuditFinding): string {
  const chain = callers.map((caller) => `, via ${code(caller.address)} (${code(placeText(caller))})`);
  return [
    `- ${code(placeText({ file, line }))}: ${prose(message)} (${code(rule)})`,
    ...(units.length > 0 ? [`  - In ${unitsText(units, code)}${chain.join("")}`] : []),
    `  - Fix: ${prose(hint)}`,
  ].join("\n");
}

function diagnosticItem({ file, line, message, hint }: Diagnostic): string {
  const place = file === undefined ? "" : `${code(placeText({ file, line }))}: `;
  return `- ${place}${prose(message)}${hint ? `\n  - Fix: ${prose(hint)}` : ""}`;
}
