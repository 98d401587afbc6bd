// The expressions written between brackets, and finding the closing bracket after an error.
import type { Expression, Name } from "./ast.js";
import { type Cursor, isCloser } from "./cursor.js";
import { missing, readExpression } from "./expression.js";

type Closer = ")" | "]" | "}";

const FOR_HINT = "Write [for item in list : value] or {for key, item in map : key => value}.";

/** Consumes the opening bracket and gives the line mode to restore at the closing one. */
function open(cursor: Cursor): boolean {
  const outer = cursor.multiline;
  cursor.multiline = true;
  cursor.advance();
  return outer;
}

function unclosed(cursor: Cursor, start: number, closer: Closer): void {
  const message = `This "${cursor.text[start]}" is not closed.`;
  cursor.fail("syntax-unclosed", start, start + 1, message, `Add the matching "${closer}".`);
}

function close(cursor: Cursor, start: number, closer: Closer, outer: boolean, commas = false): void {
  if (!cursor.accept(closer)) {
    if (isStop(cursor)) unclosed(cursor, start, closer);
    else if (commas) cursor.expected(`"," or "${closer}"`, "Put a comma between the items.");
    else cursor.expected(`"${closer}"`, "Remove this, or close the bracket before it.");
    for (let depth = 0; !isStop(cursor) || (depth > 0 && isCloser(cursor.peek())); ) depth += cursor.skip();
    cursor.accept(closer);
  }
  cursor.multiline = outer;
}

function isStop(cursor: Cursor): boolean {
  const token = cursor.peek();
  return token === "break" || token === "end" || isCloser(token);
}

function readList(cursor: Cursor): Expression[] {
  const items: Expression[] = [];
  while (!isStop(cursor)) {
    items.push(readExpression(cursor));
    if (!cursor.accept(",")) break;
  }
  return items;
}

/** Reads `(inner)`. */
export function readParentheses(cursor: Cursor): Expression {
  const { start } = cursor;
  const outer = open(cursor);
  const inner = readExpression(cursor);
  close(cursor, start, ")", outer);
  return { kind: "parentheses", start, end: cursor.consumed, inner };
}

/** Reads the key and closing bracket of an index whose `[` at `start` is consumed. */
export function readSubscript(cursor: Cursor, start: number): Expression {
  const outer = cursor.multiline;
  cursor.multiline = true;
  const key = readExpression(cursor);
  close(cursor, start, "]", outer);
  return key;
}

/** Reads the rest of a call whose first name is consumed. */
export function readCall(cursor: Cursor, first: string, start: number): Expression {
  const hint = "Write a namespaced call as provider::name::function(…).";
  let name = first;
  while (cursor.accept("::")) name += `::${cursor.name("a function name", hint).value}`;
  const nameSpan = cursor.spanFrom(start);
  let args: Expression[] = [];
  let expandLast = false;
  if (cursor.peek() === "(") {
    const bracket = cursor.start;
    const outer = open(cursor);
    args = readList(cursor);
    expandLast = cursor.accept("...");
    close(cursor, bracket, ")", outer, !expandLast);
  } else {
    cursor.expected('"(" after the function name', hint);
  }
  return { kind: "call", start, end: cursor.consumed, name, nameSpan, args, expandLast };
}

/** Reads a tuple, or a `for` that makes one. */
export function readTuple(cursor: Cursor): Expression {
  const { start } = cursor;
  const outer = open(cursor);
  if (cursor.acceptKeyword("for")) return readFor(cursor, start, "]", outer);
  const items = readList(cursor);
  close(cursor, start, "]", outer, true);
  return { kind: "tuple", start, end: cursor.consumed, items };
}

/** Reads an object, or a `for` that makes one. */
export function readObject(cursor: Cursor): Expression {
  const { start, ownerIndent } = cursor;
  const outer = open(cursor);
  if (cursor.acceptKeyword("for")) return readFor(cursor, start, "}", outer);
  const items: { key: Expression; value: Expression }[] = [];
  while (!isStop(cursor) && !cursor.isFull()) {
    if (cursor.onNewLine) {
      cursor.ownerIndent = cursor.indent();
      cursor.quiet = false;
    }
    cursor.multiline = cursor.onNewLine = false;
    items.push(readObjectItem(cursor));
    cursor.multiline = true;
    cursor.ownerIndent = ownerIndent;
  }
  close(cursor, start, "}", outer);
  return { kind: "object", start, end: cursor.consumed, items };
}

function readObjectItem(cursor: Cursor): { key: Expression; value: Expression } {
  const before = cursor.start;
  const written = readExpression(cursor);
  let value: Expression;
  if (cursor.accept("=") || cursor.accept(":")) value = readExpression(cursor);
  else {
    cursor.expected(
      '"=" and a value after the key',
      "Write key = value, with the key in quotes if it is not a name.",
    );
    value = missing(cursor);
  }
  if (!cursor.accept(",") && !isStop(cursor)) {
    cursor.expected('a comma, a new line or "}"', "Put each item on its own line, or a comma between items.");
    for (let depth = 0; !isStop(cursor) || (depth > 0 && isCloser(cursor.peek())); ) depth += cursor.skip();
  }
  if (cursor.start === before) cursor.skip();
  return { key: asKey(written), value };
}

/** A bare name or keyword in the place of an object key stands for itself. */
export function asKey(key: Expression): Expression {
  const { start, end } = key;
  if (key.kind === "variable") return { kind: "string", start, end, value: key.name };
  return key.kind === "literal" ? { kind: "string", start, end, value: String(key.value) } : key;
}

/** Reads `key, value in collection`, after the word `for`. */
export function readForClause(
  cursor: Cursor,
  hint: string,
): { keyName: Name | undefined; valueName: Name; collection: Expression } {
  const first = cursor.name('a name after "for"', hint);
  const second = cursor.accept(",") ? cursor.name("a name after the comma", hint) : undefined;
  const found = cursor.acceptKeyword("in");
  if (!found) cursor.expected('"in"', hint);
  const collection = found ? readExpression(cursor) : missing(cursor);
  return { keyName: second && first, valueName: second ?? first, collection };
}

function readFor(cursor: Cursor, start: number, closer: "]" | "}", outer: boolean): Expression {
  const { keyName, valueName, collection } = readForClause(cursor, FOR_HINT);
  if (!cursor.accept(":")) cursor.expected('":" after the collection', FOR_HINT);
  let key: Expression | undefined;
  let value = readExpression(cursor);
  if (cursor.peek() === "=>") {
    if (closer === "]") cursor.unexpected("no key, as this makes a tuple", FOR_HINT);
    cursor.advance();
    key = value;
    value = readExpression(cursor);
  } else if (closer === "}") {
    cursor.expected('"=>" and a value', FOR_HINT);
  }
  if (closer === "]" && cursor.peek() === "...")
    cursor.unexpected("no grouping, as this makes a tuple", FOR_HINT);
  const grouped = cursor.accept("...");
  const condition = cursor.acceptKeyword("if") ? readExpression(cursor) : undefined;
  close(cursor, start, closer, outer);
  return {
    kind: "for",
    start,
    end: cursor.consumed,
    keyName,
    valueName,
    collection,
    key,
    value,
    condition,
    grouped,
  };
}
