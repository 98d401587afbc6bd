type Quote = "" | "'" | '"';

/** Splits an unfinished command line as bash would, but expands nothing. The last word may be empty. */
export function splitLine(line: string): { readonly words: readonly string[]; readonly open: Quote } {
  const words: string[] = [];
  let word: string | undefined;
  let open: Quote = "";
  for (let at = 0; at < line.length; at++) {
    const char = line.charAt(at);
    const next = line.charAt(at + 1);
    if (open === "" && " \t\n".includes(char)) {
      if (word !== undefined) words.push(word);
      word = undefined;
      continue;
    }
    word ??= "";
    if (char === open) open = "";
    else if (open === "" && (char === "'" || char === '"')) open = char;
    else if (char === "\\" && (open === "" || (open === '"' && '$`"\\'.includes(next)))) {
      word += next;
      at++;
    } else word += char;
  }
  return { words: [...words, word ?? ""], open };
}

/** Bash inserts a completion as it is, so it must be quoted to suit the quote that is open. */
export function quoteFor(open: Quote, text: string): string {
  if (open === "") return text.replace(/[^\w./,+%\u0080-\uffff-]/g, "\\$&");
  const inner =
    open === "'" ? text.replaceAll("'", "'\\''") : text.replace(/[$`"\\]/g, "\\$&").replaceAll("!", '"\\!"');
  // Readline closes the quote itself, unless the text already ends in one.
  return inner.endsWith(open) ? inner + open : inner;
}
