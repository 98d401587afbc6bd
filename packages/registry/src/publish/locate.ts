import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { CONFIG_FILES, locateProject } from "@chant/core/internal";

/** A path from a folder, in POSIX form. Undefined when the path is not in that folder. */
export function pathWithin(folder: string, path: string): string | undefined {
  const inner = relative(folder, path);
  if (isAbsolute(inner) || inner.split(sep)[0] === "..") return undefined;
  return inner.replaceAll(sep, "/") || ".";
}

/** The project that a typed folder is published from, and the folder's path in it. */
export function locateModule(cwd: string, typed: string): { root: string; dir: string } {
  const own = locateProject(resolve(cwd, typed));
  const folder = realpathSync.native(resolve(cwd, typed));
  const current = locateProject(cwd);
  const dir = pathWithin(current, folder);
  // A current folder that is no project, such as the home folder, gives way to a repository below it.
  if (dir !== undefined && (isMarked(current) || !isMarked(own))) return { root: current, dir };
  return { root: own, dir: pathWithin(own, folder) ?? "." };
}

function isMarked(folder: string): boolean {
  return [...CONFIG_FILES, ".git"].some((name) => existsSync(join(folder, name)));
}
