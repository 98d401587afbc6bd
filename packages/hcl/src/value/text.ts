const ESCAPED = /["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;
const SHORT_ESCAPES = '\x07\b\f\n\r\t\v"\\';

/** The composed form, NFC, in which the engines keep all strings. */
export function normalize(text: string): string {
  return /[\u0300-\uffff]/.test(text) ? text.normalize("NFC") : text;
}

/** Orders strings by their UTF-8 bytes, as the engines do. */
export function compareStrings(a: string, b: string): number {
  const length = Math.min(a.length, b.length);
  for (let i = 0; i < length; i++) {
    if (a.charCodeAt(i) !== b.charCodeAt(i)) return (a.codePointAt(i) ?? 0) - (b.codePointAt(i) ?? 0);
  }
  return a.length - b.length;
}

/** The longest start that two strings share, in whole code points. */
export function commonPrefix(a: string, b: string): string {
  let end = 0;
  while (end < a.length && a.codePointAt(end) === b.codePointAt(end)) end++;
  return a.slice(0, end);
}

/** Quotes text with Go's escapes, as the console does. */
export function quoteForDisplay(text: string): string {
  return `"${text.replace(ESCAPED, escapeCharacter)}"`;
}

function escapeCharacter(character: string): string {
  const short = 'abfnrtv"\\'[SHORT_ESCAPES.indexOf(character)];
  if (short !== undefined) return `\\${short}`;
  const point = character.codePointAt(0) ?? 0;
  const hex = point.toString(16);
  if (point < 0x80) return `\\x${hex.padStart(2, "0")}`;
  return point > 0xffff ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`;
}
