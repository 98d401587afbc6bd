import type { FileHost } from "./host.js";
import { walkUnignored } from "./ignore-walk.js";
import { joinPath } from "./paths.js";
import { found, MISSING } from "./results.js";
import { treeHost } from "./tree-host.js";

/** Text, bytes, or a symbolic link. */
export type MemoryFile = string | Uint8Array | { readonly link: string };

/** Files held in memory, by project-relative path. `.gitignore` files among them apply. */
export function memoryHost(files: Readonly<Record<string, MemoryFile>>, root = "/project"): FileHost {
  const byPath = new Map(Object.entries(files).map(([path, file]) => [joinPath(".", path), file]));
  const host = treeHost(root, {
    paths: byPath.keys(),
    linkTarget: (path) => {
      const file = byPath.get(path);
      return typeof file === "object" && "link" in file ? file.link : undefined;
    },
    read: (path) => {
      const file = byPath.get(path);
      if (typeof file === "string") return found(Buffer.from(file));
      return file instanceof Uint8Array ? found(file) : MISSING;
    },
  });
  return { ...host, search: () => walkUnignored(host) };
}
