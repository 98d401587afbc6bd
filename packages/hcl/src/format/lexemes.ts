import type { Span } from "../syntax/ast.js";
import { bomLength, lineEnd, nextLine } from "../syntax/characters.js";
import { Scanner, type Token } from "../syntax/scanner.js";

/** A token of the native syntax. Spaces and tabs between tokens belong to none. */
export interface Lexeme extends Span {
  readonly kind:
    | Exclude<Token, "end">
    | ("newline" | "line-comment" | "block-comment")
    | ("text" | "end-quote" | "end-heredoc" | "${" | "%{" | "end-sequence");
}

type Mode = "braces" | "sequence" | "quote" | { readonly marker: string };

/** Splits any text into tokens, those inside templates too. A string left open ends with its line. */
export function lexemesOf(text: string): Lexeme[] {
  const found: Lexeme[] = [];
  const modes: Mode[] = [];
  const scanner = new Scanner(text);
  let at = bomLength(text);

  const take = (kind: Lexeme["kind"], end: number): void => {
    if (end > at) found.push({ kind, start: at, end });
    at = end;
  };

  const skipTo = (end: number): void => {
    for (; at < end; at++) {
      if (text[at] !== "\n") continue;
      found.push({ kind: "newline", start: text[at - 1] === "\r" ? at - 1 : at, end: at + 1 });
    }
  };

  const code = (): void => {
    scanner.comments.length = 0;
    scanner.seek(at);
    for (const comment of scanner.comments) {
      skipTo(comment.start);
      take(`${comment.style}-comment`, comment.end);
    }
    skipTo(scanner.start);
    const { token, end } = scanner;
    if (token === "end") return;
    if ((token === "}" || token === "~}") && modes.at(-1) !== undefined) {
      take(modes.pop() === "sequence" ? "end-sequence" : token, end);
    } else if (token === "heredoc") {
      modes.push({ marker: scanner.source().replace(/^<<-?/, "") });
      take(token, nextLine(text, end));
    } else {
      if (token === "{") modes.push("braces");
      if (token === "quote") modes.push("quote");
      take(token, end);
    }
  };

  /** Reads up to the end of the template, or into its next sequence. */
  const template = (marker: string | undefined): void => {
    for (let end = at; end < text.length; end++) {
      const char = text[end];
      const atLineStart = marker !== undefined && text[end - 1] === "\n";
      if (atLineStart && text.slice(end, lineEnd(text, end)).trim() === marker) {
        take("text", end);
        take("end-heredoc", lineEnd(text, end));
        modes.pop();
        return;
      }
      if (char === "$" || char === "%") {
        if (text[end + 1] === char && text[end + 2] === "{") end += 2;
        else if (text[end + 1] === "{") {
          take("text", end);
          take(`${char}{`, end + (text[end + 2] === "~" ? 3 : 2));
          modes.push("sequence");
          return;
        }
      } else if (marker === undefined) {
        if (char === "\\" && (text[end + 1] === "\\" || text[end + 1] === '"')) end++;
        else if (char === '"' || char === "\n" || text.startsWith("\r\n", end)) {
          take("text", end);
          if (char === '"') take("end-quote", end + 1);
          modes.pop();
          return;
        }
      }
    }
    take("text", text.length);
  };

  while (at < text.length) {
    const mode = modes.at(-1);
    if (typeof mode === "object") template(mode.marker);
    else if (mode === "quote") template(undefined);
    else code();
  }
  return found;
}
