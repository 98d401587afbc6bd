import type { Value } from "@chant/hcl";
import { firstUnknown } from "@chant/hcl/internal";
import { codeSpan, escapeMarkdown, fenced } from "../markdown.js";
import type { Reading, Readings } from "./readings.js";
import { ageOf, fingerprint, oneLine, renderShort, renderValue } from "./render.js";

const MAX_GROUPS = 4;
const MAX_LABELS = 4;

/** A value with where it comes from. */
interface Sourced {
  readonly value: Value;
  readonly from: "configuration" | "state" | "configuration and state";
}

/** What is worth showing of a reading: one value, or both where they differ. */
export function sourcesOf({ configured, recorded }: Reading, direct = false): Sourced[] {
  const written: Sourced = { value: configured, from: "configuration" };
  if (recorded === undefined || isBlank(recorded)) return [written];
  if (fingerprint(configured) === fingerprint(recorded))
    return [direct ? { value: recorded, from: "configuration and state" } : written];
  const stored: Sourced = { value: recorded, from: "state" };
  return configured.kind === "unknown" || fills(configured, recorded) ? [stored] : [written, stored];
}

/** A reading in a few words, such as `"a" (state: "b")`. */
export function shortOf(reading: Reading): string | undefined {
  const [first, second] = sourcesOf(reading);
  const text = first && renderShort(first.value);
  if (text === undefined) return undefined;
  const other = second && renderShort(second.value);
  if (other !== undefined) return `${text} (state${other === text ? " differs" : `: ${other}`})`;
  return first?.from === "state" && !first.value.sensitive ? `${text} (state)` : text;
}

/** The values of a hover, as Markdown. Places with equal values are told together. */
export function valueSections({ readings, rest }: Readings, direct = false): string[] {
  const groups = new Map<string, { labels: string[]; text: string }>();
  for (const reading of readings) {
    const sources = sourcesOf(reading, direct);
    const text = [
      ...sources.map((each) => section(each, reading)),
      ...notesOf(reading, sources, direct),
    ].join("\n\n");
    // Values that differ only in what was cut are not equal.
    const key = text + sources.map(({ value }) => fingerprint(value)).join();
    const group = groups.get(key) ?? { labels: [], text };
    group.labels.push(reading.label);
    groups.set(key, group);
  }
  const all = [...groups.values()];
  const left = rest + all.slice(MAX_GROUPS).reduce((sum, { labels }) => sum + labels.length, 0);
  const shown = all.slice(0, MAX_GROUPS).map(({ labels, text }) => {
    if (readings.length + rest === 1 && !labels[0]?.includes(" ")) return text;
    const names = labels.slice(0, MAX_LABELS).map((label) => codeSpan(oneLine(label).slice(0, 200)));
    const more = labels.length > names.length ? ` and ${labels.length - names.length} more` : "";
    return `In ${names.join(", ")}${more}:\n\n${text}`;
  });
  return left > 0 ? [...shown, `${left} more not shown.`] : shown;
}

function section({ value, from }: Sourced, { status, recorded }: Reading): string {
  if (value.sensitive) return "The value is sensitive.";
  if (value.kind === "unknown" && !value.attributes?.size) {
    const reason = recorded?.kind === "unknown" && !recorded.sensitive ? recorded.reason : value.reason;
    return `Unknown: ${escapeMarkdown(oneLine(reason))}.`;
  }
  const age = from !== "configuration" && status.loaded ? `, loaded ${ageOf(status.loaded)}` : "";
  return `From ${from}${age}:\n\n${fenced(renderValue(value), "hcl")}`;
}

function notesOf({ status }: Reading, sources: readonly Sourced[], direct: boolean): string[] {
  const wanted = direct || sources.some(({ value }) => !value.sensitive && firstUnknown(value));
  if (!wanted || status.state) return [];
  if (status.problem) return [escapeMarkdown(oneLine(status.problem))];
  return status.loadable ? ["The state is not loaded. The code lens at the top of the file loads it."] : [];
}

function isBlank(value: Value): boolean {
  return value.kind === "unknown" && !value.sensitive;
}

/** Whether the state only supplies what the configuration leaves unknown. */
function fills(configured: Value, recorded: Value | undefined): boolean {
  if (recorded === undefined) return false;
  if (configured.kind === "unknown") return true;
  if ("items" in configured && "items" in recorded) {
    const { items } = recorded;
    return (
      items.length === configured.items.length && configured.items.every((item, at) => fills(item, items[at]))
    );
  }
  if ("entries" in configured && "entries" in recorded) {
    const { entries } = recorded;
    return (
      entries.size === configured.entries.size &&
      [...configured.entries].every(([key, item]) => fills(item, entries.get(key)))
    );
  }
  return fingerprint(configured) === fingerprint(recorded);
}
