import { stripVTControlCharacters, styleText } from "node:util";
import { count, plain } from "@chant/core/internal";

export { count, plain };

export type Tone = "bold" | "dim" | "red" | "green" | "yellow" | "magenta" | "cyan";

/** How to dress text for one stream. */
export interface Style {
  /** Makes text safe for a terminal, and colours it where colour is wanted. */
  paint(tone: Tone, text: string): string;
  readonly columns: number;
}

export function styleFor(stream: NodeJS.WriteStream): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const colour = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY && TERM !== "dumb");
  return {
    paint: (tone, text) => (colour ? styleText(tone, plain(text), { validateStream: false }) : plain(text)),
    // Logs are searched by line, so only a terminal wraps.
    columns: stream.columns ? Math.max(30, stream.columns) : Number.POSITIVE_INFINITY,
  };
}

/** Breaks prose at spaces to fit a terminal. Its own line breaks are kept. */
export function wrap(text: string, indent: string, columns: number): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const lines: string[] = [];
    let line = "";
    for (const word of plain(paragraph).split(" ")) {
      if (line !== "" && indent.length + line.length + 1 + word.length > columns) {
        lines.push(indent + line);
        line = word;
      } else line += line === "" ? word : ` ${word}`;
    }
    return [...lines, (indent + line).trimEnd()];
  });
}

/** Aligns cells that are already painted. */
export function table(rows: readonly (readonly string[])[], indent = ""): string[] {
  const widthOf = (cell: string): number => stripVTControlCharacters(cell).length;
  const widths: number[] = [];
  for (const row of rows) {
    // One very long cell should not push every other row off the screen.
    for (const [at, cell] of row.entries())
      widths[at] = Math.max(widths[at] ?? 0, Math.min(widthOf(cell), 70));
  }
  const pad = (cell: string, at: number): string =>
    cell + " ".repeat(Math.max(0, (widths[at] ?? 0) - widthOf(cell)));
  return rows.map((row) => (indent + row.map(pad).join("  ")).trimEnd());
}

export function placeText(place: {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}): string {
  return place.file === undefined ? "" : [place.file, place.line, place.column].filter(Boolean).join(":");
}
