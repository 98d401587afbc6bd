// Everything but letters, marks, numbers, punctuation, symbols and the plain space is escaped.
const SPECIAL = /["\\]|[$%](?=\{)|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;

/** Writes text as a quoted HCL string, with the escapes that the engines print in addresses. */
export function quoteString(text: string): string {
  return `"${text.replace(SPECIAL, escapeCharacter)}"`;
}

function escapeCharacter(character: string): string {
  if (character === "\n") return "\\n";
  if (character === "\r") return "\\r";
  if (character === "\t") return "\\t";
  if (character === '"' || character === "\\") return `\\${character}`;
  if (character === "$" || character === "%") return character + character;
  const point = character.codePointAt(0) ?? 0;
  // Half a surrogate pair has no escape, and no UTF-8 form either.
  if (point >= 0xd800 && point <= 0xdfff) return "\ufffd";
  const digits = point.toString(16);
  return point > 0xffff ? `\\U${digits.padStart(8, "0")}` : `\\u${digits.padStart(4, "0")}`;
}
