import type {
  DriftAttribute,
  DriftFix,
  DriftReport,
  DriftResource,
  ExcusedResource,
  UnitDrift,
} from "@chant/core";
import {
  findingCounts,
  findingSeverity,
  noiseByResource,
  pathText,
  resourceVerdict,
  STATUS_MARKS,
  STATUS_ORDER,
  worstAttributesFirst,
  worstResourcesFirst,
  worstUnitsFirst,
} from "./drift-words.js";
import { changeWords } from "./drift-words-change.js";
import { count, placeText, plain, type Style, type Tone, wrap } from "./style.js";

const SEVERITY_TONES = { high: "red", medium: "yellow", low: "dim" } as const;

export function renderDrift(report: DriftReport, style: Style, showNoise: boolean): string[] {
  if (report.units.length === 0) return [];
  const sections = new Map<UnitDrift | string, { headings: string[]; rest: string[] }>();
  const quiet: UnitDrift[] = [];
  for (const unit of worstUnitsFirst(report.units)) {
    const body = unitBody(unit, style, showNoise);
    if (unit.status === "clean" && body.length === 0) quiet.push(unit);
    else {
      const rest = [...body, ...noteLines(unit.notes, style), ""];
      // One missing engine or login fails every unit in the same words, which are given once.
      const key = unit.error ? [unit.error.code, ...rest].join("\n") : unit;
      const section = sections.get(key) ?? { headings: [], rest };
      sections.set(key, section);
      section.headings.push(heading(unit, style));
    }
  }
  const lines = [...sections.values()].flatMap(({ headings, rest }) => [...headings, ...rest]);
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
    ...worstResourcesFirst(unit.resources).flatMap((resource) => [
      ...resourceLines(resource, markOf(resource), resourceVerdict(resource), style, labels(resource, style)),
      ...fixLines(resource.fix ?? {}, findingSeverity(resource) ? "To revert:" : "To apply:", style),
    ]),
    ...(unit.resolved ?? []).map((resource) => resolvedLine(resource, style)),
    ...unit.accepted.flatMap((resource) => excused("accepted", resource)),
    ...(showNoise ? noiseByResource(unit).flatMap((entries) => noiseLines(entries, style)) : []),
  ];
}

function noiseLines(entries: readonly [ExcusedResource, ...ExcusedResource[]], style: Style): string[] {
  return [
    headerLine(entries[0], { mark: "·", tone: "dim" }, style),
    ...entries.flatMap(({ reason, attributes }) => [
      ...wrap(`noise: ${reason}`, "    ", style.columns).map((line) => style.paint("dim", line)),
      ...attributes.flatMap((attribute) => attributeLines(attribute, "noise", style)),
    ]),
  ];
}

function labels(resource: DriftResource, { paint }: Style): string {
  const severity = findingSeverity(resource);
  const { baseline } = resource;
  return [
    severity ? `  ${paint(SEVERITY_TONES[severity], severity)}` : "",
    baseline ? `  ${paint(baseline === "new" ? "bold" : "dim", baseline)}` : "",
  ].join("");
}

function resolvedLine({ address, attributes }: DriftResource, { paint }: Style): string {
  const paths = [...new Set(attributes.map(({ path }) => pathText(path)))].join(", ");
  return `  ${paint("green", "✓")} ${plain(address)}  ${paint("green", "resolved")}${paths && `  ${paint("dim", paths)}`}`;
}

function fixLines({ command, revert, keep = [] }: DriftFix, undo: string, style: Style): string[] {
  const { paint, columns } = style;
  const indent = " ".repeat(15);
  const labelled = (label: string, lines: readonly string[]): string[] =>
    lines.map((line, at) => (at ? line : `    ${paint("dim", label.padEnd(11))}${line.trimStart()}`));
  return [
    ...labelled(undo, [
      ...(revert ? wrap(revert, indent, columns) : []),
      // Never wrapped, so that it can be copied.
      ...(command ? [indent + paint("bold", command)] : []),
    ]),
    ...labelled(
      "To keep:",
      keep.flatMap((step) => {
        const lines = wrap(step.message, indent, columns);
        if (step.file === undefined) return lines;
        const [last, place] = [lines.pop() ?? indent, placeText(step)];
        return last.length + 2 + place.length <= columns
          ? [...lines, `${last}  ${paint("cyan", place)}`]
          : [...lines, last, indent + paint("cyan", place)];
      }),
    ),
  ];
}

function markOf({ status, action }: DriftResource): { mark: string; tone: Tone } {
  if (status === "present") return { mark: "=", tone: "green" };
  const tone = status === "changed" || status === "deleted" ? "red" : "yellow";
  if (status === "deleted" || status === "undeclared" || action === "delete") return { mark: "-", tone };
  return { mark: status === "absent" || action === "create" ? "+" : "~", tone };
}

function headerLine(
  resource: DriftResource,
  { mark, tone }: { mark: string; tone: Tone },
  style: Style,
  tags = "",
): string {
  const place = resource.file === undefined ? "" : `  ${style.paint("cyan", placeText(resource))}`;
  return `  ${style.paint(tone, mark)} ${plain(resource.address)}${tags}${place}`;
}

function resourceLines(
  resource: DriftResource,
  { mark, tone }: { mark: string; tone: Tone },
  verdict: string,
  style: Style,
  tags = "",
): string[] {
  return [
    headerLine(resource, { mark, tone }, style, tags),
    ...wrap(verdict, "    ", style.columns).map((line) => style.paint(tone, line)),
    ...worstAttributesFirst(resource.attributes).flatMap((attribute) =>
      attributeLines(
        attribute,
        resource.baseline === "new" && attribute.baseline === "continuing" ? "old" : "finding",
        style,
      ),
    ),
  ];
}

function attributeLines(
  attribute: DriftAttribute,
  role: "finding" | "old" | "noise",
  { paint, columns }: Style,
): string[] {
  const { kind, path, before, after, ...words } = changeWords(attribute);
  const outcome = { finding: words.outcome, old: `${words.outcome}; continuing`, noise: "" }[role];
  const tail = outcome && `  ${paint("dim", outcome)}`;
  const lead = `      ${paint("bold", path)}:`;
  const fits = (middle: string): boolean =>
    `      ${path}: ${middle}  ${outcome}`.length <= Math.min(columns, 110);
  if (kind !== "changed") {
    const element = paint("yellow", before + after);
    return fits(`${kind} ${before}${after}`)
      ? [`${lead} ${kind} ${element}${tail}`]
      : [`${lead} ${kind}${tail}`, `        ${element}`];
  }
  if (fits(`${before} → ${after}`)) {
    return [`${lead} ${plain(before)} → ${paint("yellow", after)}${tail}`];
  }
  const pending = attribute.cause === "not-applied";
  return [
    `${lead}${tail}`,
    `        ${paint("dim", pending ? "live    " : "recorded")}  ${plain(before)}`,
    `        ${paint("dim", pending ? "desired " : "live    ")}  ${paint("yellow", after)}`,
  ];
}

function summary(report: DriftReport, { paint }: Style, showNoise: boolean): string[] {
  const parts = STATUS_ORDER.filter((status) => report.summary[status] > 0).map((status) =>
    paint(STATUS_MARKS[status].tone, `${report.summary[status]} ${status}`),
  );
  const noisy = report.units.reduce((sum, unit) => sum + noiseByResource(unit).length, 0);
  const { severities, baseline } = findingCounts(report);
  const shard = report.shard ? ` in shard ${report.shard.index}/${report.shard.total}` : "";
  return [
    ...(severities.length > 0 ? [`Changed outside: ${severities.join(", ")}`] : []),
    ...(baseline.length > 0 ? [`Since the baseline: ${baseline.join(", ")}`] : []),
    `${paint("bold", count(report.units.length, "unit"))}${shard}: ${parts.join(", ")}`,
    ...(noisy > 0 && !showNoise
      ? [paint("dim", `Noise on ${count(noisy, "resource")}; --show-noise lists it.`)]
      : []),
  ];
}
