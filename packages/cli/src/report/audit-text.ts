import { type AuditFinding, type AuditReport, hasErrors } from "@chant/core";
import { count, placeText, plain, type Style, table, wrap } from "./style.js";

const TONES = { error: "red", warning: "yellow", info: "cyan" } as const;
const MOST_UNITS = 3;
const MANY_FINDINGS = 20;

/** Each finding with its frame, callers and fix, and then the totals. */
export function renderAudit(report: AuditReport, style: Style): string[] {
  const fixable = report.findings.filter(({ fix }) => fix).length;
  return [
    ...report.findings.flatMap((finding) => [...findingLines(finding, style), ""]),
    ...(report.findings.length > MANY_FINDINGS ? overview(report, style) : []),
    style.paint("bold", auditSummary(report)),
    ...(fixable > 0 ? [`"chant audit --fix" can fix ${fixable}.`] : []),
  ];
}

/** The end of a long report is all that stays on the screen, so it says what scrolled past. */
function overview({ findings, summary }: AuditReport, { paint }: Style): string[] {
  const rules = new Map<string, { first: AuditFinding; total: number }>();
  for (const finding of worstFirst(findings)) {
    const key = `${finding.severity} ${finding.rule}`;
    const entry = rules.get(key) ?? { first: finding, total: 0 };
    rules.set(key, entry);
    entry.total++;
  }
  const rows = [...rules.values()].map(({ first: { severity, rule }, total }) => [
    paint(TONES[severity], severity),
    plain(rule),
    String(total),
  ]);
  return [
    "By rule (--rule ID shows one):",
    ...table(rows, "  "),
    ...(summary.baselined === 0
      ? ["To accept these and see only new ones, add --baseline FILE --write-baseline."]
      : []),
    "",
  ];
}

function findingLines(finding: AuditFinding, { paint, columns }: Style): string[] {
  const { severity, message, rule, frame, callers, units, hint } = finding;
  return [
    `${paint(TONES[severity], severity)}: ${plain(message)} ${paint("dim", `[${rule}]`)}`,
    `  ${paint("cyan", placeText(finding))}`,
    ...(frame?.split("\n") ?? []).map((line) => `  ${plain(line)}`),
    ...(units.length > 0 ? [paint("dim", `  in ${unitsText(units, (id) => id)}`)] : []),
    ...callers.map((caller) => paint("dim", `  via ${caller.address} (${placeText(caller)})`)),
    ...wrap(`Fix: ${hint}`, "  ", columns),
  ];
}

/** The first few units, and how many more there are. */
export function unitsText(units: readonly string[], show: (id: string) => string): string {
  const more = units.length > MOST_UNITS ? ` and ${units.length - MOST_UNITS} more` : "";
  return units.slice(0, MOST_UNITS).map(show).join(", ") + more;
}

/** The totals in a line. It holds no user's text, and never calls an unfinished audit clean. */
export function auditSummary({ summary, findings, diagnostics }: AuditReport): string {
  const { error, warning, info, ignored, baselined, fixed, units } = summary;
  const some = (...parts: (string | 0)[]): string => parts.filter(Boolean).join(", ");
  const kinds = some(
    error && count(error, "error"),
    warning && count(warning, "warning"),
    info && `${info} info`,
  );
  const aside = some(
    fixed && `${fixed} fixed`,
    ignored && `${ignored} ignored`,
    baselined && `${baselined} in the baseline`,
  );
  const unfinished = hasErrors(diagnostics);
  const none = unfinished ? "No findings so far" : "No findings";
  return [
    ...(unfinished ? ["The audit is incomplete."] : []),
    `${findings.length > 0 ? `${count(findings.length, "finding")} (${kinds})` : none}${units > 0 ? ` in ${count(units, "unit")}` : ""}.`,
    ...(aside ? [`${aside}.`] : []),
  ].join(" ");
}

/** The worst first, for outputs that are cut at the end. */
export function worstFirst(findings: readonly AuditFinding[]): AuditFinding[] {
  const rank = { error: 0, warning: 1, info: 2 };
  return findings.toSorted((a, b) => rank[a.severity] - rank[b.severity]);
}

/** A finding as plain lines, for tools that show its place themselves. */
export function findingMessage({ message, hint, units, callers }: AuditFinding): string[] {
  return [
    message,
    ...(units.length > 0 ? [`In ${unitsText(units, (id) => id)}`] : []),
    ...callers.map((caller) => `via ${caller.address} (${placeText(caller)})`),
    `Fix: ${hint}`,
  ];
}
