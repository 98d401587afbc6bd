import type { TextRange } from "../diagnostics/code-frame.js";
import type { LineIndex } from "../diagnostics/line-index.js";

/** What starts an ignore comment. */
export const IGNORE_WORD = "chant-ignore";

/** What the editor writes for a person to replace. It is no reason. */
export const REASON_PROMPT = "TODO say why";

/** What an ignore comment says. */
export interface Directive {
  readonly wholeFile: boolean;
  readonly rules: readonly string[];
  /** The last day, in UTC, on which it applies. */
  readonly until?: string;
}

/** An ignore comment in its file. One that is malformed has a `problem`, which completes "The comment …". */
export interface IgnoreComment extends TextRange {
  readonly said: Directive | { readonly problem: string };
  /** The line of code that it is about. */
  readonly target: number;
}

const RULE_ID = /^[a-z][a-z0-9-]{0,79}$/;

/** Reads one comment, markers included. Undefined if it is not meant for chant. It never quotes the text. */
export function parseIgnore(comment: string): IgnoreComment["said"] | undefined {
  const opening = /^[^\p{L}\p{N}`"']*chant-ignore([\w-]*)/u.exec(comment);
  if (!opening) return undefined;
  if (opening[1] !== "" && opening[1] !== "-file") {
    return { problem: "starts with neither chant-ignore nor chant-ignore-file" };
  }
  const body = comment
    .slice(opening[0].length)
    .trimEnd()
    .replace(/(?:\*\/|-->)$/, "");
  const colon = body.indexOf(":");
  const words = (colon === -1 ? body : body.slice(0, colon)).split(/[\s,]+/).filter(Boolean);
  const until = words.at(-1)?.startsWith("until=") ? words.pop()?.slice("until=".length) : undefined;
  if (words.length === 0) return { problem: "names no rule" };
  const reason = body.slice(colon + 1).replace(REASON_PROMPT, "");
  if (colon === -1 || !/[\p{L}\p{N}]/u.test(reason)) return { problem: "gives no reason" };
  if (!words.every((word) => RULE_ID.test(word))) return { problem: "has a word that is not a rule's id" };
  if (until !== undefined && !isDate(until)) return { problem: "has an until that is not a date" };
  // Read as part of the reason, the date would never end the comment.
  if (/\buntil=/.test(body.slice(colon))) return { problem: "has its until after the colon" };
  return { wholeFile: opening[1] === "-file", rules: [...new Set(words)], ...(until && { until }) };
}

function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** A file's ignore comments. One beside code is about that line; any other, about the line after its run. */
export function ignoreComments(index: LineIndex, comments: readonly TextRange[]): IgnoreComment[] {
  const { text } = index;
  const ranges = comments
    .map(({ start, end }) => ({ start, end: start + text.slice(start, end).trimEnd().length }))
    .sort((a, b) => a.start - b.start);
  let code = "";
  for (const { start, end } of ranges) {
    if (start < code.length) continue;
    code += text.slice(code.length, start) + text.slice(start, end).replace(/[^\n]/g, " ");
  }
  const lines = (code + text.slice(code.length)).split("\n");
  const hasCode = (line: number): boolean => (lines[line - 1] ?? "").trim() !== "";

  // From the bottom up, so that a long run of comments is walked once.
  const nextCode = new Map<number, number>();
  for (const { start, end } of ranges.toReversed()) {
    for (let line = index.position(end).line; line >= index.position(start).line; line--) {
      nextCode.set(line, hasCode(line) ? line : (nextCode.get(line + 1) ?? line + 1));
    }
  }
  return ranges.flatMap((range) => {
    const said = parseIgnore(text.slice(range.start, range.end));
    const { line } = index.position(range.start);
    return said ? [{ ...range, said, target: nextCode.get(line) ?? line }] : [];
  });
}
