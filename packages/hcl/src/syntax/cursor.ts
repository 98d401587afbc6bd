import { tooDeep } from "../diagnostics.js";
import { MAX_DIAGNOSTICS, MAX_NESTING, MAX_TREE_DEPTH } from "../limits.js";
import type { HclDiagnostic, Name, Span } from "./ast.js";
import { lineEnd } from "./characters.js";
import { looksLikeItem } from "./layout.js";
import { Scanner, type Token } from "./scanner.js";

/** Thrown inside the parser to give up on a construct. It is no `Error`, so it costs no stack trace. */
export class Abandon {
  readonly diagnostic: HclDiagnostic;

  constructor(diagnostic: HclDiagnostic) {
    this.diagnostic = diagnostic;
  }
}

/**
 * The parser's state: the current token, what counts as the end of a construct, and the diagnostics.
 *
 * Indentation means nothing in valid HCL, so a construct is first read by the grammar alone. One that
 * proves broken is read again `guided`: a line that is indented like outer code then ends it.
 */
export class Cursor extends Scanner {
  readonly diagnostics: HclDiagnostic[] = [];
  /** Line breaks are ignored, as between brackets. */
  multiline = false;
  /** The first error abandons the construct, so that it can be read again. */
  tentative = false;
  guided = false;
  /** The indentation of the attribute or object item being read. */
  ownerIndent = -1;
  /** While guided, nothing at or past this offset belongs to the construct. */
  limit: number;
  /** The current item has an error, so further ones would only follow from it. */
  quiet = false;
  nesting = 0;
  /** An upper bound on the depth of the deepest node in the current expression. */
  peak = 0;
  private reread = 0;

  constructor(text: string, start: number) {
    super(text);
    this.limit = text.length;
    this.end = this.lineStart = start;
  }

  /** The current token, or `break` if it cannot continue the construct being read. */
  peek(): Token | "break" {
    if (this.onNewLine && (!this.multiline || (this.guided && this.isOutside()))) return "break";
    return this.token;
  }

  /** Whether the layout puts the current token outside the item being read. */
  isOutside(): boolean {
    if (!this.guided || !this.onNewLine) return false;
    if (this.start >= this.limit) return true;
    if (this.token === "}") return this.indent() < this.ownerIndent;
    return this.indent() <= this.ownerIndent && looksLikeItem(this.text, this.start);
  }

  /** The column of a token that is first on its line. */
  indent(): number {
    return this.start - this.lineStart;
  }

  /** Consumes the token if it is the given one. */
  accept(token: Token): boolean {
    if (this.token !== token || this.peek() !== token) return false;
    this.advance();
    return true;
  }

  /** Consumes the token if it is the given word. */
  acceptKeyword(word: string): boolean {
    if (this.peek() !== "name" || this.end - this.start !== word.length) return false;
    if (!this.text.startsWith(word, this.start)) return false;
    this.advance();
    return true;
  }

  /** Consumes a name. Where there is none, it reports that and gives an empty one. */
  name(what: string, hint: string): Name {
    if (this.peek() !== "name") {
      this.expected(what, hint);
      return { value: "", start: this.consumed, end: this.consumed };
    }
    const name = { value: this.source(), start: this.start, end: this.end };
    this.advance();
    return name;
  }

  /** Reports a syntax error, unless it may follow from an earlier one. */
  fail(code: string, start: number, end: number, message: string, hint: string): void {
    if (this.quiet) return;
    const diagnostic = { code, message, hint, start, end };
    if (this.tentative) throw new Abandon(diagnostic);
    this.quiet = true;
    this.report(diagnostic);
  }

  /** Records a diagnostic that leaves the structure in no doubt. */
  report(diagnostic: HclDiagnostic): void {
    if (!this.isFull()) this.diagnostics.push(diagnostic);
  }

  /** Whether the limit on diagnostics is reached. */
  isFull(): boolean {
    return this.diagnostics.length >= MAX_DIAGNOSTICS;
  }

  /** Reports that something else should stand here. */
  expected(what: string, hint: string): void {
    const token = this.peek();
    if (token === "break" || token === "end") {
      this.fail("syntax-expected", Math.max(0, this.consumed - 1), this.consumed, `Expected ${what}.`, hint);
    } else {
      this.unexpected(what, hint);
    }
  }

  /** Reports that the current token stands in the place of something else. */
  unexpected(what: string, hint: string): void {
    const { start, end, token } = this;
    if (token === "unclosed-comment") {
      this.fail("syntax-unclosed", start, end, "This comment is not closed.", "End it with */.");
    } else if (token === "unknown") {
      const fix = characterHint(this.source());
      this.fail("syntax-character", start, end, "This character is not valid outside a string.", fix);
    } else if (this.text.startsWith("<<", start) && token !== "heredoc") {
      const fix = "Write <<NAME or <<-NAME, with nothing after it on the line.";
      this.fail("syntax-expected", start, start + 2, "This heredoc has no valid opening marker.", fix);
    } else {
      this.fail("syntax-expected", start, end, `Expected ${what}.`, hint);
    }
  }

  /** Goes one level down. The caller lowers `nesting` again. */
  descend(): void {
    if (++this.nesting > MAX_NESTING) throw new Abandon(tooDeep(this));
  }

  /** Notes that what has been read is about to become the child of a new node. */
  grow(): void {
    if (++this.peak > MAX_TREE_DEPTH) throw new Abandon(tooDeep(this));
  }

  /** Goes back to read a broken construct again, keeping the first `diagnostics` diagnostics. */
  rewind(offset: number, diagnostics: number): void {
    this.reread += this.start - offset;
    this.diagnostics.length = diagnostics;
    this.quiet = false;
    this.seek(offset);
  }

  /** Whether so much was read twice that going on like that would take quadratic time. */
  isWeary(): boolean {
    return this.reread > 4 * this.text.length + 100_000;
  }

  /** Passes over one token, or a whole string, and gives the change in bracket depth. */
  skip(): number {
    const { token, text } = this;
    if (token === "quote") {
      let at = this.end;
      while (at < text.length && text[at] !== '"' && text[at] !== "\n") {
        at += text[at] === "\\" && text[at + 1] !== "\n" ? 2 : 1;
      }
      this.end = text[at] === '"' ? at + 1 : lineEnd(text, this.start);
    }
    this.advance();
    if (token === "{" || token === "[" || token === "(") return 1;
    return isCloser(token) ? -1 : 0;
  }

  /** The span from `start` to the last consumed token. */
  spanFrom(start: number): Span {
    return { start, end: this.consumed };
  }
}

/** Whether the token closes a bracket of any kind. */
export function isCloser(token: Token | "break"): boolean {
  return token === "}" || token === "]" || token === ")" || token === "~}";
}

function characterHint(character: string): string {
  if ("'`“”‘’".includes(character)) return 'Write strings between straight double quotes (").';
  if (character === ";") return "Put each definition on its own line, with no semicolon.";
  if (character === "&" || character === "|") return "The logical operators are && and ||.";
  if (character === "$") return "Outside a string, write the expression without ${ and }.";
  if (character === "\r") return "End lines with LF or CRLF.";
  return "Remove it, or check that the file is saved as UTF-8.";
}
