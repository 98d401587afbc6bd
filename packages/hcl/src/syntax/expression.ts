import type { BinaryOperator, Expression } from "./ast.js";
import { readCall, readObject, readParentheses, readSubscript, readTuple } from "./brackets.js";
import type { Cursor } from "./cursor.js";
import { readHeredoc, readQuoted } from "./template.js";

const NUMBER = /^\d+(?:\.\d*)?(?:[eE][+-]?(\d+))?$/;
const MAX_EXPONENT = 2 ** 31 - 1;

/** Reads one expression. Where there is none, it reports that and consumes nothing. */
export function readExpression(cursor: Cursor): Expression {
  const outerPeak = cursor.peak;
  cursor.descend();
  cursor.peak = cursor.nesting;
  let result = readBinary(cursor, 1);
  if (cursor.accept("?")) {
    const whenTrue = readExpression(cursor);
    let whenFalse: Expression;
    if (cursor.accept(":")) whenFalse = readExpression(cursor);
    else {
      cursor.expected(
        '":" and a second result',
        "Write condition ? one : other, in parentheses if it spans lines.",
      );
      whenFalse = missing(cursor);
    }
    cursor.grow();
    const { start } = result;
    result = { kind: "conditional", start, end: cursor.consumed, condition: result, whenTrue, whenFalse };
  }
  cursor.nesting--;
  if (outerPeak > cursor.peak) cursor.peak = outerPeak;
  return result;
}

/** The empty node that stands for an expression that was not written. */
export function missing(cursor: Cursor): Expression {
  return { kind: "invalid", start: cursor.consumed, end: cursor.consumed };
}

function precedence(token: string): number {
  // Most expressions end here, so spare them the comparisons.
  if (token.length > 2) return 0;
  switch (token) {
    case "||":
      return 1;
    case "&&":
      return 2;
    case "==":
    case "!=":
      return 3;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return 4;
    case "+":
    case "-":
      return 5;
    case "*":
    case "/":
    case "%":
      return 6;
    default:
      return 0;
  }
}

function readBinary(cursor: Cursor, lowest: number): Expression {
  let left = readOperand(cursor);
  for (let level = precedence(cursor.peek()); level >= lowest; level = precedence(cursor.peek())) {
    const operator = cursor.token as BinaryOperator;
    cursor.advance();
    const right = readBinary(cursor, level + 1);
    cursor.grow();
    left = { kind: "binary", start: left.start, end: cursor.consumed, operator, left, right };
  }
  return left;
}

function readOperand(cursor: Cursor): Expression {
  const outerPeak = cursor.peak;
  cursor.peak = cursor.nesting;
  const result = readSteps(cursor, readTerm(cursor));
  if (outerPeak > cursor.peak) cursor.peak = outerPeak;
  return result;
}

function readTerm(cursor: Cursor): Expression {
  const token = cursor.peek();
  switch (token) {
    case "name":
      return readWord(cursor);
    case "quote":
      return readQuoted(cursor);
    case "[":
      return readTuple(cursor);
    case "{":
      return readObject(cursor);
    case "number":
      return readNumber(cursor);
    case "(":
      return readParentheses(cursor);
    case "heredoc":
      return readHeredoc(cursor);
    case "-":
    case "!": {
      const { start } = cursor;
      cursor.descend();
      cursor.advance();
      const operand = readOperand(cursor);
      cursor.nesting--;
      return { kind: "unary", start, end: cursor.consumed, operator: token, operand };
    }
    default:
      cursor.expected("an expression", "Write a value here, such as a string, a number or a reference.");
      return missing(cursor);
  }
}

function readWord(cursor: Cursor): Expression {
  const { start, end } = cursor;
  const name = cursor.source();
  cursor.advance();
  const next = cursor.peek();
  if (next === "(" || next === "::") return readCall(cursor, name, start);
  if (name === "true" || name === "false") return { kind: "literal", start, end, value: name === "true" };
  if (name === "null") return { kind: "literal", start, end, value: null };
  return { kind: "variable", start, end, name };
}

function readNumber(cursor: Cursor): Expression {
  const { start, end } = cursor;
  const text = cursor.source();
  const valid = text.length < 4 || isNumber(text);
  if (!valid) {
    const hint = "Write it like 12, 1.5 or 1e6, or put it in quotes.";
    cursor.fail("syntax-number", start, end, "This is not a valid number.", hint);
  }
  cursor.advance();
  return valid ? { kind: "number", start, end, text } : { kind: "invalid", start, end };
}

function isNumber(text: string): boolean {
  const match = NUMBER.exec(text);
  return match !== null && Number(match[1] ?? 0) < MAX_EXPONENT;
}

function readSteps(cursor: Cursor, first: Expression): Expression {
  let target = first;
  for (let token = cursor.peek(); token === "." || token === "["; token = cursor.peek()) {
    const open = cursor.start;
    cursor.advance();
    if (cursor.accept("*")) {
      const each = token === "." ? readAttributeSplat(cursor, open) : readFullSplat(cursor, open);
      target = { kind: "splat", start: target.start, end: cursor.consumed, target, each };
    } else if (token === ".") {
      target = readDotted(cursor, target);
    } else {
      const key = readSubscript(cursor, open);
      target = { kind: "index", start: target.start, end: cursor.consumed, target, key, legacy: false };
    }
    cursor.grow();
  }
  return target;
}

/** `[*]` applies every later step to each element. */
function readFullSplat(cursor: Cursor, start: number): Expression {
  if (!cursor.accept("]")) cursor.expected('"]"', "Write a splat as [*].");
  cursor.descend();
  const each = readSteps(cursor, { kind: "splat-item", start, end: cursor.consumed });
  cursor.nesting--;
  return each;
}

/** `.*` applies only the dotted steps that follow it. */
function readAttributeSplat(cursor: Cursor, start: number): Expression {
  let each: Expression = { kind: "splat-item", start, end: cursor.consumed };
  while (cursor.accept(".")) {
    if (cursor.peek() === "*") {
      const hint = "Write both splats as [*].";
      cursor.fail("syntax-splat", cursor.start, cursor.end, "A .* splat cannot hold another one.", hint);
    }
    each = readDotted(cursor, each);
    cursor.grow();
  }
  return each;
}

function readDotted(cursor: Cursor, target: Expression): Expression {
  const { start } = target;
  if (cursor.peek() === "number") {
    if (cursor.source().includes(".")) {
      const hint = "Write the indexes in brackets, as in list[0][1].";
      cursor.fail("syntax-index", cursor.start, cursor.end, "Dotted indexes cannot be chained.", hint);
    }
    const key = readNumber(cursor);
    return { kind: "index", start, end: cursor.consumed, target, key, legacy: true };
  }
  const name = cursor.name("an attribute name after the dot", "Finish the reference, or remove the dot.");
  const nameSpan = { start: name.start, end: name.end };
  return { kind: "attribute", start, end: name.end, target, name: name.value, nameSpan };
}
