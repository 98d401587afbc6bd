import type { Diagnostic, DriftAttribute, DriftReport, DriftResource, UnitDrift } from "@chant/core";
import {
  COMMENT_LENGTH,
  code,
  fence,
  fitMarkdown,
  markdownTable,
  nested,
  type Piece,
  prose,
} from "@chant/core/internal";
import {
  findingCounts,
  findingSeverity,
  noiseByResource,
  resourceVerdict,
  STATUS_MARKS,
  STATUS_ORDER,
  severityRank,
  worstAttributesFirst,
  worstResourcesFirst,
  worstUnitsFirst,
} from "./drift-words.js";
import { changeWords } from "./drift-words-change.js";
import { count, placeText } from "./style.js";

/** What is kept longest comes first. Lists are by severity: high, medium, low, none. */
const RANK = {
  error: 0,
  finding: [1, 3, 4, 5],
  unread: 2,
  warning: 6,
  reason: 7,
  detail: [8, 9, 10, 11],
  overflow: 12,
  note: 13,
  resolved: 14,
  accepted: 15,
  clean: 16,
  aside: 17,
  noise: 18,
} as const;

// One resource with thousands of differences must not use up the room of the others.
const CHANGES_PER_BLOCK = 20;

export interface MarkdownOptions {
  readonly showNoise: boolean;
  /** In characters. The default fits a pull request comment. */
  readonly maxLength?: number;
}

/** A drift report as GitHub-flavoured Markdown. */
export function renderMarkdown(report: DriftReport, { showNoise, maxLength }: MarkdownOptions): string {
  const clean: Piece[] = [];
  const sections = worstUnitsFirst(report.units).flatMap((unit) => {
    const body = unitPieces(unit, showNoise);
    if (unit.status !== "clean" || body.length > 0) return [heading(unit, body), ...body];
    clean.push({ text: `- ${code(unit.id)}`, rank: RANK.clean, holds: { one: "clean unit" } });
    return [];
  });
  const pieces = [
    ...overview(report, showNoise).map((text) => ({ text })),
    ...report.diagnostics.map(diagnosticPiece),
    ...sections,
    ...(clean.length > 0 ? [{ text: "### ✓ Clean", rank: RANK.clean }, ...clean] : []),
  ];
  return fitMarkdown(pieces, maxLength ?? COMMENT_LENGTH, "The JSON and HTML reports have everything.");
}

function overview(report: DriftReport, showNoise: boolean): string[] {
  const { summary, units, diagnostics, shard } = report;
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const news = [
    summary.drifted > 0 && `${count(summary.drifted, "unit")} drifted`,
    summary.unread > 0 && `${count(summary.unread, "unit")} could not be checked`,
    errors > 0 && `${count(errors, "error")}, so units may be missing`,
    summary.pending > 0 && `${count(summary.pending, "unit")} not applied yet`,
  ].filter(Boolean);
  const stateOnly = units.filter(({ read }) => read === "state").length;
  const calm =
    units.length === 0 ? "nothing was read" : stateOnly > 0 ? "none in stored state" : "none found";
  const { severities, baseline } = findingCounts(report);
  const total = (key: "noise" | "accepted"): number =>
    units.reduce((sum, unit) => sum + (key === "noise" ? noiseByResource(unit) : unit.accepted).length, 0);
  const facts = [
    severities.length > 0 && `**Changed outside:** ${severities.join(", ")}.`,
    baseline.length > 0 && `**Since the baseline:** ${baseline.join(", ")}.`,
    stateOnly > 0 && `Only stored state was read for ${count(stateOnly, "unit")}.`,
    total("accepted") > 0 && `Accepted changes on ${count(total("accepted"), "resource")}.`,
    total("noise") > 0 &&
      `Noise on ${count(total("noise"), "resource")}${showNoise ? "" : "; `--show-noise` lists it"}.`,
  ].filter(Boolean);
  return [
    `## Drift${shard ? ` in shard ${shard.index}/${shard.total}` : ""}: ${news.join(", ") || calm}`,
    markdownTable(
      ["Units", ...STATUS_ORDER.map((status) => `${STATUS_MARKS[status].mark} ${status}`)],
      [[units.length, ...STATUS_ORDER.map((status) => summary[status])].map(String)],
    ),
    ...(facts.length > 0 ? [facts.join(" ")] : []),
  ];
}

function at(place: { readonly file?: string; readonly line?: number }): string {
  return place.file === undefined ? "" : ` (${code(placeText(place))})`;
}

function problem(it: Pick<Diagnostic, "message" | "hint" | "file" | "line">): string {
  return `${prose(it.message)}${at(it)}${it.hint ? ` **Fix:** ${prose(it.hint)}` : ""}`;
}

function diagnosticPiece(diagnostic: Diagnostic): Piece {
  const { severity } = diagnostic;
  return {
    text: `- **${severity}** ${code(diagnostic.code)} ${problem(diagnostic)}`,
    rank: severity === "info" ? RANK.note : RANK[severity],
    holds: { one: severity === "info" ? "note" : severity },
  };
}

function heading({ id, status, error }: UnitDrift, body: readonly Piece[]): Piece {
  const text = `### ${STATUS_MARKS[status].mark} ${code(id)} ${status}${error ? `: ${code(error.code)}` : ""}`;
  const own = status === "unread" ? RANK.unread : status === "clean" ? RANK.clean : RANK.finding[3];
  const rank = body.reduce<number>((best, piece) => Math.min(best, piece.rank ?? best), own);
  return { text, rank, holds: { one: `${status} unit` } };
}

function unitPieces(unit: UnitDrift, showNoise: boolean): Piece[] {
  const aside = (resource: DriftResource, label: "accepted" | "noise", reason: string): Piece[] => [
    {
      text: `- ${label} · ${code(resource.address)}${at(resource)}: ${prose(reason)}`,
      rank: RANK[label],
      holds: { one: label === "noise" ? "noisy resource" : "accepted resource" },
    },
    ...diffs(resource.attributes, Math.max(RANK.aside, RANK[label]), label === "noise" ? "none" : "outcome"),
  ];
  const reason = { one: "reason why a unit is unread", many: "reasons why units are unread" };
  return [
    ...(unit.error ? [{ text: problem(unit.error), rank: RANK.reason, holds: reason }] : []),
    ...worstResourcesFirst(unit.resources).flatMap(findingPieces),
    ...(unit.resolved ?? []).map(({ address, attributes }) => ({
      text: `- resolved · ${code(address)}${
        attributes.length > 0 ? `: ${code(attributes.map((each) => changeWords(each).path).join(", "))}` : ""
      }`,
      rank: RANK.resolved,
      holds: { one: "resolved finding" },
    })),
    ...unit.accepted.flatMap((each) => aside(each, "accepted", each.reason)),
    ...(showNoise
      ? noiseByResource(unit).flatMap((entries) =>
          aside(
            { ...entries[0], attributes: entries.flatMap((each) => each.attributes) },
            "noise",
            entries.map((each) => each.reason.replace(/\.$/, entries.length > 1 ? "" : ".")).join("; "),
          ),
        )
      : []),
    ...unit.notes.map((note) => ({ text: `Note: ${prose(note)}`, rank: RANK.note, holds: { one: "note" } })),
  ];
}

function findingPieces(resource: DriftResource): Piece[] {
  const { address, status, baseline, attributes, fix } = resource;
  const severity = findingSeverity(resource);
  const labels = [severity && `**${severity}**`, baseline === "new" ? "**new**" : baseline, code(address)];
  const text = `- ${labels.filter(Boolean).join(" · ")} ${prose(resourceVerdict(resource))}${at(resource)}`;
  if (status === "present" && !severity)
    return [{ text, rank: RANK.aside, holds: { one: "present resource" } }];
  const order = severityRank(severity);
  const detail = RANK.detail[order] ?? RANK.overflow;
  const advice = [
    ...(fix?.command || fix?.revert
      ? [`**To ${severity ? "revert" : "apply"}:** ${prose(fix.revert ?? "")}`.trimEnd()]
      : []),
    ...(fix?.command ? [fence("sh", [fix.command])] : []),
    ...(fix?.keep ?? []).map((keep) => `**To keep:** ${prose(keep.message)}${at(keep)}`),
  ];
  return [
    { text, rank: RANK.finding[order] ?? 0, holds: { one: `${severity ?? "pending"} finding` } },
    ...diffs(attributes, detail, baseline === "new" ? "age" : "outcome"),
    ...(advice.length > 0
      ? [{ text: nested(advice.join("\n\n")), rank: detail, holds: { one: "fix", many: "fixes" } }]
      : []),
  ];
}

function diffs(
  attributes: readonly DriftAttribute[],
  rank: number,
  remarks: "none" | "outcome" | "age",
): Piece[] {
  const lines = (attribute: DriftAttribute): string[] => {
    const { kind, path, before, after, outcome } = changeWords(attribute);
    const old = remarks === "age" && attribute.baseline === "continuing" ? "; continuing" : "";
    const remark = (lead: string): string => (remarks === "none" ? "" : `  # ${lead}${outcome}${old}`);
    if (kind === "removed") return [`- ${path}: ${before}${remark("removed; ")}`];
    if (kind === "added") return [`+ ${path}: ${after}${remark("added; ")}`];
    return [`- ${path}: ${before}`, `+ ${path}: ${after}${remark("")}`];
  };
  const sorted = worstAttributesFirst(attributes);
  const pieces: Piece[] = [];
  for (let from = 0; from < sorted.length; from += CHANGES_PER_BLOCK) {
    const block = sorted.slice(from, from + CHANGES_PER_BLOCK);
    pieces.push({
      text: nested(fence("diff", block.flatMap(lines))),
      rank: from === 0 ? rank : Math.max(rank, RANK.overflow),
      holds: { one: "attribute difference", amount: block.length },
    });
  }
  return pieces;
}
