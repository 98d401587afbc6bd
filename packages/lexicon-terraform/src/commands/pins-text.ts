import { count } from "@chant/core/internal";
import type { PinRow } from "./pins.js";

/** Sorted pins for people, by module and version. Without `complete`, an error left something out. */
export function pinLines(
  rows: readonly PinRow[],
  { outdated, complete }: { readonly outdated: boolean; readonly complete: boolean },
): string[] {
  if (rows.length === 0) return complete ? ["No remote module is called."] : [];
  const lines: string[] = [];
  const modules = grouped(rows, (row) => row.module);
  for (const [module, uses] of modules) {
    lines.push(module);
    const width = uses.reduce((most, row) => Math.max(most, unitOf(row).length), 0);
    for (const [heading, same] of grouped(uses, headingOf)) {
      lines.push(`  ${heading}`);
      for (const row of same) {
        lines.push(`    ${unitOf(row).padEnd(width)}  ${row.file}:${row.line}  ${row.call}`.trimEnd());
      }
    }
    lines.push("");
  }
  const total = `${count(rows.length, "call")} of ${count(modules.size, "module")}.`;
  if (!outdated) return [...lines, total];
  const behind = rows.filter((row) => row.newer?.length).length;
  const found = `${behind} with a newer version${complete ? "" : ", but the errors leave this incomplete"}.`;
  return [...lines, `${total} ${found}`];
}

function headingOf({ version, style, label, reason, latest, newer }: PinRow): string {
  const notes = [label, reason, newer?.length ? `${newer.length} newer, up to ${latest}` : undefined];
  const text = notes.filter((note) => note !== undefined).join("; ");
  return `${version ?? style}${text && ` (${text})`}`;
}

function unitOf(row: PinRow): string {
  return row.unit ?? "(no unit)";
}

function grouped(rows: readonly PinRow[], keyOf: (row: PinRow) => string): Map<string, PinRow[]> {
  const groups = new Map<string, PinRow[]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return groups;
}
