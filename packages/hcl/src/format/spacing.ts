import type { Lexeme } from "./lexemes.js";

type Kind = Lexeme["kind"];

/** A token with the spaces to write before it. */
export interface Piece {
  readonly kind: Kind;
  readonly text: string;
  spaces: number;
}

/** After these, a minus is a sign. The engines leave out `=>` and `${`, so this does too. */
const BEFORE_SIGN: ReadonlySet<string> = new Set(
  "( { [ = : , ? + * / % - == != > >= < <= && || !".split(" "),
);

/** 1 for a token that opens a bracket, -1 for one that closes it. */
export function depthChange(kind: Kind): number {
  if (kind === "{" || kind === "[" || kind === "(" || kind === "${" || kind === "%{") return 1;
  return kind === "}" || kind === "]" || kind === ")" || kind === "end-sequence" ? -1 : 0;
}

/** Whether a space parts two tokens of one line. The first rule that applies decides. */
export function isSpaced(before: Kind | undefined, { kind: left, text }: Piece, right: Kind): boolean {
  if (left === "name" && (right === "(" || right === "::")) return false;
  if (left === "::" || left === "." || right === "." || right === "," || right === "...") return false;
  if (left === ",") return true;
  if (left === "text" || left === "quote" || left === "heredoc") return false;
  if (right === "text" || right === "end-quote" || right === "end-heredoc") return false;
  if (left === "name" && text === "in" && before === "name") return true;
  if (right === "[" && (left === "name" || left === "number" || depthChange(left) < 0)) return false;
  if (left === "!") return false;
  if (left === "-") return before !== undefined && !BEFORE_SIGN.has(before);
  if (left === "{" || right === "}") return left !== "{" || right !== "}";
  if ((left === "${" || left === "%{") && right === "{") return true;
  if (left === "}" && right === "end-sequence") return true;
  if (left === "end-sequence" && (right === "${" || right === "%{")) return false;
  return depthChange(left) <= 0 && depthChange(right) >= 0;
}
