const HIDDEN = "REDACTED";

// Signed URLs name their secrets in endless ways, so only what is known to be harmless is shown.
const PUBLIC_PARAMETERS: ReadonlySet<string> = new Set([
  "ref",
  "rev",
  "depth",
  "tag",
  "digest",
  "version",
  "archive",
  "checksum",
  "filename",
  "region",
  "aws_profile",
]);

/** A source that is safe to show: credentials before the host and in the query are replaced. */
export function redactSource(text: string): string {
  if (/^\.\.?[/\\]/.test(text)) return text;
  return redactQuery(redactUser(text));
}

function redactUser(text: string): string {
  const prefix = /^(?:[A-Za-z0-9]+::)?(?:[A-Za-z][A-Za-z0-9+.-]*:\/\/)?/.exec(text)?.[0] ?? "";
  const rest = text.slice(prefix.length);
  const authority = /^[^/?]*/.exec(rest)?.[0] ?? "";
  // A password with a raw "/" or "?" runs past the authority, and must stay hidden all the same.
  const password = /^[^:@[]*:/.test(authority);
  const at = password ? maskRef(rest).lastIndexOf("@") : authority.lastIndexOf("@");
  if (at === -1) return text;
  const user = rest.slice(0, at);
  // There is no telling whether what follows is a host or the rest of a query.
  if (user.includes("?")) return `${prefix}${HIDDEN}`;
  // Over HTTP a lone user name is often a token. Over SSH it never is.
  const ssh = prefix.endsWith("ssh://") || (!prefix.endsWith("://") && authority.includes(":", at));
  return user === "git" || (ssh && !user.includes(":")) ? text : `${prefix}${HIDDEN}${rest.slice(at)}`;
}

// Tags such as vpc@1.2.3 are common, and their "@" ends no password.
function maskRef(text: string): string {
  return text.replace(/[?&]ref=[^&?]*/g, (ref) => ref.replaceAll("@", "_"));
}

function redactQuery(text: string): string {
  const mark = text.indexOf("?");
  if (mark === -1) return text;
  const parameters = text.slice(mark + 1).split(/([&;?])/);
  const shown = parameters.map((parameter, i) => {
    if (i % 2 === 1 || parameter === "") return parameter;
    const name = /^([\w.-]+)=[^=]/.exec(parameter)?.[1];
    // Without a value it may be a bare token, perhaps with Base64 padding.
    if (name === undefined) return HIDDEN;
    return PUBLIC_PARAMETERS.has(name) ? parameter : `${name}=${HIDDEN}`;
  });
  return text.slice(0, mark + 1) + shown.join("");
}
