import { type DriftAttribute, type JsonValue, REDACTED, stringifyJson } from "@chant/core";
import { pathText } from "../drift-words.js";
import { unfolded } from "../drift-words-json.js";
import { lineDiff } from "./line-diff.js";
import { type Content, html, type Markup } from "./markup.js";

const LONGEST_CELL = 60;

/** One attribute: short values side by side, long and structured ones as line diffs. */
export function attributeDiff(given: DriftAttribute, withOutcome = true): Markup {
  const attribute = readable(given);
  const { path, recorded, live, desired, sensitive, baseline, severity } = attribute;
  const short = [recorded, live, desired].every((value) => {
    const lines = linesOf(value);
    return lines.length === 1 && lines.join("").length <= LONGEST_CELL;
  });
  return html`<div class="attribute"><p class="path"><code>${pathText(path)}</code>${severity === "high" && html`<span class="badge drifted">high</span>`}${sensitive && html`<span class="badge">secret</span>`}${baseline === "new" && html`<span class="badge new">new</span>`}${withOutcome && html`<span class="outcome">${outcomeOf(given)}</span>`}</p>${short ? sideBySide(attribute) : diffs(attribute)}</div>`;
}

/** With JSON strings unfolded, unless that makes sides that differ look the same. */
function readable(attribute: DriftAttribute): DriftAttribute {
  const sides = (["recorded", "live", "desired"] as const).filter((side) => attribute[side] !== undefined);
  const shown: DriftAttribute = {
    ...attribute,
    ...Object.fromEntries(sides.map((side) => [side, unfolded(attribute[side] ?? null)])),
  };
  const other = attribute.cause === "not-applied" ? "desired" : "recorded";
  return equal(shown.live, shown[other]) && !equal(attribute.live, attribute[other]) ? attribute : shown;
}

function outcomeOf({ cause, recorded, desired, desiredUnknown, sensitive }: DriftAttribute): string {
  if (cause === "not-applied") return "not applied yet";
  if (cause === "kept-on-apply") return "apply keeps it";
  // Redacted values look equal whether they are or not.
  return !desiredUnknown && !sensitive && equal(recorded, desired)
    ? "apply reverts it"
    : "apply overwrites it";
}

function sideBySide({ cause, recorded, live, desired, desiredUnknown }: DriftAttribute): Markup {
  const pending = cause === "not-applied";
  const cell = (label: string, text: Content, changed: boolean): Markup =>
    html`<div class="${changed && "changed"}"><dt>${label}</dt><dd>${text}</dd></div>`;
  return html`<dl class="values">${cell("Recorded", valueText(recorded), false)}${cell("Live", valueText(live), !pending)}${cell("Desired", desiredUnknown ? html`<i>known after apply</i>` : valueText(desired), pending)}</dl>`;
}

function valueText(value: JsonValue | undefined): Content {
  if (value === undefined) return html`<i>not given</i>`;
  return value === null || value === REDACTED ? html`<i>${value ?? "null"}</i>` : stringifyJson(value);
}

function diffs({ cause, recorded, live, desired, desiredUnknown, sensitive }: DriftAttribute): Content {
  const diff = (
    from: string,
    before: JsonValue | undefined,
    to: string,
    after: JsonValue | undefined,
  ): Markup =>
    html`<div class="diff"><p class="key"><span class="from">− ${from}</span><span class="to">+ ${to}</span></p>${lineDiff(before == null ? [] : linesOf(before), after == null ? [] : linesOf(after))}</div>`;
  const remark = (text: string): Markup => html`<p class="remark">${text}</p>`;
  const outside = cause !== "not-applied";
  if (desiredUnknown) {
    return [
      outside ? diff("Recorded", recorded, "Live", live) : diff("Live", live, "Desired", undefined),
      remark("The desired value is known after apply."),
    ];
  }
  if (!outside) return diff("Live", live, "Desired", desired);
  const change = diff("Recorded", recorded, "Live", live);
  if (desired === undefined) return change;
  const butSecrets = sensitive ? ", leaving secrets aside" : "";
  if (equal(desired, recorded)) return [change, remark(`Desired is the same as recorded${butSecrets}.`)];
  if (equal(desired, live)) return [change, remark(`Desired is the same as live${butSecrets}.`)];
  return [change, diff("Live", live, "Desired", desired)];
}

function linesOf(value: JsonValue | undefined): string[] {
  const text = typeof value === "string" && value.includes("\n") ? value : stringifyJson(value, 2);
  return value === REDACTED ? [REDACTED] : text.split("\n");
}

function equal(a: JsonValue | undefined, b: JsonValue | undefined): boolean {
  return stringifyJson(a) === stringifyJson(b);
}
