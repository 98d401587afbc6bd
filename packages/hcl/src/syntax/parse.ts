import { finishDiagnostics, tooLarge } from "../diagnostics.js";
import { MAX_TEXT_LENGTH } from "../limits.js";
import type { Expression, HclDiagnostic, HclFile } from "./ast.js";
import { attempt, readFileBody } from "./body.js";
import { bomLength } from "./characters.js";
import { Abandon, Cursor } from "./cursor.js";
import { readExpression } from "./expression.js";
import { readBareTemplate } from "./template.js";

/** An expression that was parsed on its own. There is always a tree, even beside diagnostics. */
export interface ParsedExpression {
  readonly expression: Expression;
  readonly diagnostics: readonly HclDiagnostic[];
}

/** Parses a file in the native syntax. It never throws, and keeps what follows an error. */
export function parseHcl(text: string): HclFile {
  if (text.length > MAX_TEXT_LENGTH) return refusedFile(text);
  const cursor = new Cursor(text, bomLength(text));
  const body = readFileBody(cursor);
  return { body, comments: cursor.comments, diagnostics: finishDiagnostics(cursor.diagnostics) };
}

/** What a file past the size limit parses to. */
export function refusedFile(text: string): HclFile {
  const body = { start: 0, end: text.length, attributes: [], blocks: [] };
  return { body, comments: [], diagnostics: [tooLarge()] };
}

/** Parses a text that is one expression. Line breaks in it are ignored, as between parentheses. */
export function parseExpression(text: string): ParsedExpression {
  return parseAlone(text, (cursor) => {
    cursor.multiline = true;
    cursor.advance();
    const expression = readExpression(cursor);
    if (cursor.token !== "end") cursor.expected("the end of the expression", "Remove what follows it.");
    return expression;
  });
}

/** Parses a template with no quotes around it, as `templatefile` does. Backslashes are plain text. */
export function parseTemplate(text: string): ParsedExpression {
  return parseAlone(text, readBareTemplate);
}

function parseAlone(text: string, read: (cursor: Cursor) => Expression): ParsedExpression {
  const invalid: Expression = { kind: "invalid", start: 0, end: text.length };
  if (text.length > MAX_TEXT_LENGTH) return { expression: invalid, diagnostics: [tooLarge()] };
  const cursor = new Cursor(text, bomLength(text));
  const result = attempt(cursor, read);
  if (result instanceof Abandon) return { expression: invalid, diagnostics: [result.diagnostic] };
  return { expression: result, diagnostics: finishDiagnostics(cursor.diagnostics) };
}
