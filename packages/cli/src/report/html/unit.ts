import type {
  Diagnostic,
  DriftError,
  DriftFix,
  DriftResource,
  ExcusedResource,
  UnitDrift,
} from "@chant/core";
import {
  findingSeverity,
  noiseByResource,
  resourceVerdict,
  SEVERITIES,
  severityRank,
  worstAttributesFirst,
  worstResourcesFirst,
} from "../drift-words.js";
import { count, placeText } from "../style.js";
import { attributeDiff } from "./attribute.js";
import { anchorOf, findingsOf, icon } from "./marks.js";
import { type Content, html, type Markup, prose } from "./markup.js";

/** One unit, with all that was found in it. `known` holds the ids that have a card to link to. */
export function unitCard(unit: UnitDrift, known: ReadonlySet<string>): Markup {
  const { id, status, error, notes, accepted, resolved = [], dependsOn = [] } = unit;
  const findings = worstResourcesFirst(findingsOf(unit));
  const present = unit.resources.filter((resource) => resource.status === "present");
  const link = (need: string, at: number): Content => [
    at > 0 && ", ",
    known.has(need) ? html`<a href="#${anchorOf(need)}">${need}</a>` : need,
  ];
  const facts = [
    findings.length > 0 && html`<span>${count(findings.length, "finding")}</span>`,
    unit.read === "state" && html`<span>stored state only</span>`,
    dependsOn.length > 0 && html`<span>depends on ${dependsOn.map(link)}</span>`,
  ];
  return html`<article class="unit panel ${status}" id="${anchorOf(id)}" data-status="${status}" tabindex="-1"><header>${icon(status)}<h3>${id}</h3><span class="badge ${status}">${status}</span><p class="facts">${facts}</p></header>${[
    error && html`<div class="block" data-text>${problem(error)}</div>`,
    findings.map(finding),
    notes.length > 0 &&
      html`<ul class="block notes" data-text>${notes.map((note) => html`<li>${prose(note)}</li>`)}</ul>`,
    fold(
      "resolved",
      "Resolved since the baseline",
      resolved.map((each) => aside(each, "no longer found", false)),
    ),
    fold(
      "accepted",
      "Accepted",
      accepted.map((each) => aside(each, each.reason, true)),
    ),
    fold("noise", "Noise", noiseByResource(unit).map(noisy)),
    fold(
      "present",
      "Present in state",
      present.map((each) => aside(each, resourceVerdict(each), false)),
    ),
  ]}</article>\n`;
}

/** Why a unit or the run could not be checked, and its fix. */
export function problem(error: DriftError | Diagnostic): Markup {
  const frame = "frame" in error && error.frame;
  return html`<p class="head"><code class="address">${error.code}</code>${"severity" in error && html`<span class="badge">${error.severity}</span>`}${place(error)}</p><p class="message">${prose(error.message)}</p>${frame && html`<pre class="frame">${frame}</pre>`}${error.hint && html`<dl class="fix"><dt>Fix</dt><dd><p class="message">${prose(error.hint)}</p></dd></dl>`}`;
}

function finding(resource: DriftResource): Markup {
  const { address, baseline, attributes, fix } = resource;
  const severity = findingSeverity(resource);
  return html`<div class="block finding" data-item data-rank="${SEVERITIES.length - severityRank(severity)}" data-baseline="${baseline}"><div class="head"><h4 class="address">${address}</h4>${severity && html`<span class="badge ${severity}">${severity}<span class="spoken"> severity</span></span>`}${baseline && html`<span class="badge ${baseline}">${baseline}</span>`}${place(resource)}</div><p class="verdict">${resourceVerdict(resource)}</p>${worstAttributesFirst(attributes).map((each) => attributeDiff(each))}${fix && advice(fix, address)}</div>`;
}

function advice({ command, revert, keep = [] }: DriftFix, address: string): Content {
  const rows = [
    (command || revert) &&
      html`<dt>To match the code</dt><dd>${revert && html`<p class="message">${prose(revert)}</p>`}${command && html`<div class="command"><pre>${command}</pre><button type="button" class="scripted" data-copy hidden aria-label="Copy the command for ${address}">Copy</button></div>`}</dd>`,
    keep.length > 0 &&
      html`<dt>To keep the change</dt><dd>${keep.map((each) => html`<p class="message">${prose(each.message)} ${place(each)}</p>`)}</dd>`,
  ];
  return rows.some(Boolean) && html`<dl class="fix">${rows}</dl>`;
}

function aside(resource: DriftResource, reason: string, withValues: boolean): Markup {
  return html`<div class="block" data-item><div class="head"><h4 class="address">${resource.address}</h4>${place(resource)}</div><p class="verdict">${prose(reason)}</p>${withValues && resource.attributes.map((each) => attributeDiff(each))}</div>`;
}

function noisy(entries: readonly [ExcusedResource, ...ExcusedResource[]]): Markup {
  const reasons = entries.map(
    ({ reason, attributes }) =>
      html`<p class="verdict">${prose(reason)}</p>${attributes.map((each) => attributeDiff(each, false))}`,
  );
  return html`<div class="block" data-item><div class="head"><h4 class="address">${entries[0].address}</h4>${place(entries[0])}</div>${reasons}</div>`;
}

function fold(kind: string, title: string, items: readonly Markup[]): Content {
  return (
    items.length > 0 &&
    html`<details data-kind="${kind}"><summary>${title} <span class="badge">${items.length}</span></summary>${items}</details>`
  );
}

function place(where: { readonly file?: string; readonly line?: number }): Content {
  return where.file !== undefined && html`<span class="place">${placeText(where)}</span>`;
}
