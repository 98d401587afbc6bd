import type { ModuleDescription } from "@chant/core";
import { codeCell, textCell } from "./cells.js";
import { DEFAULT_LAYOUT, type Layout, tablesOf } from "./tables.js";

const PROSE_COLUMNS = ["Description", "Required", "Kind"];

/** A module's tables as GitHub-flavoured Markdown, with no final line break. Nothing in it is from the README. */
export function docsMarkdown(module: ModuleDescription, layout: Layout = DEFAULT_LAYOUT): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const sections = tablesOf(module, layout).map(({ title, head, rows }) => {
    const cell = (text: string, at: number): string =>
      PROSE_COLUMNS.includes(head[at] ?? "") ? textCell(text) : codeCell(text);
    const lines = [head, head.map(() => "---"), ...rows.map((row) => row.map(cell))].map(line);
    return `${"#".repeat(layout.level)} ${title}\n\n${lines.join("\n")}`;
  });
  return sections.join("\n\n") || "Nothing to list.";
}
