// What the look of a line says about where it belongs. Only asked once the text is known to be broken.
import { lineEnd, nextLine, skipSpace } from "./characters.js";

const WORD = String.raw`(?:[\p{ID_Continue}-]+(?![\p{ID_Continue}-])|"[^"\n]*")`;
const ITEM = new RegExp(String.raw`^${WORD}[ \t]*(?:=(?![=>])|(?:${WORD}[ \t]*)*\{)`, "u");
const LOOK_AHEAD = 400;

/** Whether an attribute, an object item or a block seems to start at `at`. */
export function looksLikeItem(text: string, at: number): boolean {
  return ITEM.test(text.slice(at, at + LOOK_AHEAD));
}

/** Where a heredoc with no end marker most likely stops: before the first line that reads as outer code. */
export function guessHeredocEnd(text: string, start: number, limit: number, ownerIndent: number): number {
  let braces = 0;
  for (let line = start; line < limit; line = nextLine(text, line)) {
    const end = lineEnd(text, line);
    const first = skipSpace(text, line, end);
    const indent = first - line;
    if (text[first] === "}" && braces <= 0 && indent < ownerIndent) return line;
    if (first < end && indent <= ownerIndent && looksLikeItem(text, first)) return line;
    for (let at = first; at < end; at++) {
      if (text[at] === "{") braces++;
      else if (text[at] === "}") braces--;
    }
  }
  return limit;
}
