import {
  type DriftAttribute,
  type DriftReport,
  type DriftResource,
  type ExcusedResource,
  type JsonValue,
  REDACTED,
  stringifyJson,
  type UnitDrift,
} from "@chant/core";
import { pathText, resourceVerdict, STATUS_MARKS } from "./drift-words.js";
import { count, placeText, plain, type Style, type Tone, wrap } from "./style.js";

const ORDER: readonly UnitDrift["status"][] = ["drifted", "unread", "pending", "clean"];
const LONGEST_VALUE = 240;

export function renderDrift(report: DriftReport, style: Style, showNoise: boolean): string[] {
  if (report.units.length === 0) return [];
  const lines: string[] = [];
  const quiet: UnitDrift[] = [];
  for (const status of ORDER) {
    for (const unit of report.units.filter((each) => each.status === status)) {
      const body = unitBody(unit, style, showNoise);
      if (status === "clean" && body.length === 0) quiet.push(unit);
      else lines.push(heading(unit, style), ...body, ...noteLines(unit.notes, style), "");
    }
  }
  // Units with the same notes are listed together, and the notes are given once.
  const groups = new Map<string, UnitDrift[]>();
  for (const unit of quiet) {
    const key = unit.notes.join("\n");
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(unit);
  }
  for (const units of groups.values()) {
    for (const unit of units) lines.push(heading(unit, style));
    lines.push(...noteLines(units[0]?.notes ?? [], style), "");
  }
  return [...lines, ...summary(report, style, showNoise)];
}

function heading(unit: UnitDrift, { paint }: Style): string {
  const { mark, tone } = STATUS_MARKS[unit.status];
  const code = unit.error ? ` ${paint("dim", `[${unit.error.code}]`)}` : "";
  return `${paint(tone, mark)} ${paint("bold", unit.id)}  ${paint(tone, unit.status)}${code}`;
}

function noteLines(notes: readonly string[], style: Style): string[] {
  return notes.flatMap((note) => wrap(note, "  ", style.columns)).map((line) => style.paint("dim", line));
}

function unitBody(unit: UnitDrift, style: Style, showNoise: boolean): string[] {
  if (unit.error) {
    const { message, hint, file } = unit.error;
    return [
      ...wrap(message, "  ", style.columns),
      ...(file === undefined ? [] : [`  ${style.paint("cyan", placeText(unit.error))}`]),
      ...(hint ? wrap(`Fix: ${hint}`, "  ", style.columns) : []),
    ];
  }
  const excused = (label: string, resource: ExcusedResource): string[] =>
    resourceLines(resource, { mark: "·", tone: "dim" }, `${label}: ${resource.reason}`, style);
  return [
    ...unit.resources.flatMap((resource) =>
      resourceLines(resource, markOf(resource), resourceVerdict(resource), style),
    ),
    ...unit.accepted.flatMap((resource) => excused("accepted", resource)),
    ...(showNoise ? unit.noise.flatMap((resource) => excused("noise", resource)) : []),
  ];
}

function markOf({ status, action }: DriftResource): { mark: string; tone: Tone } {
  if (status === "present") return { mark: "=", tone: "green" };
  const tone = status === "changed" || status === "deleted" ? "red" : "yellow";
  if (status === "deleted" || status === "undeclared" || action === "delete") return { mark: "-", tone };
  return { mark: status === "absent" || action === "create" ? "+" : "~", tone };
}

function resourceLines(
  resource: DriftResource,
  { mark, tone }: { mark: string; tone: Tone },
  verdict: string,
  style: Style,
): string[] {
  const place = resource.file === undefined ? "" : `  ${style.paint("cyan", placeText(resource))}`;
  return [
    `  ${style.paint(tone, mark)} ${plain(resource.address)}${place}`,
    ...wrap(verdict, "    ", style.columns).map((line) => style.paint(tone, line)),
    ...resource.attributes.flatMap((attribute) => attributeLines(attribute, style)),
  ];
}

function attributeLines(attribute: DriftAttribute, { paint, columns }: Style): string[] {
  const { cause, recorded, live, desired, desiredUnknown } = attribute;
  const pending = cause === "not-applied";
  const [before, after] = pending ? contrast(live, desired) : contrast(recorded, live);
  const wanted = desiredUnknown ? "(known after apply)" : contrast(live, desired)[1];
  const to = pending ? wanted : after;
  const reverts = !desiredUnknown && stringifyJson(desired) === stringifyJson(recorded);
  const outcome = pending
    ? "not applied yet"
    : cause === "kept-on-apply"
      ? "apply keeps it"
      : reverts
        ? "apply reverts it"
        : `apply sets ${wanted}`;

  const path = pathText(attribute.path);
  if (`      ${path}: ${before} → ${to}  ${outcome}`.length <= Math.min(columns, 110)) {
    return [
      `      ${paint("bold", path)}: ${plain(before)} → ${paint("yellow", to)}  ${paint("dim", outcome)}`,
    ];
  }
  return [
    `      ${paint("bold", path)}:  ${paint("dim", outcome)}`,
    `        ${paint("dim", pending ? "live    " : "recorded")}  ${plain(before)}`,
    `        ${paint("dim", pending ? "desired " : "live    ")}  ${paint("yellow", to)}`,
  ];
}

/** Two values as text. Long ones are cut so that their first difference stays in view. */
function contrast(a: JsonValue | undefined, b: JsonValue | undefined): [string, string] {
  const [left, right] = [valueText(a), valueText(b)];
  let same = 0;
  while (same < left.length && left[same] === right[same]) same++;
  const from =
    Math.max(left.length, right.length) > LONGEST_VALUE && left !== right ? Math.max(0, same - 40) : 0;
  const cut = (text: string): string => {
    const rest = text.length - from - LONGEST_VALUE;
    return `${from > 0 ? "…" : ""}${text.slice(from, from + LONGEST_VALUE)}${rest > 0 ? `… (${rest} more characters)` : ""}`;
  };
  return [cut(left), cut(right)];
}

function valueText(value: JsonValue | undefined): string {
  return value === REDACTED ? REDACTED : stringifyJson(value ?? null);
}

function summary(report: DriftReport, { paint }: Style, showNoise: boolean): string[] {
  const parts = ORDER.filter((status) => report.summary[status] > 0).map((status) =>
    paint(STATUS_MARKS[status].tone, `${report.summary[status]} ${status}`),
  );
  const noisy = report.units.reduce((sum, unit) => sum + unit.noise.length, 0);
  return [
    `${paint("bold", count(report.units.length, "unit"))}: ${parts.join(", ")}`,
    ...(noisy > 0 && !showNoise
      ? [paint("dim", `Noise on ${count(noisy, "resource")}; --show-noise lists it.`)]
      : []),
  ];
}
