import type { DriftAttribute, DriftReport, DriftResource, DriftSeverity, UnitDrift } from "@chant/core";
import { fingerprintOf, severityOf } from "@chant/core/internal";
import { findingSeverity, resourceVerdict } from "./drift-words.js";
import { changeText, changeWords } from "./drift-words-change.js";
import {
  type SarifNotification,
  type SarifOptions,
  type SarifResult,
  type SarifRule,
  sarifLog,
} from "./sarif.js";
import { placeText } from "./style.js";

const GRADES = {
  high: { level: "error", securitySeverity: 8 },
  medium: { level: "warning", securitySeverity: 5 },
  low: { level: "note", securitySeverity: 2 },
} as const;

const UNREAD: SarifRule = {
  id: "drift/unread",
  title: "Drift could not be checked",
  description: "A unit could not be read, or the run failed. Nothing is known about its drift.",
  help: "Fix the error in the message and run again. Until then, a closed alert does not mean that drift is gone.",
  level: "error",
};

const PENDING: SarifRule = {
  id: "drift/pending",
  title: "Code is not applied yet",
  description: "The code asks for something that has not been applied.",
  help: "Apply the unit, or take the change out of the code.",
  level: "note",
};

const ACCEPTED: SarifRule = {
  id: "drift/accepted",
  title: "Accepted change outside the code",
  description: "A resource was changed outside the code, and the configuration says to tolerate that.",
  help: "Nothing needs doing. To have it reported as drift, remove the rule that the message names.",
  level: "note",
};

/** GitHub takes the security severity from the rule, so each severity has its own. */
function outsideRule(what: "changed" | "deleted", severity: DriftSeverity): SarifRule {
  return {
    id: `drift/${what}-${severity}`,
    title: `Resource ${what} outside the code (${severity})`,
    description: `A resource was ${what} by something other than an apply of this code.`,
    help: "Find out who made the change and why. Then revert it, or edit the code to keep it. The message says how.",
    ...GRADES[severity],
  };
}

/** A drift report as a SARIF 2.1.0 log. Resolved findings are left out, which closes their alerts. */
export function renderSarif(report: DriftReport, options: SarifOptions): string {
  const problems = [
    ...report.diagnostics.map((each) => ({ ...each, subject: "project", lead: "" })),
    ...report.units.flatMap(({ id, error }) =>
      error
        ? [{ ...error, severity: "error" as const, subject: id, lead: `${id} could not be checked: ` }]
        : [],
    ),
  ].map(
    ({
      code,
      severity,
      message,
      hint,
      file,
      line,
      subject,
      lead,
    }): SarifNotification & { subject: string } => ({
      code,
      level: severity === "info" ? "note" : severity,
      message: [...`${lead}${message}`.split(/\r?\n/), ...(hint ? [`Fix: ${hint}`] : [])],
      file,
      line,
      subject,
    }),
  );
  // Few people open the tool's status page, so a failure is an alert too.
  const failures = problems
    .filter(({ level }) => level === "error")
    .map((problem): SarifResult => {
      const fingerprint = fingerprintOf(problem.subject, { address: "", status: "absent", attributes: [] });
      return { ...problem, rule: UNREAD, fingerprint };
    });
  const findings = report.units
    .flatMap((unit) => [
      ...unit.resources.flatMap((resource) => resultsOf(unit, resource)),
      ...unit.accepted.flatMap((resource) => resultsOf(unit, resource, resource.reason)),
    ])
    .sort((a, b) => weight(b) - weight(a));
  return sarifLog([...failures, ...findings], problems, options);
}

function weight({ rule }: SarifResult): number {
  return rule.securitySeverity ?? (rule === PENDING ? 1 : 0);
}

/** One result for each outside change, so that dismissing one never hides the next on that resource. */
function resultsOf(unit: UnitDrift, resource: DriftResource, accepted?: string): SarifResult[] {
  const { address, status, attributes, fix } = resource;
  const worst = findingSeverity(resource);
  if (status === "present" && !worst) return [];
  const outside = status === "deleted" ? [] : attributes.filter(({ cause }) => cause !== "not-applied");
  const result = (attribute?: DriftAttribute): SarifResult => {
    const severity = worst && severityOf(resource, attribute);
    const found = severity ? outsideRule(status === "deleted" ? "deleted" : "changed", severity) : PENDING;
    const baseline = attribute?.baseline ?? resource.baseline;
    const changes = (attribute ? [attribute] : attributes).map(changeWords);
    return {
      rule: accepted === undefined ? found : ACCEPTED,
      message: [
        `${address} in ${unit.id}: ${resourceVerdict(resource)}.`,
        ...changes.slice(0, 20).map((words) => `${changeText(words)} (${words.outcome})`),
        ...(changes.length > 20 ? [`And ${changes.length - 20} more.`] : []),
        ...(accepted === undefined ? [] : [`Accepted: ${accepted}`]),
        ...[fix?.revert, fix?.command].flatMap((step) =>
          step ? [`To ${worst ? "revert" : "apply"}: ${step}`] : [],
        ),
        ...(fix?.keep ?? [])
          .slice(0, 20)
          .map((keep) => `To keep: ${keep.message}${keep.file ? ` (${placeText(keep)})` : ""}`),
      ],
      subject: `${unit.id}/${address}`,
      file: resource.file,
      line: resource.line,
      fingerprint: fingerprintOf(unit.id, resource, attribute),
      baselineState: baseline && (baseline === "new" ? "new" : "unchanged"),
      suppressed: accepted,
    };
  };
  return outside.length > 0 ? outside.map(result) : [result()];
}
