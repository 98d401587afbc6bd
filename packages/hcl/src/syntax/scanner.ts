import type { BinaryOperator, Comment } from "./ast.js";
import { identifierEnd, isDigit, lineEnd } from "./characters.js";

/** A quote or heredoc token is only the opener: the template reader takes the text from there. */
export type Token =
  | BinaryOperator
  | ("{" | "}" | "~}" | "[" | "]" | "(" | ")" | "," | "." | "..." | "=" | "=>" | "!" | "?" | ":" | "::")
  | ("name" | "number" | "quote" | "heredoc" | "unclosed-comment" | "unknown" | "end");

/** Holds one token at a time, without allocating. A line break is a flag on the token after it. */
export class Scanner {
  readonly text: string;
  readonly comments: Comment[] = [];
  token: Token = "end";
  start = 0;
  end = 0;
  /** The end of the last token that was consumed. */
  consumed = 0;
  /** A line break stands between the last token and this one. */
  onNewLine = false;
  /** The start of this token's line. It is exact whenever `onNewLine` is set. */
  lineStart = 0;
  private lastCommentClose: number | undefined = undefined;

  constructor(text: string) {
    this.text = text;
  }

  /** The source of the current token. */
  source(): string {
    return this.text.slice(this.start, this.end);
  }

  /** Carries on from `offset`, which may lie behind, as if a token had just ended there. */
  seek(offset: number): void {
    this.forgetCommentsFrom(offset);
    this.end = offset;
    this.advance();
  }

  /** Drops comments that were met while looking ahead at text that is to be read again. */
  forgetCommentsFrom(offset: number): void {
    const { comments } = this;
    while (comments.length > 0 && (comments[comments.length - 1] as Comment).start >= offset) comments.pop();
  }

  /** Consumes the current token. */
  advance(): void {
    const { text } = this;
    let at = this.end;
    this.consumed = at;
    this.onNewLine = false;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code === 32 || code === 9) {
        at++;
      } else if (code === 10 || (code === 13 && text.charCodeAt(at + 1) === 10)) {
        at += code === 10 ? 1 : 2;
        this.onNewLine = true;
        this.lineStart = at;
      } else {
        const after = code === 35 || code === 47 ? this.comment(at) : at;
        if (after === at) {
          this.start = at;
          this.end = at + 1;
          this.token = this.classify(code, at);
          return;
        }
        at = after;
      }
    }
    this.token = "end";
    this.start = this.end = text.length;
  }

  private comment(start: number): number {
    const { text } = this;
    const second = text.charCodeAt(start + 1);
    if (text.charCodeAt(start) === 35 || second === 47) {
      const end = lineEnd(text, start);
      this.comments.push({ style: "line", start, end });
      return end;
    }
    if (second !== 42) return start;
    // Remembered, so that many unclosed comments do not each search the whole text.
    this.lastCommentClose ??= text.lastIndexOf("*/");
    if (this.lastCommentClose < start + 2) return start;
    const end = text.indexOf("*/", start + 2) + 2;
    this.comments.push({ style: "block", start, end });
    return end;
  }

  private classify(code: number, at: number): Token {
    switch (code) {
      case 34:
        return "quote";
      case 61:
        return this.take(61) ? "==" : this.take(62) ? "=>" : "=";
      case 46:
        if (this.text.charCodeAt(at + 1) !== 46 || this.text.charCodeAt(at + 2) !== 46) return ".";
        this.end = at + 3;
        return "...";
      case 123:
        return "{";
      case 125:
        return "}";
      case 91:
        return "[";
      case 93:
        return "]";
      case 40:
        return "(";
      case 41:
        return ")";
      case 44:
        return ",";
      case 63:
        return "?";
      case 58:
        return this.take(58) ? "::" : ":";
      case 33:
        return this.take(61) ? "!=" : "!";
      case 60:
        return this.heredoc(at) ? "heredoc" : this.take(61) ? "<=" : "<";
      case 62:
        return this.take(61) ? ">=" : ">";
      case 38:
        return this.take(38) ? "&&" : "unknown";
      case 124:
        return this.take(124) ? "||" : "unknown";
      case 126:
        return this.take(125) ? "~}" : "unknown";
      case 43:
        return "+";
      case 45:
        return "-";
      case 42:
        return "*";
      case 37:
        return "%";
      case 47:
        return this.take(42) ? "unclosed-comment" : "/";
      default:
        return isDigit(code) ? this.number(at) : this.word(at);
    }
  }

  private take(code: number): boolean {
    if (this.text.charCodeAt(this.end) !== code) return false;
    this.end++;
    return true;
  }

  private word(at: number): Token {
    const end = identifierEnd(this.text, at);
    if (end > at) {
      this.end = end;
      return "name";
    }
    if ((this.text.codePointAt(at) ?? 0) > 0xffff) this.end++;
    return "unknown";
  }

  /** Takes any run of digits, dots and exponents, as the engines do: `1.2.3` is one bad number. */
  private number(start: number): Token {
    const { text } = this;
    for (let at = start + 1; at < text.length; ) {
      const code = text.charCodeAt(at++);
      if (code === 46) continue;
      if (code === 101 || code === 69) {
        if (text[at] === "+" || text[at] === "-") at++;
        if (!isDigit(text.charCodeAt(at++))) break;
      } else if (!isDigit(code)) break;
      this.end = at;
    }
    return "number";
  }

  private heredoc(at: number): boolean {
    const { text } = this;
    if (text[at + 1] !== "<") return false;
    const marker = text[at + 2] === "-" ? at + 3 : at + 2;
    const end = identifierEnd(text, marker);
    if (end === marker || !(text[end] === "\n" || text.startsWith("\r\n", end))) return false;
    this.end = end;
    return true;
  }
}
