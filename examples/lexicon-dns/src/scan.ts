/** Offsets into a file, in UTF-16 units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A word or a quoted string, without its quotes and with its escapes as written. */
export interface Token extends Span {
  readonly text: string;
}

/** One directive or record: a line, or several in parentheses. */
export interface Entry extends Span {
  readonly tokens: readonly Token[];
  /** It starts with a blank, so it has the owner of the record before it. */
  readonly indented: boolean;
  /** It has a `; chant:secret` comment. */
  readonly secret: boolean;
  /** Its first syntax error. */
  readonly error: (Span & { readonly message: string }) | undefined;
}

/**
 * Splits the master format of RFC 1035 into entries, and adds its comments to `comments`. An error spoils
 * only the entry that holds it.
 */
export function* scan(text: string, comments?: Span[]): Generator<Entry> {
  let at = text.startsWith("\uFEFF") ? 1 : 0;
  const skipUntil = (stops: string, escapes: boolean): void => {
    while (at < text.length && !stops.includes(text.charAt(at))) {
      at += escapes && text[at] === "\\" && /[^\r\n]/.test(text.charAt(at + 1)) ? 2 : 1;
    }
  };
  for (; at < text.length; at++) {
    const first = at;
    const tokens: Token[] = [];
    const open: number[] = [];
    let secret = false;
    let error: Entry["error"];
    const fail = (start: number, message: string): void => {
      error ??= { start, end: start + 1, message };
    };
    while (at < text.length && (text[at] !== "\n" || open.length > 0)) {
      const start = at;
      const char = text.charAt(at);
      if (char === ";") {
        skipUntil("\n", false);
        comments?.push({ start, end: text[at - 1] === "\r" ? at - 1 : at });
        secret ||= text.slice(start, at).includes("chant:secret");
      } else if (char === '"') {
        at++;
        skipUntil('"\n', true);
        const content = text.slice(start + 1, at);
        if (text[at] === '"') at++;
        else fail(start, "This quote is never closed.");
        tokens.push({ text: content, start, end: at });
      } else if (" \t\r\n()".includes(char)) {
        if (char === "(") open.push(at);
        if (char === ")" && open.pop() === undefined) fail(at, "This parenthesis closes nothing.");
        at++;
      } else {
        skipUntil(' \t\r\n();"', true);
        tokens.push({ text: text.slice(start, at), start, end: at });
      }
    }
    if (open[0] !== undefined) fail(open[0], "This parenthesis is never closed.");
    if (tokens.length === 0 && !error) continue;
    const indented = " \t".includes(text.charAt(first));
    yield {
      start: tokens[0]?.start ?? first,
      end: tokens.at(-1)?.end ?? first,
      tokens,
      indented,
      secret,
      error,
    };
  }
}
