import { relative, resolve, sep } from "node:path";
import { diskHost } from "./disk-host.js";
import {
  type DirectoryEntry,
  type FileHost,
  type FileResult,
  type FileSearch,
  MAX_FILE_BYTES,
} from "./host.js";
import { walkUnignored } from "./ignore-walk.js";
import { baseName, compareBytes, isInside, joinPath, parentOf } from "./paths.js";
import { found, TOO_LARGE } from "./results.js";

/** An editor's texts, by absolute path with every link resolved. */
export type Buffers = ReadonlyMap<string, { getText(): string }>;

/** A host whose search is kept until it is told that files came or went. */
export interface OverlayHost extends FileHost {
  forgetSearch(): void;
}

/** Buffers over the disk. One that was never saved is listed and found too. Without `git`, no process starts. */
export function overlayHost(
  folder: string,
  buffers: Buffers,
  options: { readonly git: boolean },
): OverlayHost {
  const disk = diskHost(folder);
  const { root } = disk;
  let onDisk: FileSearch | undefined;
  /** Buffers seen with no file since the disk was searched. One may have been saved since. */
  const late = new Set<string>();
  let merged: { key: string; search: FileSearch } | undefined;

  const realOf = (path: string): string => {
    const real = disk.realPath(path);
    if (real.ok) return real.value;
    const parent = parentOf(path);
    return parent === path ? path : joinPath(realOf(parent), baseName(path));
  };
  const bufferAt = (path: string): FileResult<string> | undefined => {
    if (buffers.size === 0) return undefined;
    const text = (buffers.get(resolve(root, path)) ?? buffers.get(resolve(root, realOf(path))))?.getText();
    if (text === undefined) return undefined;
    return text.length > MAX_FILE_BYTES ? TOO_LARGE : found(text);
  };
  const paths = (): string[] => [...buffers.keys()].map((file) => relative(root, file).replaceAll(sep, "/"));
  const entriesIn = (dir: string): DirectoryEntry[] => {
    if (buffers.size === 0) return [];
    const prefix = resolve(root, realOf(dir)) + sep;
    return [...buffers.keys()]
      .filter((file) => file.startsWith(prefix))
      .map((file) => {
        const [name = "", below] = file.slice(prefix.length).split(sep);
        return { name, kind: below === undefined ? "file" : "directory", link: false };
      });
  };
  const stat: FileHost["stat"] = (path) => {
    const kind = disk.stat(path);
    if (kind.ok || kind.problem !== "missing") return kind;
    if (bufferAt(path)) return found("file");
    return entriesIn(path).length > 0 ? found("directory") : kind;
  };

  return {
    root,
    stat,
    readText: (path) => bufferAt(path) ?? disk.readText(path),
    readBytes(path) {
      const text = bufferAt(path);
      if (!text) return disk.readBytes(path);
      return text.ok ? found(Buffer.from(text.value)) : text;
    },
    realPath(path) {
      const real = disk.realPath(path);
      return real.ok || !stat(path).ok ? real : found(realOf(path));
    },
    list(dir) {
      const listed = disk.list(dir);
      const extra = entriesIn(dir);
      if (extra.length === 0 || (!listed.ok && listed.problem !== "missing")) return listed;
      const byName = new Map([...extra, ...(listed.ok ? listed.value : [])].map((each) => [each.name, each]));
      return found([...byName.values()].sort((a, b) => compareBytes(a.name, b.name)));
    },
    search() {
      if (!onDisk) merged = undefined;
      onDisk ??= options.git ? diskHost(root).search() : walkUnignored(disk);
      // A saved file that git ignores stays out, open or not.
      for (const path of paths()) if (isInside(".", path) && !disk.stat(path).ok) late.add(path);
      const unsaved = [...late].filter((path) => stat(path).ok);
      if (unsaved.length === 0) return onDisk;
      const key = unsaved.join("\0");
      if (merged?.key !== key) {
        const all = [...new Set([...onDisk.paths, ...unsaved])].sort(compareBytes);
        merged = { key, search: { ...onDisk, paths: all } };
      }
      return merged.search;
    },
    forgetSearch() {
      onDisk = undefined;
      late.clear();
    },
  };
}
