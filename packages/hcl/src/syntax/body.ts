import { duplicateAttribute, tooDeep } from "../diagnostics.js";
import { MAX_NESTING } from "../limits.js";
import type { Attribute, Block, Body, Expression, Name } from "./ast.js";
import { Abandon, type Cursor } from "./cursor.js";
import { missing, readExpression } from "./expression.js";
import { looksLikeItem } from "./layout.js";
import { readQuoted } from "./template.js";

interface Items {
  readonly attributes: Attribute[];
  readonly blocks: Block[];
  /** The attribute names, once there are too many to search in turn. */
  names: Set<string> | undefined;
  /** The block ran to the end of the text, so one of its closing braces is missing. */
  unbalanced: boolean;
}

const ITEM_HINT = "Write name = value for an attribute, or name { … } for a block.";
const ONE_LINE_HINT = "A block on one line holds one attribute at most. Put each item on its own line.";
const SEARCH_LIMIT = 16;

function noItems(): Items {
  return { attributes: [], blocks: [], names: undefined, unbalanced: false };
}

/** Reads a whole file. */
export function readFileBody(cursor: Cursor): Body {
  const items = noItems();
  cursor.advance();
  while (cursor.token !== "end" && !cursor.isFull()) {
    const { start, lineStart } = cursor;
    const known = cursor.diagnostics.length;
    cursor.guided = cursor.isWeary();
    readItem(cursor, items);
    if (items.unbalanced && !cursor.guided) {
      // Only the indentation can tell which brace is the missing one.
      items.blocks.pop();
      cursor.rewind(start, known);
      cursor.lineStart = lineStart;
      cursor.guided = true;
      readItem(cursor, items);
    }
    items.unbalanced = false;
  }
  return { start: 0, end: cursor.text.length, attributes: items.attributes, blocks: items.blocks };
}

function readItem(cursor: Cursor, items: Items): void {
  const indent = cursor.indent();
  cursor.quiet = cursor.onNewLine = false;
  cursor.ownerIndent = indent;
  if (cursor.token !== "name") {
    const hint = cursor.token === "quote" ? "Write the name without quotes." : ITEM_HINT;
    cursor.unexpected("an attribute or a block", cursor.token === "}" ? "Remove this extra brace." : hint);
    skipItem(cursor, indent, Math.max(0, cursor.skip()));
    return;
  }
  const name = cursor.name("a name", ITEM_HINT);
  const next = cursor.peek();
  if (next === "{" || next === "quote" || next === "name") readBlock(cursor, items, name, indent);
  else addAttribute(cursor, items, readAttribute(cursor, name, false));
  if (!isLineEnd(cursor)) {
    const hint =
      cursor.peek() === "," ? "Remove the comma." : "Put each attribute and block on its own line.";
    cursor.expected("the end of the line", hint);
  }
  if (cursor.quiet) skipItem(cursor, indent, 0);
}

function isLineEnd(cursor: Cursor): boolean {
  return cursor.onNewLine || cursor.token === "end";
}

/** Passes over the rest of a broken item: its line, and later lines that hang from it. */
function skipItem(cursor: Cursor, indent: number, brackets: number): void {
  let depth = brackets;
  while (cursor.token !== "end") {
    const { token } = cursor;
    if (cursor.onNewLine) {
      const column = cursor.indent();
      const isItem = looksLikeItem(cursor.text, cursor.start);
      if (token === "}" && (column < indent || depth === 0)) return;
      if (
        depth > 0
          ? isItem && column <= indent
          : isItem || (column <= indent && token !== "]" && token !== ")")
      )
        return;
    }
    depth = Math.max(0, depth + cursor.skip());
  }
}

function addAttribute(cursor: Cursor, items: Items, attribute: Attribute): void {
  const { attributes } = items;
  const { name } = attribute;
  if (attributes.length === SEARCH_LIMIT) items.names ??= new Set(attributes.map((other) => other.name));
  if (items.names ? items.names.has(name) : attributes.some((other) => other.name === name)) {
    if (!cursor.quiet) cursor.report(duplicateAttribute({ value: name, ...attribute.nameSpan }));
    return;
  }
  items.names?.add(name);
  attributes.push(attribute);
}

/** A bare name is kept as an attribute with no value, for an editor to complete. */
function readAttribute(cursor: Cursor, name: Name, inline: boolean): Attribute {
  const { start, end } = name;
  let value: Expression;
  if (cursor.peek() === "=") value = readValue(cursor);
  else {
    if (!isLineEnd(cursor)) cursor.expected('"=" after the name', inline ? ONE_LINE_HINT : ITEM_HINT);
    else cursor.fail("syntax-expected", start, end, 'Expected "=" or "{" after this name.', ITEM_HINT);
    value = missing(cursor);
  }
  return { start, end: value.end, name: name.value, nameSpan: { start, end }, value };
}

function readValue(cursor: Cursor): Expression {
  const { end: start, guided, ownerIndent } = cursor;
  const known = cursor.diagnostics.length;
  cursor.advance();
  if (!guided && !cursor.isWeary()) {
    cursor.tentative = true;
    const value = attempt(cursor, readExpression);
    cursor.tentative = false;
    if (!(value instanceof Abandon)) return value;
    cursor.rewind(start, known);
  }
  cursor.guided = true;
  const value = attempt(cursor, readExpression);
  cursor.guided = guided;
  return value instanceof Abandon ? giveUp(cursor, value, start, ownerIndent) : value;
}

function giveUp(cursor: Cursor, reason: Abandon, start: number, indent: number): Expression {
  cursor.report(reason.diagnostic);
  cursor.seek(start);
  cursor.quiet = true;
  skipItem(cursor, indent, 0);
  return { kind: "invalid", start, end: cursor.consumed };
}

/** Runs a reader, and puts the cursor's modes back if it gives up. */
export function attempt(cursor: Cursor, read: (cursor: Cursor) => Expression): Expression | Abandon {
  const { nesting, multiline, limit, ownerIndent } = cursor;
  cursor.peak = nesting;
  try {
    return read(cursor);
  } catch (thrown) {
    if (!(thrown instanceof Abandon)) throw thrown;
    Object.assign(cursor, { nesting, multiline, limit, ownerIndent });
    return thrown;
  }
}

function readLabel(cursor: Cursor): Name {
  if (cursor.token === "name") return cursor.name("a label", ITEM_HINT);
  const { start, guided } = cursor;
  cursor.guided = true;
  const label = attempt(cursor, readQuoted);
  cursor.guided = guided;
  const end = Math.max(start, cursor.consumed);
  if (!(label instanceof Abandon) && label.kind === "string") return { value: label.value, start, end };
  const hint = "Use plain text, with $${ or %%{ for a literal ${ or %{.";
  cursor.fail("syntax-label", start, end, "A block label cannot hold a template.", hint);
  if (label instanceof Abandon) cursor.skip();
  return { value: "", start, end: cursor.consumed };
}

function readBlock(cursor: Cursor, parent: Items, type: Name, indent: number): void {
  const labels: Name[] = [];
  while (cursor.peek() === "quote" || cursor.peek() === "name") labels.push(readLabel(cursor));
  const items = noItems();
  let start = cursor.consumed;
  // A string that is not closed may have swallowed the brace.
  const swallowed = cursor.quiet && cursor.onNewLine && cursor.text[start - 1] === "{";
  if (cursor.token !== "{" || cursor.onNewLine) {
    const hint = cursor.peek() === "=" ? ITEM_HINT : "Open the block with { on the same line as its name.";
    cursor.expected('"{"', hint);
  }
  if (cursor.nesting >= MAX_NESTING - 1) {
    cursor.report(tooDeep(type));
    cursor.quiet = true;
    return;
  }
  if (cursor.token === "{" && !swallowed) {
    start = cursor.start;
    cursor.advance();
    readContent(cursor, items, start, indent);
  } else if (swallowed) {
    readContent(cursor, items, start - 1, indent);
  } else if (cursor.onNewLine && cursor.token === "name" && cursor.indent() > indent) {
    readHeadless(cursor, items, start, indent);
  }
  const end = cursor.consumed;
  parent.unbalanced ||= items.unbalanced;
  parent.blocks.push({
    start: type.start,
    end,
    type: type.value,
    typeSpan: { start: type.start, end: type.end },
    labels,
    body: { start, end, attributes: items.attributes, blocks: items.blocks },
  });
}

/** Indented lines under a header with no brace are its body, with or without a closing brace. */
function readHeadless(cursor: Cursor, items: Items, start: number, indent: number): void {
  const { guided } = cursor;
  cursor.guided = true;
  readLines(cursor, items, indent);
  cursor.guided = guided;
  if (cursor.token === "}" && cursor.indent() >= indent && cursor.start > start) cursor.advance();
  items.unbalanced = false;
}

function readLines(cursor: Cursor, items: Items, indent: number): void {
  cursor.nesting++;
  while (cursor.token !== "}" && cursor.token !== "end" && !cursor.isFull()) {
    if (cursor.guided && cursor.indent() <= indent) break;
    readItem(cursor, items);
  }
  cursor.nesting--;
}

function readContent(cursor: Cursor, items: Items, brace: number, indent: number): void {
  if (!isLineEnd(cursor) && cursor.token !== "}") {
    if (cursor.token !== "name") cursor.expected('an attribute or "}"', ONE_LINE_HINT);
    else addAttribute(cursor, items, readAttribute(cursor, cursor.name("a name", ITEM_HINT), true));
    if (cursor.accept("}")) return;
    cursor.expected('"}" on the same line', ONE_LINE_HINT);
    for (let depth = 0; !isLineEnd(cursor); depth += cursor.skip())
      if (depth <= 0 && cursor.accept("}")) return;
    readHeadless(cursor, items, brace, indent);
    return;
  }
  readLines(cursor, items, indent);
  cursor.quiet = false;
  if (cursor.token === "}" && !(cursor.guided && cursor.onNewLine && cursor.indent() < indent)) {
    cursor.advance();
  } else if (!cursor.isFull()) {
    items.unbalanced = true;
    cursor.report({
      code: "syntax-unclosed",
      message: "This block is not closed.",
      hint: 'Add the matching "}".',
      start: brace,
      end: brace + 1,
    });
    // An unclosed body runs up to what follows it, so that a caret on a blank line is still inside.
    if (cursor.token === "end") cursor.consumed = cursor.start;
    else
      cursor.consumed = Math.max(
        cursor.consumed,
        cursor.lineStart - (cursor.text[cursor.lineStart - 2] === "\r" ? 2 : 1),
      );
  }
}
