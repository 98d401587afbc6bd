function longestBackticks(text: string): number {
  let longest = 0;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return longest;
}

/** Text as inline code, on one line. */
export function codeSpan(text: string): string {
  const flat = text.replace(/[\r\n]+/g, " ") || " ";
  const ticks = "`".repeat(longestBackticks(flat) + 1);
  const pad = /^[` ]|[` ]$/.test(flat) && flat.trim() !== "" ? " " : "";
  return `${ticks}${pad}${flat}${pad}${ticks}`;
}

/** Text as a block of code that nothing in it can close. */
export function fenced(text: string, language = "hcl"): string {
  const fence = "`".repeat(Math.max(3, longestBackticks(text) + 1));
  return `${fence}${language}\n${text}\n${fence}`;
}

/** Text that Markdown shows as it is written. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[\]<>&|~#]/g, "\\$&")
    .replace(/^([ \t]*)([-+=])/gm, "$1\\$2")
    .replace(/^([ \t]*\d+)([.)])(?=\s|$)/gm, "$1\\$2");
}
