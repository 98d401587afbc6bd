import { posix } from "node:path";
import { type DirectoryEntry, type FileHost, type FileResult, MAX_FILE_BYTES } from "./host.js";
import { baseName, compareBytes, isPlainPath, parentOf } from "./paths.js";
import { decodeText, found, LINK_LOOP, MISSING, NOT_A_FILE, TOO_LARGE } from "./results.js";

/** Files and links by path, with no file system behind them. Folders are implied. */
export interface FileTree {
  readonly paths: Iterable<string>;
  readonly emptyFolders?: readonly string[];
  /** Where the path leads, if it is a link. */
  linkTarget(path: string): string | undefined;
  read(path: string): FileResult<Uint8Array>;
}

const MAX_LINKS = 40;

/** A host over a tree, resolving links as a POSIX file system would. */
export function treeHost(root: string, tree: FileTree): Omit<FileHost, "search"> {
  const files = new Set(tree.paths);
  const folders = new Map<string, string[]>([[".", []]]);
  const enter = (path: string): void => {
    const parent = parentOf(path);
    if (!folders.has(parent)) {
      folders.set(parent, []);
      if (baseName(parent) !== "..") enter(parent);
    }
    folders.get(parent)?.push(baseName(path));
  };
  for (const path of files) enter(path);
  for (const path of tree.emptyFolders ?? []) {
    folders.set(path, []);
    enter(path);
  }

  const fromRoot = (path: string): string => posix.relative(root, posix.resolve(root, path)) || ".";

  const realPath = (path: string): FileResult<string> => {
    if (folders.has(path) || (files.has(path) && tree.linkTarget(path) === undefined)) return found(path);
    // Most other looks are for a plain name that a real folder lacks.
    if (!files.has(path) && isPlainPath(path) && folders.has(parentOf(path))) return MISSING;
    const rest = fromRoot(path).split("/").reverse();
    let at = ".";
    let links = 0;
    for (let name = rest.pop(); name !== undefined; name = rest.pop()) {
      const next = fromRoot(posix.join(at, name));
      const target = files.has(next) ? tree.linkTarget(next) : undefined;
      if (target === undefined) {
        const above = next === ".." || next.endsWith("/..");
        if (!above && !folders.has(next) && !(files.has(next) && rest.length === 0)) return MISSING;
        at = next;
        continue;
      }
      if (++links > MAX_LINKS) return LINK_LOOP;
      if (target.startsWith("/")) at = ".";
      rest.push(...(target.startsWith("/") ? fromRoot(target) : target).split("/").filter(Boolean).reverse());
    }
    return found(at);
  };

  const stat = (path: string): FileResult<DirectoryEntry["kind"]> => {
    const real = realPath(path);
    return real.ok ? found(files.has(real.value) ? "file" : "directory") : real;
  };

  const readBytes = (path: string): FileResult<Uint8Array> => {
    const real = realPath(path);
    if (!real.ok) return real;
    if (!files.has(real.value)) return NOT_A_FILE;
    const bytes = tree.read(real.value);
    return bytes.ok && bytes.value.length > MAX_FILE_BYTES ? TOO_LARGE : bytes;
  };

  const list = (dir: string): FileResult<readonly DirectoryEntry[]> => {
    const real = realPath(dir);
    if (!real.ok) return real;
    const names = folders.get(real.value);
    if (!names) return MISSING;
    return found(
      names.sort(compareBytes).map((name): DirectoryEntry => {
        const path = real.value === "." ? name : `${real.value}/${name}`;
        const kind = stat(path);
        return { name, kind: kind.ok ? kind.value : "other", link: tree.linkTarget(path) !== undefined };
      }),
    );
  };

  return { root, realPath, stat, readBytes, list, readText: (path) => decodeText(readBytes(path)) };
}
