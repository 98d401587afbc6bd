import { count, plain } from "./words.js";

/** The most characters that GitHub takes in a comment. */
export const COMMENT_LENGTH = 65_536;

const LONGEST_TEXT = 1500;
// GitHub links mentions, references and hosts after it has undone backslash escapes, so only a code
// span keeps them text. Words of this shape are the only ones that need none.
const PLAIN_WORD = /^["'(]?[\p{L}\p{N}]+(?:['-]\p{L}+)*["')]?[.,;:?!]?$/u;
const COMMIT_ID = /[\da-f]{7}/i;

function shorten(text: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  const shown = text.slice(0, LONGEST_TEXT).replace(/\p{Cs}$/u, "");
  return `${shown}… (${text.length - shown.length} more characters)`;
}

function ticks(text: string, least: number): string {
  let length = least;
  for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return "`".repeat(length);
}

function span(text: string): string {
  if (text.trim() === "") return "` `";
  const mark = ticks(text, 1);
  const pad = /^[` ]|[` ]$/.test(text) ? " " : "";
  return `${mark}${pad}${text}${pad}${mark}`;
}

/** Any text as a code span on one line. Keep a space or punctuation between two of them. */
export function code(text: string): string {
  return span(plain(shorten(text)));
}

/** Any prose on one line. Words that could become markup, a link or a mention are set as code. */
export function prose(text: string): string {
  const word = (each: string, at: number): string => {
    const startsList = at === 0 && /^\d+[.)]$/.test(each);
    if (PLAIN_WORD.test(each) && !COMMIT_ID.test(each) && !startsList) return each;
    return /.[.,;]$/.test(each) ? span(each.slice(0, -1)) + each.slice(-1) : span(each);
  };
  return plain(shorten(text).replace(/\s+/g, " ")).split(" ").filter(Boolean).map(word).join(" ");
}

/** Any lines as a fenced block. They are never shortened, since half a command is dangerous. */
export function fence(language: string, lines: readonly string[]): string {
  const body = lines.map(plain).join("\n");
  const mark = ticks(body, 3);
  return `${mark}${language}\n${body}\n${mark}`;
}

/** A table of cells that are inline Markdown already, such as those from `code` and `prose`. */
export function markdownTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

/** Puts a block inside the list item before it. */
export function nested(block: string): string {
  return `  ${block.replace(/\n(?!\n)/g, "\n  ")}`;
}

/** Whole blocks of Markdown that are kept or cut together. */
export interface Piece {
  readonly text: string;
  /**
   * The highest rank is cut first, and within a rank the last piece. So a piece never outlives an
   * earlier one of the same or a lower rank, such as its heading. A piece without one is never cut.
   */
  readonly rank?: number;
  /** What the reader loses when it is cut. A heading has nothing. */
  readonly holds?: { readonly one: string; readonly many?: string; readonly amount?: number };
}

/**
 * Joins pieces, cuts the least important until they fit, and ends by saying what was cut.
 * What cannot be cut is returned even when it is longer than `maxLength`.
 */
export function fitMarkdown(pieces: readonly Piece[], maxLength: number, whereIsTheRest: string): string {
  const kept = new Set(pieces);
  const lost = new Map<string, { many?: string; amount: number }>();
  const note = (): string => {
    const parts = [...lost].reverse().map(([one, { many, amount }]) => count(amount, one, many));
    return parts.length === 0 ? "" : `\n> **Cut to fit:** ${parts.join(", ")}. ${whereIsTheRest}\n`;
  };
  let length = pieces.reduce((sum, { text }) => sum + text.length + 2, -1);
  const cuttable = pieces.filter(({ rank }) => rank !== undefined);
  for (const piece of cuttable.sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0)).reverse()) {
    // A heading goes with the last thing under it.
    if (length <= maxLength && length + note().length <= maxLength && (piece.holds || lost.size === 0)) break;
    kept.delete(piece);
    length -= piece.text.length + 2;
    if (piece.holds) {
      const { one, many, amount = 1 } = piece.holds;
      lost.set(one, { many, amount: amount + (lost.get(one)?.amount ?? 0) });
    }
  }
  return `${[...kept].map(({ text }) => text).join("\n\n")}\n${note()}`;
}
