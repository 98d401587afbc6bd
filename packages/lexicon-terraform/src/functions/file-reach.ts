import { homedir } from "node:os";
import { posix, sep } from "node:path";
import type { FileProblem } from "@chant/core";
import { FunctionError, type UnknownValue } from "@chant/hcl";
import type { FileAccess } from "./files.js";
import { cleanPath, startsAtHome } from "./paths.js";

/** Why a file is not looked at. It becomes the reason of an unknown value. */
export interface Refusal {
  readonly refused: string;
}

function withSlashes(path: string): string {
  return path.split(sep).join("/");
}

function rootOf(access: FileAccess): string {
  return posix.join("/", withSlashes(access.host.root));
}

/** The absolute form of a path that a function was given. */
export function absolutePath(access: FileAccess, path: string): string {
  if (path.startsWith("/")) return cleanPath(path);
  // `..` leaves a linked folder from its real place.
  const real = cleanPath(path).startsWith("..") ? access.host.realPath(access.dir) : undefined;
  return posix.resolve(rootOf(access), real?.ok ? real.value : access.dir, path);
}

/** The project-relative form of a path that a function was given. It may start with `../`. */
export function projectPath(access: FileAccess, path: string): string {
  return posix.relative(rootOf(access), absolutePath(access, path)) || ".";
}

/** Why a project-relative path is off limits, if it is. Git's folder often holds a token in CI. */
function refusalOf(path: string): Refusal | undefined {
  const parts = withSlashes(path).toLowerCase().split("/");
  if (parts.includes("..") || path.startsWith("/"))
    return { refused: "files outside the project are not read" };
  return parts.includes(".git") ? { refused: "files in .git are not read" } : undefined;
}

/** Follows the links of a project-relative path, unless it is off limits before or after. */
export function follow(access: FileAccess, path: string, report: (real: string) => void): string | Refusal {
  const refusal = refusalOf(path);
  if (refusal) return refusal;
  const real = access.host.realPath(path);
  if (real.ok) {
    if (real.value !== path) report(real.value);
    return refusalOf(real.value) ?? real.value;
  }
  if (real.problem !== "missing") return refusalFor(real);
  // Whether something is missing behind a link that leaves the project is not ours to tell either.
  for (let parent = posix.dirname(path); parent !== "."; parent = posix.dirname(parent)) {
    const above = access.host.realPath(parent);
    if (!above.ok) continue;
    const target = posix.join(above.value, path.slice(parent.length));
    if (target !== path) report(target);
    return refusalOf(target) ?? path;
  }
  return path;
}

/** A problem of ours with a file that the engine may well be able to read. */
export function refusalFor(problem: FileProblem): Refusal {
  return { refused: `a file ${problem.message}` };
}

/** Reports the use of one file, and gives the path at which the host may be asked for it. */
export function reachFile(access: FileAccess, given: string, sensitive: boolean): string | Refusal {
  const report = (path: string): void => access.used({ kind: "file", path }, sensitive);
  if (given.length > 4096 || given.includes("\0")) throw new FunctionError("This is not a valid path.", 0);
  if (startsAtHome(given)) {
    report(projectPath(access, posix.join("/", withSlashes(homedir()), given.slice(1))));
    return { refused: "files in the home folder are not read" };
  }
  const path = projectPath(access, given);
  report(path);
  return follow(access, path, report);
}

/** Reports the use of a path of which at most the start is known, and gives that start. */
export function reachUnknown(
  access: FileAccess,
  { prefix, reason }: Pick<UnknownValue, "prefix" | "reason">,
  sensitive: boolean,
): string | undefined {
  if (!prefix || prefix.startsWith("~")) {
    access.used({ kind: "unknown", reason }, sensitive);
    return undefined;
  }
  const name = prefix.slice(prefix.lastIndexOf("/") + 1);
  const partial = name === "." || name === ".." ? "" : name;
  const folder = absolutePath(access, prefix.slice(0, prefix.length - partial.length));
  const start = posix.join(folder, "/") + partial;
  const relative = posix.relative(rootOf(access), folder);
  const wholeProject = posix.join(rootOf(access), "/").startsWith(start);
  const path = wholeProject ? "" : `${relative && `${relative}/`}${partial}`;
  access.used({ kind: "prefix", path, reason }, sensitive);
  if (!wholeProject && relative !== "") {
    follow(access, relative, (real) =>
      access.used({ kind: "prefix", path: `${real === "." ? "" : `${real}/`}${partial}`, reason }, sensitive),
    );
  }
  return path;
}
