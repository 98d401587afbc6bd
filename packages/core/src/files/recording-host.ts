import type { FileHost } from "./host.js";

/** One question to a host. A miss is a look like any other. */
export interface Look {
  readonly kind: "read" | "list" | "stat" | "search";
  readonly path: string;
}

/** A host that notes each distinct look, in order, under the key `KIND PATH`. */
export function recordingHost(host: FileHost): { host: FileHost; looks: ReadonlyMap<string, Look> } {
  const looks = new Map<string, Look>();
  const note = (kind: Look["kind"], path: string): string => {
    looks.set(`${kind} ${path}`, { kind, path });
    return path;
  };
  return {
    looks,
    host: {
      root: host.root,
      readText: (path) => host.readText(note("read", path)),
      readBytes: (path) => host.readBytes(note("read", path)),
      list: (dir) => host.list(note("list", dir)),
      stat: (path) => host.stat(note("stat", path)),
      realPath: (path) => host.realPath(note("stat", path)),
      search() {
        note("search", ".");
        return host.search();
      },
    },
  };
}
