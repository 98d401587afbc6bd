/** A package address in full, with the folder that a shorthand named, or why it is no address. */
type Expansion =
  | { readonly getter?: string; readonly url: string; readonly subdir?: string }
  | { readonly problem: string; readonly hint: string };

/** Expands the short forms that the engines detect. Gives nothing when the text is none of them. */
export function expandShorthand(text: string): Expansion | undefined {
  if (/^[A-Za-z][A-Za-z0-9+.-]*:/.test(text)) return { url: text };
  const mark = text.indexOf("?");
  const path = mark === -1 ? text : text.slice(0, mark);
  const query = text.slice(path.length);
  const parts = path.split("/");

  if (path.startsWith("github.com/")) {
    if (parts.length < 3) return incomplete("GitHub", "github.com/OWNER/REPOSITORY");
    const subdir = parts.slice(3).join("/");
    return { getter: "git", url: gitUrl(parts.slice(0, 3).join("/"), query), ...(subdir && { subdir }) };
  }
  const scp = /^git@([^:]+):\/?(.+)$/.exec(path);
  if (scp) return { getter: "git", url: `ssh://git@${scp[1]}/${scp[2]}${sortQuery(query)}` };
  if (path.startsWith("bitbucket.org/")) return { getter: "git", url: gitUrl(path, query) };
  if (path.includes("googleapis.com/")) {
    if (parts.length < 5) return incomplete("Cloud Storage", "www.googleapis.com/storage/v1/BUCKET/PATH");
    return { getter: "gcs", url: `https://www.googleapis.com/storage/${parts.slice(2).join("/")}${query}` };
  }
  if (path.includes(".amazonaws.com/")) return expandS3(parts, query);
  return path.startsWith("/") ? { url: `file://${text}` } : undefined;
}

function gitUrl(path: string, query: string): string {
  return `https://${path}${path.endsWith(".git") ? "" : ".git"}${query}`;
}

function sortQuery(query: string): string {
  const parameters = new URLSearchParams(query);
  parameters.sort();
  return parameters.size === 0 ? "" : `?${parameters}`;
}

function expandS3([host = "", ...key]: readonly string[], query: string): Expansion {
  const [first, ...rest] = host.split(".");
  if (rest.length === 2) return { getter: "s3", url: `https://${[host, ...key].join("/")}${query}` };
  if (rest.length === 3 || (rest.length === 4 && rest[0] === "s3")) {
    return { getter: "s3", url: `https://${[rest.join("."), first, ...key].join("/")}${query}` };
  }
  return incomplete("S3", "BUCKET.s3.REGION.amazonaws.com/PATH");
}

function incomplete(service: string, form: string): Expansion {
  return { problem: `This is not a valid ${service} source.`, hint: `Write ${form}.` };
}
