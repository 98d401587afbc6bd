import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { FileSearch } from "./host.js";
import { compareBytes } from "./paths.js";

/**
 * Asks git which files a folder holds, which also covers global excludes and files that were added by
 * force. Undefined where git has no answer: it is missing, or the folder is not in a work tree.
 */
export function searchWithGit(
  root: string,
  searchNested: (dir: string) => FileSearch,
): FileSearch | undefined {
  // A repository's own config could name a file-system monitor, which git would run.
  const args = [
    "-c",
    "core.fsmonitor=false",
    "ls-files",
    "-z",
    "-t",
    "--stage",
    "--cached",
    "--deleted",
    "--others",
  ];
  const git = spawnSync("git", [...args, "--exclude-standard"], {
    cwd: root,
    encoding: "utf8",
    maxBuffer: 2 ** 29,
    env: {
      ...process.env,
      LC_ALL: "C",
      GIT_DIR: undefined,
      GIT_WORK_TREE: undefined,
      GIT_INDEX_FILE: undefined,
    },
  });
  // No output may also mean that the project is in a folder which the repository around it ignores.
  if (git.status !== 0 || git.stdout === "") return undefined;

  const paths = new Set<string>();
  const deleted: string[] = [];
  const nested = new Set<string>();
  for (const line of git.stdout.split("\0")) {
    if (line === "") continue;
    const path = line[0] === "?" ? line.slice(2) : line.slice(line.indexOf("\t") + 1);
    if (line[0] === "R") deleted.push(path);
    // "S" is a file that a sparse checkout may have left out.
    else if (line[0] === "S" && !existsSync(join(root, path))) continue;
    else if (path.endsWith("/") || (line[0] !== "?" && line.startsWith("160000", 2))) {
      nested.add(path.replace(/\/$/, ""));
    } else paths.add(path);
  }
  for (const path of deleted) paths.delete(path);

  const unreadable = [...git.stderr.matchAll(/could not open directory '(.*?)\/?': Permission denied/g)].map(
    (match) => match[1] ?? ".",
  );
  for (const dir of nested) {
    if (dir === "." || !existsSync(join(root, dir, ".git"))) continue;
    const inner = searchNested(join(root, dir));
    for (const path of inner.paths) paths.add(`${dir}/${path}`);
    unreadable.push(...inner.unreadable.map((path) => `${dir}/${path}`));
  }
  return { paths: [...paths].sort(compareBytes), unreadable: unreadable.sort(compareBytes) };
}
