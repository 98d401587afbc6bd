/** A module source, cut at `//`. */
export interface PackageAndSubdir {
  /** What is downloaded, with its query. */
  readonly package: string;
  /** The cleaned folder inside the package. */
  readonly subdir?: string;
}

/** Splits `package//subdir?query` as the engines do for every source that is not local. */
export function splitSubdir(source: string): PackageAndSubdir {
  const mark = source.indexOf("?");
  const head = mark === -1 ? source : source.slice(0, mark);
  const scheme = head.indexOf("://");
  const cut = head.indexOf("//", scheme === -1 ? 0 : scheme + 3);
  if (cut === -1) return { package: source };
  const subdir = head.slice(cut + 2);
  return {
    package: head.slice(0, cut) + source.slice(head.length),
    ...(subdir === "" ? {} : { subdir: cleanPath(subdir) }),
  };
}

/** Resolves `.`, `..` and repeated slashes, and drops a last slash, as the engines do in sources. */
export function cleanPath(path: string): string {
  const rooted = path.startsWith("/");
  const kept: string[] = [];
  for (const segment of path.split("/")) {
    if (segment === "" || segment === ".") continue;
    if (segment !== "..") kept.push(segment);
    else if (kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (!rooted) kept.push(segment);
  }
  return rooted ? `/${kept.join("/")}` : kept.join("/") || ".";
}
