import type { HclDiagnostic, Span } from "../syntax/ast.js";

/** A decoded JSON string. The span includes the quotes. */
export interface JsonString extends Span {
  readonly kind: "string";
  readonly value: string;
  /** For each escape, the offset in `value` just after it and how far the source has run ahead by then. */
  readonly shifts: readonly (readonly [offset: number, ahead: number])[];
  readonly problem: Required<HclDiagnostic> | undefined;
}

const ESCAPED = '"\\/bfnrt';
const DECODED = '"\\/\b\f\n\r\t';
const UNICODE_ESCAPE = /^u[0-9a-fA-F]{4}$/;

/** Reads the string whose quote is at `start`. One that is not closed ends with its line. */
export function readString(text: string, start: number): JsonString {
  const shifts: [number, number][] = [];
  let problem: JsonString["problem"];
  let value = "";
  let from = start + 1;
  let at = from;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 34 || code === 10 || code === 13) break;
    if (code < 32) {
      const message = "A JSON string cannot hold a control character.";
      problem ??= {
        code: "syntax-character",
        message,
        hint: "Write it as an escape.",
        start: at,
        end: at + 1,
      };
    } else if (code === 92) {
      let decoded = at + 1 < text.length ? DECODED[ESCAPED.indexOf(text.charAt(at + 1))] : undefined;
      let length = 2;
      if (decoded === undefined && UNICODE_ESCAPE.test(text.slice(at + 1, at + 6))) {
        decoded = String.fromCharCode(Number.parseInt(text.slice(at + 2, at + 6), 16));
        length = 6;
      }
      if (decoded === undefined) {
        const message = "This is not a valid escape sequence.";
        problem ??= {
          code: "syntax-escape",
          message,
          hint: "Write \\\\ for a backslash.",
          start: at,
          end: at + 1,
        };
        continue;
      }
      value += text.slice(from, at) + decoded;
      from = at + length;
      at = from - 1;
      shifts.push([value.length, from - start - 1 - value.length]);
    }
  }
  value += text.slice(from, at);
  if (text[at] === '"') at++;
  else {
    const hint = "End it with a quote on the same line.";
    problem = { code: "syntax-unclosed", message: "This string is not closed.", hint, start, end: start + 1 };
  }
  return { kind: "string", start, end: at, value, shifts, problem };
}

/** Copies a tree parsed from a string's value, with every span moved to its place in the file. */
export function relocate<T>(tree: T, string: JsonString): T {
  if (typeof tree !== "object" || tree === null) return tree;
  if (Array.isArray(tree)) return tree.map((item: unknown) => relocate(item, string)) as T;
  const copy = { ...tree } as Record<string, unknown>;
  for (const key in copy) {
    const field = copy[key];
    copy[key] =
      key === "start" || key === "end" ? fileOffset(string, field as number) : relocate(field, string);
  }
  return copy as T;
}

function fileOffset({ start, shifts }: JsonString, offset: number): number {
  let low = 0;
  let high = shifts.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((shifts[middle]?.[0] ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return start + 1 + offset + (shifts[low - 1]?.[1] ?? 0);
}
