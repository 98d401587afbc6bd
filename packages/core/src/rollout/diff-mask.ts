import { looksSecret, redactUrlCredentials } from "../secrets/names.js";
import { REDACTED } from "../secrets/redacted.js";

// Space, a comment, a quoted string, punctuation or a bare word: what configuration languages share.
const TOKEN =
  /\s+|(?:#|\/\/|\/\*)[^\r]*|"(?:[^"\\\r]|\\.)*"?|'[^'\r]*'?|[{}[\](),=:]|(?:[^\s{}[\](),=:"]|:(?=\S))+/g;
const LAYOUT = /^(?:\s+|[{}[\](),=:?-]|""|true|false|null)$/;
const COMMENT = /^(?:#|\/\/|\/\*)/;
const NAME = /^(?:[\p{L}_][\p{L}\d_-]*|"[\p{L}_/][\p{L}\d_./-]*")$/u;
const REFERENCE = /^[a-z_]+(?:\.[\p{L}_][\p{L}\d_-]*)+$/u;
const PROSE_WORD = /^(?:\p{L}?\p{Ll}{0,15}|\p{Lu}{2,5}|v?\d{1,4}(?:\.\d{1,4})+)[.,;:!?]?$/u;

/** The tokens of a line. Joined, they are the line. */
export function tokensOf(line: string): string[] {
  return line.match(TOKEN) ?? [];
}

/**
 * A line with its names and layout, and of its values only those that change. Nothing here knows which
 * other values are secrets, so it hides them all.
 */
export function maskLine(line: string, changes: (token: string) => boolean): string {
  const tokens = tokensOf(line);
  const solid = tokens.filter((token) => token.trim() !== "");
  const opensBlock = solid.findIndex((token) => !NAME.test(token));
  // Where a colon assigns, a bare word is a value and not a reference.
  const hasReferences = solid[1] === "=";
  let at = -1;
  return tokens
    .map((token) => {
      if (token.trim() !== "") at++;
      if (LAYOUT.test(token)) return token;
      if (COMMENT.test(token)) return maskComment(token);
      if (changes(token)) return maskCredentials(token);
      const next = solid[at + 1] ?? "";
      const isKey = /^[=:(]$/.test(next) && !/^[=:?]$/.test(solid[at - 1] ?? "");
      const isCall = next === "(" && hasReferences;
      const isLabel = at < opensBlock && solid[opensBlock] === "{";
      if (NAME.test(token) && (isKey || isCall || isLabel)) return token;
      if (hasReferences && REFERENCE.test(token)) return token;
      return token.startsWith('"') ? `"${REDACTED}"` : REDACTED;
    })
    .join("");
}

/** A comment stays if it is ordinary words and versions, with none that speaks of a secret. */
function maskComment(comment: string): string {
  const [mark = ""] = COMMENT.exec(comment) ?? [];
  const words = comment
    .slice(mark.length)
    .replace(/\*\/\s*$/, "")
    .split(/[\s'/-]+/);
  const harmless = words.every(
    (word) => PROSE_WORD.test(word) && !looksSecret(word) && !/^keys?\b/i.test(word),
  );
  return harmless ? comment : `${mark} ${REDACTED}`;
}

/** Also finds credentials that JSON escapes, or a slash in a password, hide from a reader of URLs. */
function maskCredentials(token: string): string {
  const decoded = token
    .replaceAll("\\/", "/")
    .replace(/\\u00(26|3[adf]|40)/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  const masked = redactUrlCredentials(
    decoded.replace(/^([^?@]*?:\/\/|["']?)([^?]*)@(?!sha256:)/, (whole, lead: string, user: string) =>
      /^(?:\w+::)?git$/.test(user) ? whole : `${lead}${REDACTED}@`,
    ),
  );
  return masked === decoded ? token : masked;
}
