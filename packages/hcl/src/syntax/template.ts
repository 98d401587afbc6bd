// Reads the three kinds of template (quoted, heredoc and bare) straight from the text.
import type { Expression } from "./ast.js";
import { readForClause } from "./brackets.js";
import { lineEnd, nextLine, skipSpace, skipSpaceBack } from "./characters.js";
import type { Cursor } from "./cursor.js";
import { readExpression } from "./expression.js";
import { guessHeredocEnd } from "./layout.js";
import { assemble, type Directive, flush, type Piece, stripEnd } from "./template-parts.js";

type Form = "quoted" | "heredoc" | "bare";

interface Reading {
  readonly form: Form;
  readonly pieces: Piece[];
  at: number;
  /** The last sequence ended with `~}`. */
  strip: boolean;
  /** How many directives are open. What is read inside them sits that much deeper in the tree. */
  open: number;
}

const HEX = /^[0-9a-fA-F]+$/;

function startReading(form: Form, at: number): Reading {
  return { form, pieces: [], at, strip: false, open: 0 };
}

/** Reads a quoted string. */
export function readQuoted(cursor: Cursor): Expression {
  const { text, start } = cursor;
  for (let at = start + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 34) {
      cursor.end = at + 1;
      cursor.advance();
      return { kind: "string", start, end: at + 1, value: text.slice(start + 1, at) };
    }
    if (code === 92 || code === 36 || code === 37 || code === 10 || code === 13) break;
  }
  const reading = startReading("quoted", start + 1);
  readLine(cursor, reading);
  if (text[reading.at] === '"') reading.at++;
  else {
    const hint = "End it with a quote on the same line. For several lines, use \\n or a heredoc.";
    cursor.fail("syntax-unclosed", start, start + 1, "This string is not closed.", hint);
  }
  cursor.seek(reading.at);
  return assemble(cursor, reading.pieces, start, reading.at);
}

/** Reads a heredoc, up to the end of its closing line. */
export function readHeredoc(cursor: Cursor): Expression {
  const { text, start, end: openerEnd, limit } = cursor;
  const flushed = text[start + 2] === "-";
  const marker = text.slice(start + (flushed ? 3 : 2), openerEnd);
  const reading = startReading("heredoc", nextLine(text, openerEnd));
  const unclosed = (hint: string): void =>
    cursor.fail("syntax-unclosed", start, openerEnd, "This heredoc is not closed.", hint);
  const addMarker = "End it with a line that holds only its marker.";
  if (cursor.guided) {
    // With the end known first, a broken sequence cannot run past it.
    let line = reading.at;
    while (line < limit && !isMarkerLine(text, line, marker)) line = nextLine(text, line);
    if (line >= limit) unclosed(addMarker);
    cursor.limit = line < limit ? line : guessHeredocEnd(text, reading.at, limit, cursor.ownerIndent);
  }
  while (reading.at < cursor.limit && !isMarkerLine(text, reading.at, marker)) readLine(cursor, reading);
  cursor.limit = limit;
  let end: number;
  if (reading.at < limit && isMarkerLine(text, reading.at, marker)) {
    end = lineEnd(text, reading.at);
    if (end === text.length) unclosed("Add a line break after the closing marker.");
  } else {
    unclosed(addMarker);
    end = reading.at;
    // The last line break is left to end the attribute.
    if (text[end - 1] === "\n") end -= text[end - 2] === "\r" ? 2 : 1;
    const last = reading.pieces.at(-1);
    if (last?.kind === "text")
      reading.pieces[reading.pieces.length - 1] = { ...last, end: Math.max(end, last.start) };
    end = Math.max(end, reading.pieces.at(-1)?.end ?? end);
  }
  if (flushed) flush(reading.pieces);
  cursor.seek(end);
  return assemble(cursor, reading.pieces, start, end);
}

/** Reads the rest of the text as a template with no delimiters. */
export function readBareTemplate(cursor: Cursor): Expression {
  const start = cursor.end;
  const reading = startReading("bare", start);
  while (reading.at < cursor.text.length && !cursor.isFull()) readLine(cursor, reading);
  return assemble(cursor, reading.pieces, start, cursor.text.length);
}

function isMarkerLine(text: string, line: number, marker: string): boolean {
  const end = lineEnd(text, line);
  const first = skipSpace(text, line, end);
  if (!text.startsWith(marker, first) || skipSpaceBack(text, first, end) !== first + marker.length)
    return false;
  return !text.slice(line, end).includes("\r");
}

/** Reads text and sequences up to a closing quote or through a line ending. */
function readLine(cursor: Cursor, reading: Reading): void {
  while (readText(cursor, reading)) readSequence(cursor, reading);
}

/** Reads one piece of text, and tells whether a sequence follows it on the same line. */
function readText(cursor: Cursor, reading: Reading): boolean {
  const { text } = cursor;
  const start = reading.at;
  const quoted = reading.form === "quoted";
  let value = "";
  let from = start;
  let at = start;
  let sequence = false;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (code === 36 || code === 37) {
      const next = text.charCodeAt(at + 1);
      sequence = next === 123;
      if (sequence) break;
      if (next === code && text.charCodeAt(at + 2) === 123) {
        value += text.slice(from, at);
        from = at + 1;
        at += 2;
      }
    } else if (quoted) {
      if (code === 34 || code === 10 || code === 13) break;
      if (code === 92) {
        const [decoded, length] = readEscape(cursor, at);
        value += text.slice(from, at) + decoded;
        from = at + length;
        at = from - 1;
      }
    } else if (code === 10) {
      at++;
      break;
    } else if (code === 13 && text.charCodeAt(at + 1) !== 10 && reading.form === "heredoc") {
      const hint = "End lines with LF or CRLF.";
      cursor.fail("syntax-character", at, at + 1, "A heredoc cannot hold a lone carriage return.", hint);
    }
    at++;
  }
  if (at > start) {
    value += text.slice(from, at);
    if (reading.strip) value = value.slice(skipSpace(value, 0, value.length));
    reading.pieces.push({ kind: "text", start, end: at, value });
  }
  reading.strip = false;
  reading.at = at;
  return sequence;
}

function readEscape(cursor: Cursor, at: number): [decoded: string, length: number] {
  const letter = cursor.text[at + 1] ?? "";
  if (letter === "n") return ["\n", 2];
  if (letter === "r") return ["\r", 2];
  if (letter === "t") return ["\t", 2];
  if (letter === '"' || letter === "\\") return [letter, 2];
  let hint = 'Write \\\\ for a backslash. The escapes are \\n, \\r, \\t, \\", \\uXXXX and \\UXXXXXXXX.';
  if (letter === "u" || letter === "U") {
    const count = letter === "u" ? 4 : 8;
    const digits = cursor.text.slice(at + 2, at + 2 + count);
    const point = digits.length === count && HEX.test(digits) ? Number.parseInt(digits, 16) : -1;
    const isSurrogate = point >= 0xd800 && point <= 0xdfff;
    if (point >= 0 && point <= 0x10ffff && !isSurrogate) return [String.fromCodePoint(point), count + 2];
    hint = `Follow \\${letter} with the ${count} hexadecimal digits of a Unicode character.`;
  } else if (letter === "$" || letter === "%") {
    hint = `Write ${letter}${letter}{ for a literal ${letter}{, or \\\\ for a backslash.`;
  }
  const end = Math.min(at + 2, lineEnd(cursor.text, at));
  cursor.fail("syntax-escape", at, end, "This is not a valid escape sequence.", hint);
  return ["\\", 1];
}

function readSequence(cursor: Cursor, reading: Reading): void {
  const { text, multiline, nesting } = cursor;
  const start = reading.at;
  const strips = text[start + 2] === "~";
  if (strips) stripEnd(reading.pieces.at(-1));
  if (reading.form === "bare") cursor.quiet = false;
  cursor.multiline = true;
  cursor.nesting += reading.open;
  cursor.seek(start + (strips ? 3 : 2));
  if (text[start] === "$") {
    const expression = readExpression(cursor);
    closeSequence(cursor, reading, start);
    reading.pieces.push({ kind: "interpolation", start, end: reading.at, expression });
  } else {
    const directive = readDirective(cursor);
    if (directive.kind === "if" || directive.kind === "for") reading.open++;
    else if (directive.kind.startsWith("end") && reading.open > 0) reading.open--;
    closeSequence(cursor, reading, start);
    reading.pieces.push({ ...directive, start, end: reading.at });
  }
  cursor.multiline = multiline;
  cursor.nesting = nesting;
}

function readDirective(cursor: Cursor): Directive {
  if (cursor.acceptKeyword("if")) return { kind: "if", condition: readExpression(cursor) };
  if (cursor.acceptKeyword("for"))
    return { kind: "for", ...readForClause(cursor, "Write %{ for item in list }.") };
  for (const kind of ["else", "endif", "endfor"] as const) if (cursor.acceptKeyword(kind)) return { kind };
  cursor.expected("if, else, endif, for or endfor", "Write %%{ for a literal %{.");
  return { kind: "unknown" };
}

function closeSequence(cursor: Cursor, reading: Reading, start: number): void {
  const { text } = cursor;
  const token = cursor.peek();
  if (token === "}" || token === "~}") {
    reading.strip = token === "~}";
    reading.at = cursor.end;
    return;
  }
  const opener = `${text[start]}{`;
  const hint = `End it with "}", or write ${text[start]}${opener} for a literal ${opener}.`;
  if (cursor.onNewLine || token === "end" || token === "quote") {
    cursor.fail("syntax-unclosed", start, start + 2, `This "${opener}" is not closed.`, hint);
  } else {
    cursor.expected('"}"', hint);
  }
  let at = cursor.consumed;
  cursor.forgetCommentsFrom(at);
  const stops = reading.form === "quoted" ? '}"\r\n' : "}\r\n";
  while (at < text.length && !stops.includes(text.charAt(at))) at++;
  reading.at = text[at] === "}" ? at + 1 : at;
}
