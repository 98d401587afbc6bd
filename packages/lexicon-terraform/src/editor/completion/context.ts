// The tree of half-typed text is a guess, so what is being typed is read from the text before the cursor.
import type { Spot } from "../cursor.js";

/** The names and keys of a reference. `undefined` is any index. */
export type Path = readonly (string | number | undefined)[];

/** A bracket or string that is open at the cursor, or the statement itself. */
export interface Frame {
  readonly kind:
    | "statement"
    | "parentheses"
    | "tuple"
    | "index"
    | "object"
    | "string"
    | "interpolation"
    | "directive";
  readonly start: number;
  /** The function that is called. */
  readonly callee?: string | undefined;
  /** What is indexed. */
  readonly target?: Path | undefined;
  /** The word that ends a heredoc. */
  readonly marker?: string | undefined;
  commas: number;
  /** The tokens of the current item: those before its `=`, then those after it. */
  tokens: string[];
  /** What stood before the `=`. */
  key: string | undefined;
  loop: boolean;
  /** The reference that the last tokens spell. */
  path: Path | undefined;
}

export interface Context {
  /** Outermost first. The first is the statement. */
  readonly frames: readonly Frame[];
  readonly frame: Frame;
  /** Where the name under the cursor starts. In a string, this is the cursor. */
  readonly start: number;
}

const TOKEN =
  /[ \t\r\ufeff]+|(?:#|\/\/)[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|<<-?([\p{ID_Start}_][\p{ID_Continue}-]*)\r?(?=\n)|[\p{ID_Start}_](?:[\p{ID_Continue}-]|::)*|\d+|[=!<>]=|=>|\.\.\.|[\s\S]/uy;
const NAME = /^[\p{ID_Start}_]/u;
const KEYWORDS = ["for", "in", "if"];

/** Whether a token ends a value, so that only an operator can follow. */
export function endsValue(token: string | undefined): boolean {
  return token !== undefined && !KEYWORDS.includes(token) && (NAME.test(token) || /^["\d)\]}]/.test(token));
}

function frameOf(kind: Frame["kind"], start: number, more: Partial<Frame> = {}): Frame {
  return { kind, start, commas: 0, tokens: [], key: undefined, loop: false, path: undefined, ...more };
}

/** The start of the last item before the cursor, or the end of the last whole block. */
function anchorOf(text: string, { body, blocks, offset }: Spot): number {
  const block = body.blocks.findLast((each) => each.start <= offset);
  const passed = block && text[block.body.start] === "{" && block.body.start < offset && block.end <= offset;
  return Math.max(
    blocks.length > 0 && text[body.start] === "{" ? body.start + 1 : body.start,
    body.attributes.findLast((each) => each.start <= offset)?.start ?? 0,
    (passed ? block.end : block?.start) ?? 0,
  );
}

function literalKey([token, more]: readonly string[]): string | number | undefined {
  if (token === undefined || more !== undefined) return undefined;
  return /^\d+$/.test(token) ? Number(token) : /^"([^"\\$%]*)"$/.exec(token)?.[1];
}

class Reader {
  readonly frames: Frame[];
  private readonly text: string;
  private readonly statement: Frame;

  constructor(text: string, start: number) {
    this.text = text;
    this.statement = frameOf("statement", start);
    this.frames = [this.statement];
  }

  get top(): Frame {
    return this.frames.at(-1) ?? this.statement;
  }

  /** Reads a little of a string, and gives where to go on. */
  inString(at: number): number {
    const { text, top } = this;
    const char = text[at];
    if (top.marker !== undefined) {
      if (char === "\n") {
        const end = text.indexOf("\n", at + 1);
        if (end !== -1 && text.slice(at + 1, end).trim() === top.marker) {
          this.close('""');
          return end;
        }
      }
    } else if (char === "\\" && text[at + 1] !== "\n") return at + 2;
    else if (char === '"' || char === "\n") {
      this.close(text.slice(top.start, at + 1));
      return char === "\n" ? at : at + 1;
    }
    if (text.startsWith("$${", at) || text.startsWith("%%{", at)) return at + 3;
    if ((char !== "$" && char !== "%") || text[at + 1] !== "{") return at + 1;
    this.frames.push(frameOf(char === "$" ? "interpolation" : "directive", at));
    return at + 2;
  }

  token(token: string, at: number, marker: string | undefined): void {
    const { top, frames } = this;
    const last = top.tokens.at(-1);
    const keyed = (top.kind === "statement" || top.kind === "object") && !top.loop;
    if (token === "\n" || token === ",") {
      if (token === ",") top.commas++;
      if (keyed || token === ",") Object.assign(top, { tokens: [], key: undefined, path: undefined });
    } else if (token === '"' || marker !== undefined) frames.push(frameOf("string", at, { marker }));
    else if (token === "(") {
      frames.push(
        frameOf("parentheses", at, { callee: endsValue(last) && NAME.test(last ?? "") ? last : undefined }),
      );
    } else if (token === "[") {
      frames.push(endsValue(last) ? frameOf("index", at, { target: top.path }) : frameOf("tuple", at));
    } else if (token === "{") frames.push(frameOf("object", at));
    else if (token === ")" || token === "]" || token === "}") this.close(token);
    else if (keyed && top.key === undefined && (token === "=" || token === ":")) {
      const key = top.tokens.length === 1 ? (literalKey(top.tokens) ?? last) : "";
      Object.assign(top, { tokens: [], key: String(key), path: undefined });
    } else if (token !== "~") {
      if (token === "for" && last === undefined && top.key === undefined && top !== this.statement)
        top.loop = true;
      const step = token === "*" ? undefined : (literalKey([token]) ?? token);
      if (last === ".") top.path = top.path && [...top.path, step];
      else if (token !== ".") top.path = NAME.test(token) ? [token] : undefined;
      // After a dot, a star or a keyword is a step like any other.
      top.tokens.push(last === "." ? "step" : token);
    }
  }

  private close(token: string): void {
    const closed = this.frames.length > 1 ? this.frames.pop() : undefined;
    const { top } = this;
    top.tokens.push(token);
    top.path = closed?.target && [...closed.target, literalKey(closed.tokens)];
  }
}

/** Undefined in a comment. */
export function contextAt(text: string, spot: Spot): Context | undefined {
  if (spot.inComment) return undefined;
  const { offset } = spot;
  const pattern = new RegExp(TOKEN);
  let at = anchorOf(text, spot);
  const reader = new Reader(text, at);
  const done = (start: number): Context => ({ frames: reader.frames, frame: reader.top, start });
  while (at < offset) {
    if (reader.top.kind === "string") {
      at = reader.inString(at);
      // Between the `$` and the `{`, or on the line that ends a heredoc.
      if (at > offset) return undefined;
      continue;
    }
    pattern.lastIndex = at;
    const [token = " ", marker] = pattern.exec(text) ?? [];
    const end = at + token.length;
    if (end >= offset && NAME.test(token)) return done(at);
    if (/^(?:#|\/[/*])/.test(token)) {
      if (end > offset || (end === offset && !/^\/\*[\s\S]*\*\/$/.test(token))) return undefined;
    } else if (end >= offset && /^\d/.test(token)) return done(at);
    else if (!/^[ \t\r\ufeff]/.test(token)) reader.token(token, at, marker);
    at = end;
  }
  return done(offset);
}
