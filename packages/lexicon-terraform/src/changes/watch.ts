import { posix } from "node:path";
import { type FileHost, isInside, joinPath } from "@chant/core";
import type { FileUse } from "../functions/files.js";
import { expandBraces, matchesPath, parseSegment } from "../functions/glob.js";
import { GAP, type Mention, MODULE } from "./mentions.js";

/** The files that a read depends on. */
export type Watch =
  | { readonly kind: "file"; readonly path: string }
  | {
      readonly kind: "below";
      readonly path: string;
      readonly partial: boolean;
      matches(rest: string): boolean;
    }
  | { readonly kind: "unknown" };

/** The folders that a mention's text starts from. */
interface Anchors {
  readonly host: FileHost;
  readonly rootDir: string;
  readonly moduleDir: string;
}

/**
 * What a mention depends on, if anything. A `guess` is a path that other inputs than the repository's might
 * give, and counts only where it is narrower than the folder of the root or module.
 */
export function watchOf(
  { text, use, glob = "" }: Mention,
  anchors: Anchors,
  guess: boolean,
): Watch | undefined {
  if (/^(?:~|[a-z][\w+.-]+:\/\/)/i.test(text) || (use === "source" && !/^\.\.?\//.test(text)))
    return undefined;
  const optional = guess || use === "named" || use === "source";
  // A glob may climb out of its folder, so its plain start belongs to the path.
  const plain = use === "listing" ? (/^(?:[^*?[{\\/]*\/)*/.exec(glob.split(GAP)[0] ?? "")?.[0] ?? "") : "";
  const whole = use === "listing" ? `${text || "."}/${plain}` : text;
  const pattern = glob.slice(plain.length);
  const holdsCode = (dir: string): boolean =>
    isInside(dir, anchors.rootDir) || isInside(dir, anchors.moduleDir);

  const gap = whole.indexOf(GAP);
  if (gap < 0) {
    const path = placeOf(whole, anchors);
    if (path === undefined || (use === "named" && holdsCode(path))) return undefined;
    if (use === "file") return { kind: "file", path };
    if (use === "source") return undefined;
    // A script in app/bin usually builds app.
    const built = use === "named" ? /^(.+)\/(?:bin|scripts)(?:\/|$)/.exec(path)?.[1] : undefined;
    if (built && !holdsCode(built))
      return { kind: "below", path: built, partial: false, matches: () => true };
    if (use !== "listing") return { kind: "below", path, partial: false, matches: () => true };
    if (!pattern.includes(GAP)) return { kind: "below", path, partial: false, matches: globOf(pattern) };
    const end = endOf(pattern);
    if (guess && end === "" && holdsCode(path)) return undefined;
    return { kind: "below", path, partial: true, matches: (rest) => rest.endsWith(end) };
  }

  const end = use === "source" ? "" : endOf(use === "listing" ? `${whole}${pattern}` : whole);
  if (gap === 0) {
    if (optional) return undefined;
    if (end === "") return { kind: "unknown" };
  }
  const known = whole.slice(0, gap);
  const cut = known.startsWith(MODULE) ? Math.max(1, known.lastIndexOf("/") + 1) : known.lastIndexOf("/") + 1;
  const path = gap === 0 ? "." : placeOf(known.slice(0, cut), anchors);
  const start = known.slice(cut).replace(/^\.\.?$/, "");
  if (path === undefined || (optional && start === "" && end === "" && holdsCode(path))) return undefined;
  const folder = use === "packed" || use === "named";
  const matches = (rest: string): boolean =>
    rest.startsWith(start) && (`/${rest}`.endsWith(end) || (folder && `/${rest}`.includes(`${end}/`)));
  return { kind: "below", path, partial: true, matches };
}

/** What something that Terragrunt reads depends on. */
export function watchOfUse(use: FileUse): Watch {
  if (use.kind === "file" || use.kind === "unknown") return use;
  if (use.kind === "listing") {
    return { kind: "below", path: use.path, partial: false, matches: (rest) => use.matches(rest) };
  }
  const cut = use.path.lastIndexOf("/") + 1;
  const start = use.path.slice(cut);
  const path = joinPath(".", use.path.slice(0, cut));
  return { kind: "below", path, partial: true, matches: (rest) => rest.startsWith(start) };
}

/** The project-relative path of a text with no gap. An absolute path far from the project is the machine's. */
export function placeOf(text: string, { host, rootDir, moduleDir }: Anchors): string | undefined {
  if (text.startsWith(MODULE)) return joinPath(".", `${moduleDir}${text.slice(1)}`);
  if (!text.startsWith("/")) return joinPath(rootDir, text);
  const path = posix.relative(host.root, text) || ".";
  const top = `/${host.root.split("/")[1] ?? ""}/`;
  return path.startsWith("..") && !text.startsWith(top) ? undefined : path;
}

/** Matches as `fileset` does. A malformed pattern, which fails the plan, matches everything. */
function globOf(pattern: string): (rest: string) => boolean {
  try {
    const alternatives = expandBraces(pattern).map((each) =>
      posix.normalize(each).split("/").map(parseSegment),
    );
    return (rest) => alternatives.some((segments) => matchesPath(segments, rest));
  } catch {
    return () => true;
  }
}

/** How every path that a pattern matches must end. */
function endOf(pattern: string): string {
  const tail = pattern.slice(pattern.lastIndexOf(GAP) + 1);
  return (/[^*?\]}\\]*$/.exec(tail)?.[0] ?? "").replace(/^.*\/\.{0,2}(?=\/|$)/, "");
}
