// Reads JSON with spans and repeated keys, neither of which `JSON.parse` keeps, and goes on after errors.
import { tooDeep } from "../diagnostics.js";
import { MAX_DIAGNOSTICS, MAX_NESTING } from "../limits.js";
import type {
  HclDiagnostic,
  InvalidExpression,
  LiteralExpression,
  NumberExpression,
  Span,
} from "../syntax/ast.js";
import { bomLength, lineEnd, skipSpace } from "../syntax/characters.js";
import { type JsonString, readString } from "./string.js";

/** A JSON value. Those that need no lowering already have the form of an expression. */
export type JsonValue =
  | JsonString
  | LiteralExpression
  | NumberExpression
  | InvalidExpression
  | (Span & { readonly kind: "array"; readonly items: readonly JsonValue[] })
  | (Span & { readonly kind: "object"; readonly members: readonly JsonMember[] });

/** A property of an object. */
export interface JsonMember {
  readonly key: JsonString;
  readonly value: JsonValue;
}

const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
const DELIMITERS = ' \t\r\n,:[]{}"';

/** Reads a document, adding its errors to `diagnostics`. */
export function readJson(text: string, diagnostics: HclDiagnostic[]): JsonValue {
  const first = new JsonReader(text, false);
  let reader = first;
  let value = reader.document();
  if (first.unbalanced) {
    // Only the indentation can tell which bracket is the missing one.
    reader = new JsonReader(text, true);
    value = reader.document();
  }
  diagnostics.push(...reader.diagnostics);
  return value;
}

class JsonReader {
  readonly diagnostics: HclDiagnostic[] = [];
  unbalanced = false;
  private readonly text: string;
  private readonly guided: boolean;
  private at: number;
  private consumed: number;
  private onNewLine = false;
  /** The indentation of the current line. */
  private indent = 0;
  private depth = 0;
  /** Nothing has been read correctly since the last error. */
  private quiet = false;
  private stopped = false;

  constructor(text: string, guided: boolean) {
    this.text = text;
    this.guided = guided;
    this.at = this.consumed = bomLength(text);
  }

  document(): JsonValue {
    if (this.at > 0) {
      this.fail(
        "syntax-character",
        0,
        1,
        "JSON cannot start with a byte-order mark.",
        "Save it as UTF-8 without one.",
      );
      this.quiet = false;
    }
    this.moveTo(this.at);
    const value = this.value();
    if (this.at < this.text.length && this.diagnostics.length === 0) {
      this.expected("the end of the file", "Remove what follows the top-level value.");
    }
    return value;
  }

  private moveTo(offset: number): void {
    const { text } = this;
    let at = offset;
    let line = -1;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === 10) line = at + 1;
      else if (code !== 32 && code !== 9 && code !== 13) break;
    }
    this.consumed = offset;
    this.at = at;
    this.onNewLine = line >= 0;
    if (line >= 0) this.indent = at - line;
  }

  private accept(character: string): boolean {
    if (this.text[this.at] !== character) return false;
    this.moveTo(this.at + 1);
    return true;
  }

  private fail(code: string, start: number, end: number, message: string, hint: string): void {
    if (!this.quiet && !this.stopped) this.diagnostics.push({ code, message, hint, start, end });
    this.quiet = true;
    if (this.diagnostics.length >= MAX_DIAGNOSTICS) this.stopped = true;
  }

  private expected(what: string, hint: string): void {
    const behind = this.onNewLine || this.at === this.text.length;
    const end = behind ? this.consumed : this.at + 1;
    this.fail("syntax-expected", Math.max(0, end - 1), end, `Expected ${what}.`, hint);
  }

  private value(): JsonValue {
    const start = this.at;
    const first = this.text[start];
    if (first === '"') return this.string();
    if (first === "{" || first === "[") return this.collection(first);
    const end = this.wordEnd();
    if (end === start) return this.missing();
    const word = this.text.slice(start, end);
    this.moveTo(end);
    if (word === "true" || word === "false") return { kind: "literal", start, end, value: word === "true" };
    if (word === "null") return { kind: "literal", start, end, value: null };
    if (NUMBER.test(word)) return { kind: "number", start, end, text: word };
    this.fail("syntax-expected", start, end, "This is not a JSON value.", "Put text between double quotes.");
    return { kind: "invalid", start, end };
  }

  private missing(): JsonValue {
    this.expected("a value", "Write a string, a number, true, false, null, an array or an object.");
    return { kind: "invalid", start: this.consumed, end: this.consumed };
  }

  private wordEnd(): number {
    let end = this.at;
    while (end < this.text.length && !DELIMITERS.includes(this.text.charAt(end))) end++;
    return end;
  }

  private string(): JsonString {
    const string = readString(this.text, this.at);
    if (string.problem) {
      const { code, start, end, message, hint } = string.problem;
      this.fail(code, start, end, message, hint);
    }
    this.moveTo(string.end);
    return string;
  }

  /** Whether a property starts the next line, so that what came before it is half-typed. */
  private atNextMember(): boolean {
    if (!this.onNewLine || this.text[this.at] !== '"') return false;
    return this.text[skipSpace(this.text, readString(this.text, this.at).end, this.text.length)] === ":";
  }

  private collection(opener: "{" | "["): JsonValue {
    const { at: start, indent, text } = this;
    if (this.depth >= MAX_NESTING) {
      if (!this.stopped) this.diagnostics.push(tooDeep({ start, end: start + 1 }));
      this.stopped = true;
      return { kind: "invalid", start, end: start };
    }
    const closer = opener === "{" ? "}" : "]";
    const members: JsonMember[] = [];
    const items: JsonValue[] = [];
    this.depth++;
    this.moveTo(start + 1);
    while (!this.atCollectionEnd(opener, indent)) {
      const before = this.at;
      if (opener === "[") items.push(this.value());
      else this.member(members);
      const comma = this.at;
      if (this.accept(",")) {
        if (text[this.at] === closer) {
          this.fail(
            "syntax-expected",
            comma,
            comma + 1,
            "JSON allows no comma after the last item.",
            "Remove it.",
          );
        }
      } else if (!this.atCollectionEnd(opener, indent)) {
        this.expected(`"," or "${closer}"`, "Put a comma between the items.");
        if (this.at === before) this.moveTo(this.at + 1);
      }
    }
    this.depth--;
    const isOuter = this.guided && this.onNewLine && this.indent < indent;
    if ((isOuter || !this.accept(closer)) && !this.stopped) {
      this.unbalanced = true;
      this.fail(
        "syntax-unclosed",
        start,
        start + 1,
        `This "${opener}" is not closed.`,
        `Add the matching "${closer}".`,
      );
    }
    const end = Math.max(this.consumed, members.at(-1)?.value.end ?? 0, items.at(-1)?.end ?? 0);
    return opener === "{" ? { kind: "object", start, end, members } : { kind: "array", start, end, items };
  }

  private atCollectionEnd(opener: "{" | "[", indent: number): boolean {
    const next = this.text[this.at];
    if (next === undefined || next === "}" || next === "]" || this.stopped) return true;
    if (this.guided && this.onNewLine && this.depth > 1 && this.indent <= indent) return true;
    return opener === "[" && this.atNextMember();
  }

  private member(members: JsonMember[]): void {
    if (this.text[this.at] !== '"') {
      const { at } = this;
      const isComment = this.text[at] === "/" || this.text[at] === "#";
      const hint = isComment ? 'Write a comment as a "//" property.' : "Put the name between double quotes.";
      this.fail("syntax-expected", at, Math.max(at + 1, this.wordEnd()), "Expected a property name.", hint);
      if (isComment) this.moveTo(lineEnd(this.text, at));
      else {
        this.value();
        if (this.accept(":")) this.value();
      }
      return;
    }
    this.quiet = false;
    const key = this.string();
    if (!this.accept(":")) this.expected('":" after the property name', 'Write "name": value.');
    members.push({ key, value: this.atNextMember() ? this.missing() : this.value() });
  }
}
