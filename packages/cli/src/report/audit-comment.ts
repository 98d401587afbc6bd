import { type AuditFinding, type AuditReport, type Diagnostic, hasErrors } from "@chant/core";
import { code, count, fitMarkdown, type Piece, prose, type SectionDraft } from "@chant/core/internal";
import { placeText } from "./style.js";

const SEVERITIES = ["error", "warning", "info"] as const;
const NOUNS = { error: "error", warning: "warning", info: "note" } as const;

/** The audit's part of the comment on a pull request. It quotes no source. */
export function auditSection({ summary, findings, diagnostics }: AuditReport): SectionDraft {
  const incomplete = hasErrors(diagnostics);
  const nothing = !incomplete && summary.units === 0 && findings.length === 0;
  const found = SEVERITIES.filter((each) => summary[each] > 0).map((each) =>
    count(summary[each], NOUNS[each]),
  );
  const headline = [
    incomplete && "**Not everything could be checked.**",
    nothing
      ? "Nothing is affected, so nothing was audited."
      : `**${found.join(", ") || "No findings"}** in ${incomplete ? "what was" : count(summary.units, "unit")}.`,
    summary.ignored > 0 && `${summary.ignored} ignored.`,
    summary.baselined > 0 && `${summary.baselined} in the baseline.`,
  ];
  const pieces: Piece[] = [
    { text: "## Audit" },
    { text: headline.filter(Boolean).join(" ") },
    ...diagnostics.filter(({ severity }) => severity !== "info").map(problemPiece),
    ...SEVERITIES.flatMap((severity) => findings.filter((each) => each.severity === severity)).map(
      findingPiece,
    ),
  ];
  return {
    outcome: incomplete ? "failed" : nothing ? "nothing" : "done",
    render: (maxLength) => fitMarkdown(pieces, maxLength, "The log of the run has everything."),
  };
}

function problemPiece(problem: Diagnostic): Piece {
  const at = problem.file === undefined ? "" : ` (${code(placeText(problem))})`;
  return {
    text: `- **problem** · ${code(problem.code)}${at}: ${prose(problem.message)}`,
    rank: problem.severity === "error" ? 0 : 2.5,
    holds: { one: "problem" },
  };
}

function findingPiece(finding: AuditFinding): Piece {
  const { severity, rule, message, hint, unit, units, callers } = finding;
  const others = units.length > 1 ? ` and ${units.length - 1} more` : "";
  const through = unit !== undefined && callers.length > 0 ? `, through ${code(unit)}${others}` : "";
  return {
    text: `- **${NOUNS[severity]}** · ${code(rule)} (${code(placeText(finding))}${through}): ${prose(message)} **Fix:** ${prose(hint)}`,
    rank: 1 + SEVERITIES.indexOf(severity),
    holds: { one: NOUNS[severity] },
  };
}
