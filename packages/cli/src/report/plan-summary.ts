import type { Approval } from "@chant/core";
import { COMMENT_LENGTH, code, fitMarkdown, type Piece, prose } from "@chant/core/internal";
import { type Group, type Line, outlinePlan, type Section } from "./plan-outline.js";
import { plain, type Style, wrap } from "./style.js";

/** Lines or names that are kept or cut together. */
const BATCH = 10;

/** The summary of an approval, for a terminal or a log. */
export function renderPlanText(approval: Approval, { paint, columns }: Style): string[] {
  const { totals, sections, closing } = outlinePlan(approval);
  const text = (line: Line): string =>
    line
      .map((part) => (typeof part === "string" ? part : "name" in part ? part.name : oneLine(part.prose)))
      .join("");
  return [
    ...sections.flatMap(({ title, tone, lead, groups }) => [
      paint(tone, title),
      ...(lead ? wrap(lead, "  ", columns) : []),
      ...groups.flatMap((group) => [
        `  ${paint("bold", group.units.join(", "))}${paint("dim", sameness(group))}`,
        ...group.lines.map((line) => `    ${plain(text(line))}`),
      ]),
      "",
    ]),
    ...wrap(totals.join(" "), "", columns),
    ...closing.flatMap((line) => wrap(text(line), "", columns)),
  ];
}

/** The summary for a pull request. The totals, the word on secrets and the digest are never cut. */
export function renderPlanMarkdown(approval: Approval, maxLength = COMMENT_LENGTH): string {
  const { totals, sections, closing } = outlinePlan(approval);
  const pieces = [
    { text: "## Plan" },
    { text: `**${totals.join(" ")}**` },
    ...sections.flatMap(sectionPieces),
    { text: "---" },
    ...closing.map((line) => ({ text: inline(line) })),
  ];
  return fitMarkdown(pieces, maxLength, "An approval covers what was cut too: read it in the text summary.");
}

function sectionPieces({ title, lead, noun, rank, groups }: Section): Piece[] {
  const groupPieces = (group: Group): Piece[] => {
    const { units, lines } = group;
    const names = (ids: readonly string[]): string => ids.map(code).join(", ");
    if (lines.length === 0) {
      return batches(units).map((ids) => ({
        text: names(ids),
        rank,
        holds: { one: noun, amount: ids.length },
      }));
    }
    // The lines come before most of the names, so that a cut takes names and leaves what is done.
    const [first = [], ...rest] = batches(units);
    const more = units.length - first.length;
    return [
      { text: `#### ${names(first)}${more > 0 ? ` and ${more} more` : ""}${sameness(group)}`, rank },
      ...batches(lines).map((some) => ({
        text: some.map((line) => `- ${inline(line)}`).join("\n"),
        rank,
        holds: { one: noun, amount: some.length * units.length },
      })),
      ...rest.map((ids) => ({
        text: `Also in ${names(ids)}`,
        rank: rank + 0.5,
        holds: { one: "unit name", amount: ids.length },
      })),
    ];
  };
  return [{ text: `### ${title}${lead ? `\n\n${lead}` : ""}`, rank }, ...groups.flatMap(groupPieces)];
}

function sameness({ units, lines }: Group): string {
  return units.length > 1 && lines.length > 0 ? ` (each of ${units.length})` : "";
}

function inline(line: Line): string {
  return line
    .map((part) => (typeof part === "string" ? part : "name" in part ? code(part.name) : prose(part.prose)))
    .join("");
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function batches<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_, at) =>
    items.slice(at * BATCH, (at + 1) * BATCH),
  );
}
