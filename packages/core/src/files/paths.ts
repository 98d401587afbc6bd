import { posix } from "node:path";

const NOT_PLAIN = /(?:^|\/)\.{0,2}(?:\/|$)/;

/** Whether a path is relative and made of names alone, with no `.`, `..` or empty segment. */
export function isPlainPath(path: string): boolean {
  return !NOT_PLAIN.test(path);
}

/** Joins and normalises POSIX paths, with no trailing slash. An absolute `path` replaces `dir`. */
export function joinPath(dir: string, path: string): string {
  if (isPlainPath(path) && (dir === "." || isPlainPath(dir))) return dir === "." ? path : `${dir}/${path}`;
  const joined = path.startsWith("/") ? posix.normalize(path) : posix.join(dir, path);
  return joined.length > 1 && joined.endsWith("/") ? joined.slice(0, -1) : joined;
}

/** The folder that holds a path; `.` at the top of the project. */
export function parentOf(path: string): string {
  return posix.dirname(path);
}

/** The last segment of a path. */
export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Whether a normalised path is `dir` or lies below it, by whole segments. */
export function isInside(dir: string, path: string): boolean {
  if (dir === path) return true;
  if (path.startsWith("/") !== dir.startsWith("/")) return false;
  // A folder at or above the project holds whatever climbs no higher than it does.
  if (/^\.$|^\.\.(\/\.\.)*$/.test(dir)) return levelsUp(path) <= levelsUp(dir);
  return path.startsWith(dir === "/" ? dir : `${dir}/`);
}

function levelsUp(path: string): number {
  let levels = 0;
  while (path.startsWith("../", levels * 3) || path.slice(levels * 3) === "..") levels++;
  return levels;
}

/** Orders text by its UTF-8 bytes, as git and Go order file names. */
export function compareBytes(a: string, b: string): number {
  const length = Math.min(a.length, b.length);
  for (let at = 0; at < length; at++) {
    if (a.charCodeAt(at) !== b.charCodeAt(at)) return (a.codePointAt(at) ?? 0) - (b.codePointAt(at) ?? 0);
  }
  return a.length - b.length;
}
