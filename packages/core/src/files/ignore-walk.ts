import ignore, { type Ignore } from "ignore";
import type { FileHost, FileSearch } from "./host.js";
import { compareBytes } from "./paths.js";

interface IgnoreFile {
  readonly prefix: string;
  readonly rules: Ignore;
}

/** Searches a host by its `.gitignore` files, for where git itself cannot be asked. */
export function walkUnignored(host: Pick<FileHost, "list" | "readText">): FileSearch {
  const paths: string[] = [];
  const unreadable: string[] = [];
  const pending: { dir: string; ignores: readonly IgnoreFile[] }[] = [{ dir: ".", ignores: [] }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const entries = host.list(next.dir);
    if (!entries.ok) {
      if (entries.problem !== "missing") unreadable.push(next.dir);
      continue;
    }
    const prefix = next.dir === "." ? "" : `${next.dir}/`;
    const own = host.readText(`${prefix}.gitignore`);
    const ignores = own.ok
      ? [
          { prefix, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(own.value) },
          ...next.ignores,
        ]
      : next.ignores;
    for (const entry of entries.value) {
      const path = prefix + entry.name;
      const folder = entry.kind === "directory" && !entry.link;
      if (entry.name === ".git" || isIgnored(folder ? `${path}/` : path, ignores)) continue;
      if (folder) pending.push({ dir: path, ignores });
      else if (entry.link || entry.kind === "file") paths.push(path);
    }
  }
  return { paths: paths.sort(compareBytes), unreadable: unreadable.sort(compareBytes) };
}

/** The nearest file with an opinion decides. */
function isIgnored(path: string, nearestFirst: readonly IgnoreFile[]): boolean {
  for (const { prefix, rules } of nearestFirst) {
    const { ignored, unignored } = rules.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}
