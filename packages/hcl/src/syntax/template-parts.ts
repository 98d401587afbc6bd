// From the flat pieces of a template to its tree: stripping, flushing and matching of directives.
import type { Expression, Name, TemplateInterpolation, TemplatePart } from "./ast.js";
import { skipSpace, skipSpaceBack } from "./characters.js";
import type { Cursor } from "./cursor.js";

/** Text up to a line ending or a sequence. A `~` marker reaches no further than one such piece. */
export interface TextPiece {
  readonly kind: "text";
  readonly start: number;
  readonly end: number;
  value: string;
}

/** What a `%{ }` holds. */
export type Directive =
  | { readonly kind: "if"; readonly condition: Expression }
  | {
      readonly kind: "for";
      readonly keyName: Name | undefined;
      readonly valueName: Name;
      readonly collection: Expression;
    }
  | { readonly kind: "else" | "endif" | "endfor" | "unknown" };

/** One element of a template, in source order. */
export type Piece = TextPiece | TemplateInterpolation | (Directive & { start: number; end: number });

/** Applies a `~` to the text before it. */
export function stripEnd(piece: Piece | undefined): void {
  if (piece?.kind !== "text") return;
  const { value } = piece;
  // When one character stands between a `$` or `%` and the LF, the engines strip only the LF.
  const cutsLine = /^[$%][\t\v\f\r ]\n$/.test(value.slice(-3));
  piece.value = value.slice(0, cutsLine ? -1 : skipSpaceBack(value, 0, value.length));
}

/** Removes the indentation that all lines of a `<<-` heredoc share. Blank lines stay as they are. */
export function flush(pieces: readonly Piece[]): void {
  const indented: TextPiece[] = [];
  let shared = Number.POSITIVE_INFINITY;
  let startsLine = true;
  for (const piece of pieces) {
    if (piece.kind !== "text") {
      if (startsLine) return;
      continue;
    }
    const endsLine = piece.value.endsWith("\n");
    if (startsLine) {
      const indent = skipSpace(piece.value, 0, piece.value.length);
      if (indent < piece.value.length || !endsLine) {
        shared = Math.min(shared, indent);
        indented.push(piece);
      }
    }
    startsLine = endsLine;
  }
  for (const piece of indented) piece.value = piece.value.slice(shared);
}

interface Queue {
  readonly pieces: readonly Piece[];
  next: number;
}

/** Builds the expression for the pieces of a whole template. */
export function assemble(cursor: Cursor, pieces: readonly Piece[], start: number, end: number): Expression {
  const parts = readParts(cursor, { pieces, next: 0 }, undefined);
  const [first] = parts;
  if (first === undefined) return { kind: "string", start, end, value: "" };
  if (parts.length === 1 && first.kind === "text") return { kind: "string", start, end, value: first.value };
  cursor.grow();
  return { kind: "template", start, end, parts };
}

function readParts(cursor: Cursor, queue: Queue, inside: "if" | "else" | "for" | undefined): TemplatePart[] {
  const parts: TemplatePart[] = [];
  for (let piece = queue.pieces[queue.next]; piece !== undefined; piece = queue.pieces[queue.next]) {
    const { kind, start, end } = piece;
    if (kind === "endfor" && inside === "for") break;
    if (kind === "endif" && (inside === "if" || inside === "else")) break;
    if (kind === "else" && inside === "if") break;
    queue.next++;
    if (piece.kind === "text") {
      const last = parts.at(-1);
      if (last?.kind !== "text") parts.push(piece);
      else
        parts[parts.length - 1] = { kind: "text", start: last.start, end, value: last.value + piece.value };
    } else if (piece.kind === "interpolation") {
      parts.push(piece);
    } else if (piece.kind === "if" || piece.kind === "for") {
      parts.push(readDirective(cursor, queue, piece));
    } else {
      const hint = "Pair each %{ if } with one %{ endif }, and each %{ for } with one %{ endfor }.";
      cursor.fail("syntax-directive", start, end, `This "${kind}" matches no open directive.`, hint);
    }
  }
  return parts;
}

function readDirective(cursor: Cursor, queue: Queue, opener: Piece & { kind: "if" | "for" }): TemplatePart {
  const { start, kind } = opener;
  cursor.descend();
  const parts = readParts(cursor, queue, kind);
  let whenFalse: TemplatePart[] = [];
  if (queue.pieces[queue.next]?.kind === "else") {
    queue.next++;
    whenFalse = readParts(cursor, queue, "else");
  }
  cursor.nesting--;
  if (queue.next < queue.pieces.length) queue.next++;
  else
    cursor.fail(
      "syntax-directive",
      start,
      opener.end,
      `This "${kind}" is not closed.`,
      `Add %{ end${kind} }.`,
    );
  const end = queue.pieces[queue.next - 1]?.end ?? opener.end;
  if (opener.kind === "if") {
    return { kind: "template-if", start, end, condition: opener.condition, whenTrue: parts, whenFalse };
  }
  const { keyName, valueName, collection } = opener;
  return { kind: "template-for", start, end, keyName, valueName, collection, parts };
}
