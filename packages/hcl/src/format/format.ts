import { parseHcl } from "../syntax/parse.js";
import { lexemesOf } from "./lexemes.js";
import { depthChange, isSpaced, type Piece } from "./spacing.js";

/** A line in up to three cells, which line up with those of its neighbours. A heredoc is part of one line. */
interface Line {
  readonly lead: Piece[];
  readonly assignment: Piece[];
  readonly comment: Piece[];
}

/**
 * Sets spacing, indentation and alignment in the canonical style, or gives undefined for invalid text.
 * A byte-order mark is dropped. Lines end as the first one does, except in heredocs, where that is data.
 */
export function formatHcl(text: string): string | undefined {
  if (parseHcl(text).diagnostics.length > 0) return undefined;
  const ending = /\r?\n/.exec(text)?.[0] ?? "\n";
  const rows: Piece[][] = [[]];
  let last = text.startsWith("\ufeff") ? 1 : 0;
  for (const { kind, start, end } of lexemesOf(text)) {
    last = end;
    const source = text.slice(start, end);
    if (kind === "newline") rows.push([]);
    else {
      const written = kind === "block-comment" ? source.replace(/\r?\n/g, ending) : source;
      rows.at(-1)?.push({ kind, text: written, spaces: 0 });
    }
  }
  const lines = rows.map((row, index) => cellsOf(row, index === rows.length - 1));
  indent(lines);
  for (const line of lines) {
    space(line.lead);
    space(line.assignment);
  }
  const graphemes = new Intl.Segmenter("en");
  const width = (pieces: readonly Piece[]): number =>
    pieces.reduce((sum, piece) => sum + piece.spaces + columns(piece.text, graphemes), 0);
  align(lines, "assignment", (line) => width(line.lead));
  align(lines, "comment", (line) => width(line.lead) + width(line.assignment));
  const written = lines.map(({ lead, assignment, comment }) =>
    [...lead, ...assignment, ...comment].map((piece) => " ".repeat(piece.spaces) + piece.text).join(""),
  );
  // The engines keep blanks that no line break follows.
  return written.join(ending) + " ".repeat(text.length - last);
}

function columns(text: string, graphemes: Intl.Segmenter): number {
  if (/^[ -~\n\t]*$/.test(text)) return text.length;
  let count = 0;
  for (const _ of graphemes.segment(text)) count++;
  return count;
}

function cellsOf(lead: Piece[], last: boolean): Line {
  const kind = lead.length > 1 ? lead.at(-1)?.kind : undefined;
  const comment = kind === "line-comment" || (last && kind === "block-comment") ? lead.splice(-1) : [];
  const equals = lead.findIndex((piece, index) => index > 0 && piece.kind === "=");
  // A value that goes on to the next line is not lined up.
  const assignment = equals > 0 && netDepth(lead.slice(equals), true) === 0 ? lead.splice(equals) : [];
  return { lead, assignment, comment };
}

function netDepth(pieces: readonly Piece[], untilHeredoc: boolean): number {
  let depth = 0;
  for (const { kind } of pieces) {
    if (untilHeredoc && kind === "heredoc") break;
    depth += depthChange(kind);
  }
  return depth;
}

/** However many brackets a line leaves open, they make one level. */
function indent(lines: readonly Line[]): void {
  const levels: number[] = [];
  for (const { lead, assignment } of lines) {
    const [first] = lead;
    if (!first) continue;
    const change = netDepth(lead, true) + netDepth(assignment, false);
    for (let closed = -change; closed > 0 && levels.length > 0; ) {
      const open = levels.pop() ?? 0;
      if (open > closed) levels.push(open - closed);
      closed -= open;
    }
    first.spaces = 2 * levels.length;
    if (change > 0) levels.push(change);
  }
}

function space(cell: readonly Piece[]): void {
  cell.forEach((piece, index) => {
    const next = cell[index + 1];
    if (next) next.spaces = isSpaced(cell[index - 1]?.kind, piece, next.kind) ? 1 : 0;
  });
}

/** Starts a cell in the same column throughout each run of lines that have it. */
function align(
  lines: readonly Line[],
  cell: "assignment" | "comment",
  widthBefore: (line: Line) => number,
): void {
  let run: { readonly first: Piece; readonly width: number }[] = [];
  for (const line of [...lines, undefined]) {
    const first = line?.[cell][0];
    if (line && first) run.push({ first, width: widthBefore(line) });
    else {
      const widest = run.reduce((most, { width }) => Math.max(most, width), 0);
      for (const each of run) each.first.spaces = widest - each.width + 1;
      run = [];
    }
  }
}
