const NAME_START = /\p{ID_Start}/uy;
const NAME_REST = /[\p{ID_Continue}-]*/uy;

/** Whether a code unit is `0` to `9`. */
export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function isAsciiNameStart(code: number): boolean {
  return (code >= 97 && code <= 122) || code === 95 || (code >= 65 && code <= 90);
}

function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** The end of the identifier at `start`, or `start` if there is none. */
export function identifierEnd(text: string, start: number): number {
  if (start >= text.length) return start;
  const first = text.charCodeAt(start);
  let at = start + 1;
  if (!isAsciiNameStart(first)) {
    at = first < 128 ? start : matchEnd(NAME_START, text, start);
    if (at === start) return start;
  }
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isAsciiNameStart(code) || isDigit(code) || code === 45) continue;
    return code < 128 ? at : matchEnd(NAME_REST, text, at);
  }
  return at;
}

/** Whether the text can be written as a bare name, such as an attribute name or an object key. */
export function isIdentifier(text: string): boolean {
  return text !== "" && identifierEnd(text, 0) === text.length;
}

/** Unicode's White_Space, which the engines trim. `String.trim` differs at U+0085 and U+FEFF. */
function isSpace(code: number): boolean {
  if (code < 128) return code === 32 || (code >= 9 && code <= 13);
  return (
    (code >= 0x2000 && code <= 0x200a) ||
    code === 0x85 ||
    code === 0xa0 ||
    code === 0x1680 ||
    code === 0x2028 ||
    code === 0x2029 ||
    code === 0x202f ||
    code === 0x205f ||
    code === 0x3000
  );
}

/** The first offset in the range that is not white space, or `end`. */
export function skipSpace(text: string, start: number, end: number): number {
  let at = start;
  while (at < end && isSpace(text.charCodeAt(at))) at++;
  return at;
}

/** The end of the range without its trailing white space. */
export function skipSpaceBack(text: string, start: number, end: number): number {
  let at = end;
  while (at > start && isSpace(text.charCodeAt(at - 1))) at--;
  return at;
}

/** Where the line that holds `at` ends, before its LF or CRLF. */
export function lineEnd(text: string, at: number): number {
  const feed = text.indexOf("\n", at);
  if (feed < 0) return text.length;
  return feed > at && text.charCodeAt(feed - 1) === 13 ? feed - 1 : feed;
}

/** Where the line after the one that holds `at` starts, or the end of the text. */
export function nextLine(text: string, at: number): number {
  return text.indexOf("\n", at) + 1 || text.length;
}

/** The length of a leading byte-order mark. */
export function bomLength(text: string): number {
  return text.charCodeAt(0) === 0xfeff ? 1 : 0;
}
