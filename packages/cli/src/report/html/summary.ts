import type { DriftReport, UnitDrift } from "@chant/core";
import { findingSeverity, SEVERITIES, STATUS_ORDER } from "../drift-words.js";
import { count } from "../style.js";
import { findingsOf, icon } from "./marks.js";
import { type Content, html, type Markup } from "./markup.js";
import { problem } from "./unit.js";

const MEANINGS: Readonly<Record<UnitDrift["status"], string>> = {
  drifted: "Changed outside the code",
  unread: "Could not be checked",
  pending: "Code not applied yet",
  clean: "Nothing to do",
};

/** The result in a sentence. It says "clean" only of what was checked in full. */
export function headline({ summary, units, diagnostics }: DriftReport): string {
  const share = (amount: number): string => `${amount} of ${count(units.length, "unit")}`;
  const broken = diagnostics.some(({ severity }) => severity === "error");
  if (summary.drifted > 0) {
    const rest =
      summary.unread > 0
        ? `, ${summary.unread} could not be checked`
        : broken
          ? ", and the run is incomplete"
          : "";
    return `${share(summary.drifted)} drifted${rest}`;
  }
  if (summary.unread > 0) return `${share(summary.unread)} could not be checked`;
  if (broken) return "The run is incomplete";
  if (units.length === 0) return "No units were checked";
  if (summary.pending > 0)
    return `${share(summary.pending)} ${summary.pending === 1 ? "has" : "have"} changes to apply`;
  if (units.some(({ read }) => read === "state")) return "Stored state matches the code";
  return units.length === 1 ? "The unit is clean" : `All ${units.length} units are clean`;
}

export function overview(report: DriftReport): Markup {
  const { units, summary, diagnostics } = report;
  const findings = units.flatMap(findingsOf);
  const total = (of: (unit: UnitDrift) => number): number => units.reduce((sum, unit) => sum + of(unit), 0);
  const badge = (kind: string, amount: number, label = kind): Content =>
    amount > 0 && html`<span class="badge ${kind}">${amount} ${label}</span>`;
  return html`<h1>${headline(report)}</h1><p class="tally"><span>${count(findings.length, "finding")}</span>${[
    SEVERITIES.map((level) =>
      badge(level, findings.filter((each) => findingSeverity(each) === level).length),
    ),
    badge("new", findings.filter(({ baseline }) => baseline === "new").length),
    badge(
      "clean",
      total((unit) => unit.resolved?.length ?? 0),
      "resolved",
    ),
    badge(
      "accepted",
      total((unit) => unit.accepted.length),
    ),
    badge(
      "noise",
      total((unit) => unit.noise.length),
    ),
    badge(
      "state",
      total((unit) => Number(unit.read === "state")),
      "read from stored state only",
    ),
  ]}</p><ul class="counts">${STATUS_ORDER.map(
    (status) =>
      html`<li class="panel ${summary[status] > 0 ? status : "none"}"><p>${icon(status)}<strong>${summary[status]}</strong> ${status}</p><small>${MEANINGS[status]}</small></li>`,
  )}</ul>${
    diagnostics.length > 0 &&
    html`<section aria-labelledby="run-title"><div class="title"><h2 id="run-title">About this run</h2></div><div class="panel run">${diagnostics.map((each) => html`<div class="block">${problem(each)}</div>`)}</div></section>`
  }`;
}

/** The controls. They stay hidden unless the script runs. */
export function filters({ units, summary }: DriftReport): Markup {
  const compared = units.some((unit) => unit.resolved || unit.resources.some(({ baseline }) => baseline));
  const toggle = (name: string, label: string): Markup =>
    html`<label class="toggle"><input type="checkbox" id="${name}">${label}</label>`;
  return html`<form class="filters scripted" id="filters" role="search" autocomplete="off" hidden><input type="search" id="search" aria-label="Search" aria-keyshortcuts="/" placeholder="Search units, addresses, values  ( / )"><select id="severity" aria-label="Severity"><option value="0">Any severity</option><option value="2">Medium and high</option><option value="3">High only</option></select><fieldset><legend class="spoken">Status</legend>${STATUS_ORDER.filter(
    (status) => summary[status] > 0,
  ).map(
    (status) =>
      html`<label class="toggle"><input type="checkbox" name="status" value="${status}" checked>${status}</label>`,
  )}</fieldset>${compared && toggle("new-only", "New only")}${units.some(({ noise }) => noise.length > 0) && toggle("noise", "Show noise")}</form>`;
}
