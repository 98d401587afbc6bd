/** A git remote, with no user or password. */
export interface RemoteAddress {
  /** Empty for a folder on this machine. */
  readonly hostname: string;
  /** Only over HTTP or HTTPS: the URL as git will ask for it. */
  readonly web?: URL;
  /** The path's parts, decoded, with no `.git` at the end. */
  readonly segments: readonly string[];
}

const SCP_FORM = /^(?:[^/]*@)?(\[[\da-f:]+\]|[^@/:\\]{2,}):(?!:)(.*)$/i;

/** Undefined for what is no address, such as a URL for a remote helper. */
export function parseRemote(text: string): RemoteAddress | undefined {
  if (/^[\w+.-]+::/.test(text)) return undefined;
  if (!text.includes("://")) {
    const [, host, path] = SCP_FORM.exec(text) ?? [];
    if (host === undefined || path === undefined) return { hostname: "", segments: segmentsOf(text) };
    if (!/^[\w.:[\]-]+$/.test(host) || !URL.canParse(`https://${host}`)) return undefined;
    return { hostname: host.toLowerCase(), segments: segmentsOf(path) };
  }
  // Git and `URL` disagree on where the host ends when there is a backslash.
  if (!URL.canParse(text) || text.includes("\\")) return undefined;
  const url = new URL(text);
  const segments = pathSegments(url);
  if (/^https?:$/.test(url.protocol)) {
    return { hostname: url.hostname, web: new URL(url.origin + url.pathname.replace(/\/+$/, "")), segments };
  }
  if (url.protocol === "file:") return { hostname: "", segments };
  const known =
    /^(?:ssh|git|git\+ssh|ssh\+git):$/.test(url.protocol) && URL.canParse(`https://${url.hostname}`);
  return known ? { hostname: url.hostname.toLowerCase(), segments } : undefined;
}

export function pathSegments({ pathname }: URL): string[] {
  try {
    return segmentsOf(decodeURIComponent(pathname));
  } catch {
    return segmentsOf(pathname);
  }
}

function segmentsOf(path: string): string[] {
  return path
    .replace(/\.git\/*$/, "")
    .split("/")
    .filter((each) => !["", ".", ".."].includes(each));
}
