import type { FileResult } from "../files/host.js";
import { compareBytes } from "../files/paths.js";
import { MISSING } from "../files/results.js";
import type { FileTree } from "../files/tree-host.js";
import { NOT_IN_CLONE, readBlobs } from "./blobs.js";
import { fieldsOf, type Repository } from "./repository.js";
import { SUBMODULE_MODE, submoduleAt } from "./submodule.js";

/** The files of a commit, by their paths from the top. Submodules that are at hand are part of it. */
export interface RevisionTree extends FileTree {
  readonly paths: readonly string[];
  /** Submodules whose commit is not at hand. They read as empty folders. */
  readonly emptyFolders: readonly string[];
  /** The files that were asked for so far, and that the clone lacks. */
  readonly lost: ReadonlySet<string>;
}

interface Entry {
  readonly path: string;
  readonly id: string;
  readonly link: boolean;
  readonly repository: Repository;
}

const FIRST_BATCH = 64;
const LARGEST_BATCH = 16_384;

/** Lists a commit. `likely` says which files are worth reading along with one that is asked for. */
export function revisionTree(
  top: Repository,
  commit: string,
  likely: (path: string) => boolean,
): RevisionTree {
  const entries: Entry[] = [];
  const emptyFolders: string[] = [];
  let mounted = 0;
  const mount = (repository: Repository, revision: string, prefix: string): void => {
    mounted++;
    for (const line of fieldsOf(repository.read(["ls-tree", "-r", "-z", revision]))) {
      const tab = line.indexOf("\t");
      const name = line.slice(tab + 1);
      const id = line.slice(line.indexOf(" ", 7) + 1, tab);
      if (!line.startsWith(SUBMODULE_MODE)) {
        entries.push({ path: prefix + name, id, link: line.startsWith("120000"), repository });
        continue;
      }
      const inner = submoduleAt(repository, name);
      if (inner?.attempt(["cat-file", "-e", id]).status === 0) mount(inner, id, `${prefix}${name}/`);
      else emptyFolders.push(prefix + name);
    }
  };
  mount(top, commit, "");
  // Git lists in byte order, but sorts a submodule as a file.
  if (mounted > 1) entries.sort((a, b) => compareBytes(a.path, b.path));

  const positions = new Map<string, number>();
  for (let at = 0; at < entries.length; at++) positions.set(entries[at]?.path ?? "", at);
  const blobs = new Map<string, FileResult<Uint8Array>>();
  const lost = new Set<string>();
  const considered = new Uint8Array(entries.length);
  let batchSize = FIRST_BATCH;

  // Batches double, so that a few reads stay cheap and reading everything takes few processes.
  const fetchFrom = (position: number, { id, repository }: Entry): void => {
    const ids = new Set([id]);
    for (let step = 1; step < entries.length && ids.size < batchSize; step++) {
      const at = (position + step) % entries.length;
      const entry = entries[at];
      if (considered[at] || entry?.repository !== repository) continue;
      considered[at] = 1;
      if (!blobs.has(entry.id) && (entry.link || likely(entry.path))) ids.add(entry.id);
    }
    batchSize = Math.min(batchSize * 2, LARGEST_BATCH);
    for (const [each, blob] of readBlobs(repository, [...ids])) blobs.set(each, blob);
  };

  const read = (path: string): FileResult<Uint8Array> => {
    const position = positions.get(path) ?? -1;
    const entry = entries[position];
    if (!entry) return MISSING;
    if (!blobs.has(entry.id)) fetchFrom(position, entry);
    const blob = blobs.get(entry.id) ?? NOT_IN_CLONE;
    if (blob === NOT_IN_CLONE) lost.add(path);
    return blob;
  };

  const links = new Set(entries.filter((entry) => entry.link).map((entry) => entry.path));
  return {
    paths: [...positions.keys()],
    emptyFolders,
    lost,
    read,
    linkTarget(path) {
      const target = links.has(path) ? read(path) : undefined;
      return target?.ok ? Buffer.from(target.value).toString() : undefined;
    },
  };
}
