import { join } from "node:path";
import { globMatcher } from "../files/globs.js";
import type { FileHost, FileSearch } from "../files/host.js";
import { joinPath } from "../files/paths.js";
import { found } from "../files/results.js";
import { treeHost } from "../files/tree-host.js";
import { fromPrefix, openRepository, type Repository } from "./repository.js";
import { revisionTree } from "./revision-tree.js";
import { commitOf } from "./revisions.js";

/** A host over a commit, which also says where it could not look. */
export interface RevisionHost extends FileHost {
  /** Submodules whose commit is not at hand. They read as empty folders. */
  readonly absentSubmodules: readonly string[];
  /** The files that were asked for so far, and that the clone lacks. */
  lostFiles(): readonly string[];
}

/**
 * The files under `root` as a revision has them, read from git objects with no checkout. Files that
 * match the `likely` globs are read in batches. Throws a `ChantError` if the revision cannot be listed.
 */
export function gitHost(root: string, revision: string, likely: readonly string[] = ["**"]): FileHost {
  const repository = openRepository(root);
  return revisionHost(repository, commitOf(repository, revision), likely);
}

export function revisionHost(
  repository: Repository,
  commit: string,
  likely: readonly string[],
): RevisionHost {
  const { top, prefix } = repository;
  const inProject = (path: string): string => fromPrefix(repository, path);
  const inRepository = (path: string): string => (prefix === "." ? path : joinPath(prefix, path));
  const matches = globMatcher(likely);
  const tree = revisionTree(repository, commit, (path) => matches(inProject(path).replace(/^(\.\.\/)+/, "")));
  const whole = treeHost(top, tree);
  let search: FileSearch | undefined;
  return {
    root: join(top, prefix),
    absentSubmodules: tree.emptyFolders.map(inProject),
    lostFiles: () => [...tree.lost].map(inProject),
    readText: (path) => whole.readText(inRepository(path)),
    readBytes: (path) => whole.readBytes(inRepository(path)),
    list: (dir) => whole.list(inRepository(dir)),
    stat: (path) => whole.stat(inRepository(path)),
    realPath(path) {
      const real = whole.realPath(inRepository(path));
      return real.ok ? found(inProject(real.value)) : real;
    },
    search() {
      const inside = (path: string): boolean => prefix === "." || path.startsWith(`${prefix}/`);
      search ??= { paths: tree.paths.filter(inside).map(inProject), unreadable: [] };
      return search;
    },
  };
}
