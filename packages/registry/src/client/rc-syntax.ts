import { failure, type ParseResult } from "../result.js";

/** A value of a CLI config file. Numbers and booleans, which no setting of ours takes, are `null`. */
export type RcValue = string | null | readonly RcValue[] | RcObject;

/** Keys in the order written, repeats included. `a "b" {}` is read as `a { b {} }`. */
export interface RcObject {
  readonly entries: readonly (readonly [string, RcValue])[];
}

const MAX_DEPTH = 64;
const BLANK = /[ \t\r\n]+|(?:#|\/\/)[^\n]*|\/\*[\s\S]*?\*\//y;
const NAME = /[\p{L}_][\p{L}\p{Nd}_.-]*/uy;
const SCALAR = /true|false|-?(?:0[xX][\da-fA-F]+|\d*\.?\d+(?:[eE][+-]?\d+)?)/y;
const ESCAPE =
  /\\(?:[abfnrtv\\"]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[0-3][0-7]{2})/y;

class Refusal extends Error {}

/** Reads HCL 1 or its JSON form, told apart by the first character. Errors never quote the text. */
export function parseRc(text: string): ParseResult<RcObject, "syntax"> {
  const reader = new Reader(text);
  try {
    return { ok: true, value: reader.file() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return failure("syntax", reader.at, reader.at, error.message);
  }
}

class Reader {
  at = 0;
  private readonly text: string;
  private readonly json: boolean;

  constructor(text: string) {
    this.text = text;
    this.json = /^[ \t\r\n]*\{/.test(text);
  }

  file(): RcObject {
    if (this.text.startsWith("\uFEFF")) throw new Refusal("the engines refuse a byte order mark");
    return this.json && this.take("{") ? this.object(1) : this.object(0);
  }

  private object(depth: number): RcObject {
    const entries: (readonly [string, RcValue])[] = [];
    while (depth === 0 ? this.peek() !== undefined : !this.take("}")) {
      entries.push([this.key(), this.afterKey(depth)]);
      this.take(",");
    }
    return { entries };
  }

  private key(): string {
    const key = this.peek() === '"' ? this.string() : this.json ? undefined : this.match(NAME);
    if (key === undefined) throw new Refusal("expected a name or a closing brace");
    return key;
  }

  private afterKey(depth: number, labelled = false): RcValue {
    if (depth > MAX_DEPTH) throw new Refusal("it is nested too deeply");
    if (!labelled && this.take(this.json ? ":" : "=")) return this.value(depth);
    if (this.json) throw new Refusal("expected a colon");
    if (this.take("{")) return this.object(depth + 1);
    return { entries: [[this.key(), this.afterKey(depth + 1, true)]] };
  }

  private value(depth: number): RcValue {
    if (depth > MAX_DEPTH) throw new Refusal("it is nested too deeply");
    if (this.peek() === '"') return this.string();
    if (this.take("{")) return this.object(depth + 1);
    if (this.take("[")) {
      const items: RcValue[] = [];
      while (!this.take("]")) {
        items.push(this.value(depth + 1));
        if (!this.take(",") && this.peek() !== "]") throw new Refusal("expected a comma");
      }
      return items;
    }
    if (this.match(SCALAR) || (this.json && this.match(/null/y))) return null;
    const opening = this.match(/<<-?\w+\r?\n/y);
    if (opening === undefined) throw new Refusal("expected a value, such as text in double quotes");
    return this.heredoc(opening.replace(/\W/g, ""));
  }

  private heredoc(marker: string): string {
    let body = "";
    for (let line = this.match(/[^\n]*\n/y); line !== undefined; line = this.match(/[^\n]*\n/y)) {
      if (line.trim() === marker) return body;
      body += line;
    }
    throw new Refusal("a heredoc is not closed");
  }

  private string(): string {
    let result = "";
    // Between `${` and its brace, HCL 1 keeps everything as written, quotes included.
    let braces = 0;
    for (this.at++; ; ) {
      const char = this.text[this.at];
      if (char === undefined || (char === "\n" && braces === 0)) throw new Refusal("a string is not closed");
      if (char === "\\" && braces === 0) {
        result += this.escape();
        continue;
      }
      this.at++;
      if (char === '"' && braces === 0) return result;
      if (char === "{" && !this.json && (braces > 0 || this.text[this.at - 2] === "$")) braces++;
      if (char === "}" && braces > 0) braces--;
      result += char;
    }
  }

  private escape(): string {
    if (this.json && this.match(/\\\//y)) return "/";
    const code = this.match(ESCAPE)?.slice(1);
    if (code === undefined) throw new Refusal("a backslash starts no known escape");
    if (code.length === 1) return '\x07\b\f\n\r\t\v\\"'.charAt('abfnrtv\\"'.indexOf(code));
    return String.fromCodePoint(
      /^\d/.test(code) ? Number.parseInt(code, 8) : Number.parseInt(code.slice(1), 16),
    );
  }

  private peek(): string | undefined {
    while (this.match(BLANK));
    return this.text[this.at];
  }

  private take(char: string): boolean {
    if (this.peek() !== char) return false;
    this.at++;
    return true;
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }
}
