import {
  closeSync,
  type Dirent,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from "node:fs";
import { relative, resolve, sep } from "node:path";
import { searchWithGit } from "./git-search.js";
import {
  type DirectoryEntry,
  type FileHost,
  type FileResult,
  type FileSearch,
  MAX_FILE_BYTES,
} from "./host.js";
import { walkUnignored } from "./ignore-walk.js";
import { compareBytes, isPlainPath } from "./paths.js";
import { decodeText, found, LINK_LOOP, MISSING, NOT_A_FILE, TOO_LARGE, unreadable } from "./results.js";

/** The files under a folder on disk. The search is made once; everything else is read when asked. */
export function diskHost(folder: string): FileHost {
  const real = attempt(() => found(realpathSync.native(folder)));
  const root = real.ok ? real.value : resolve(folder);
  let search: FileSearch | undefined;
  const absolute = (path: string): string => (isPlainPath(path) ? `${root}/${path}` : resolve(root, path));

  const stat = (path: string): FileResult<DirectoryEntry["kind"]> =>
    attempt(() => {
      const stats = statSync(absolute(path), { throwIfNoEntry: false });
      return stats ? found(kindOf(stats)) : MISSING;
    });

  const readBytes = (path: string): FileResult<Uint8Array> =>
    attempt(() => {
      const file = absolute(path);
      const stats = statSync(file, { throwIfNoEntry: false });
      if (!stats) return MISSING;
      // Reading a pipe or a device could block for ever.
      if (!stats.isFile()) return NOT_A_FILE;
      return stats.size > MAX_FILE_BYTES ? TOO_LARGE : found(readSized(file, stats.size));
    });

  const entryOf = (dir: string, entry: Dirent): DirectoryEntry => {
    if (!entry.isSymbolicLink()) return { name: entry.name, kind: kindOf(entry), link: false };
    const target = stat(`${dir}/${entry.name}`);
    return { name: entry.name, kind: target.ok ? target.value : "other", link: true };
  };

  const host: FileHost = {
    root,
    stat,
    readBytes,
    readText: (path) => decodeText(readBytes(path)),
    list: (dir) =>
      attempt(() =>
        found(
          readdirSync(absolute(dir), { withFileTypes: true })
            .map((entry) => entryOf(dir, entry))
            .sort((a, b) => compareBytes(a.name, b.name)),
        ),
      ),
    realPath: (path) =>
      attempt(() =>
        found(relative(root, realpathSync.native(resolve(root, path))).replaceAll(sep, "/") || "."),
      ),
    search: () => {
      search ??= searchWithGit(root, (dir) => diskHost(dir).search()) ?? walkUnignored(host);
      return search;
    },
  };
  return host;
}

/** Spares `readFileSync` a second look at the size, and a last read to find the end. */
function readSized(file: string, size: number): Buffer {
  const buffer = Buffer.allocUnsafe(size + 1);
  const descriptor = openSync(file, "r");
  try {
    if (readSync(descriptor, buffer, 0, size + 1, null) === size) return buffer.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
  return readFileSync(file);
}

function kindOf(entry: Dirent | Stats): DirectoryEntry["kind"] {
  return entry.isFile() ? "file" : entry.isDirectory() ? "directory" : "other";
}

function attempt<T>(look: () => FileResult<T>): FileResult<T> {
  try {
    return look();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return MISSING;
    if (code === "ELOOP") return LINK_LOOP;
    return unreadable(code === "EACCES" ? "cannot be read: permission denied" : `cannot be read (${code})`);
  }
}
