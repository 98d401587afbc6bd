const UNSEEN = /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
/** An underscore inside a word is no markup, and names are full of them. */
const MARKUP = /[\\`*[\]~|$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

function visible(text: string): string {
  return text
    .replace(/\r\n/g, "\n")
    .replaceAll("\t", " ")
    .replace(UNSEEN, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function escaped(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replace(MARKUP, (char) => (char === "\\" ? "&#92;" : `\\${char}`))
    .replaceAll("\n", "<br>");
}

/** Any text as code in a table's cell. */
export function codeCell(written: string): string {
  const text = visible(written);
  if (text.trim() === "") return "";
  // A code span has no escapes for these, and other tools would take a comment for their marker.
  if (/[`\n]|\\\||<!--/.test(text)) return `<code>${escaped(text)}</code>`;
  return `\`${text.replaceAll("|", "\\|")}\``;
}

/** Any text in a table's cell. Only `code` keeps its meaning. */
export function textCell(written: string): string {
  return visible(written)
    .split(/(?<!`)`([^`\n]+)`(?!`)/)
    .map((part, at) => (at % 2 === 1 ? codeCell(part) : escaped(part)))
    .join("");
}
