/** Reads a list of tokens, or a text with commas between them. Throws if there is none, and never quotes one. */
export function readTokens(given: string | readonly string[] | undefined): readonly string[] {
  const tokens = (typeof given === "string" ? given.split(",") : (given ?? []))
    .map((token) => token.trim())
    .filter((token) => token !== "");
  if (tokens.length === 0) throw new Error("The list of tokens is set, but holds no token.");
  const bad = tokens.findIndex((token) => !/^[!-~]+$/.test(token));
  if (bad !== -1) throw new Error(`Token ${bad + 1} holds a space or a character outside printable ASCII.`);
  return [...new Set(tokens)].sort();
}

/** Whether an `Authorization` header holds one of the tokens, as a bearer token or as a Basic password. */
export function holdsToken(header: string | null, tokens: readonly string[]): boolean {
  const sent = tokenOf(header ?? "");
  if (sent === undefined) return false;
  let found = 0;
  for (const token of tokens) found |= Number(sameSecret(sent, token));
  return found === 1;
}

/** Compares in a time that depends only on the length of what was sent. */
export function sameSecret(sent: string, secret: string): boolean {
  let difference = sent.length ^ secret.length;
  for (let i = 0; i < sent.length; i++) {
    difference |= sent.charCodeAt(i) ^ secret.charCodeAt(i % secret.length);
  }
  return difference === 0;
}

function tokenOf(header: string): string | undefined {
  const [, bearer, value] = /^(?:(bearer)|basic) +(\S+)$/i.exec(header) ?? [];
  if (value === undefined || bearer !== undefined) return value;
  try {
    const pair = atob(value);
    const colon = pair.indexOf(":");
    return colon === -1 ? undefined : pair.slice(colon + 1);
  } catch {
    return undefined;
  }
}
