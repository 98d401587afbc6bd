import type { FileHost } from "@chant/core";
import { placeOf } from "./watch.js";

/** The project-relative folder of a module source that is an absolute path or a `file:` address. */
export function absoluteSource(host: FileHost, source: string): string | undefined {
  const path = source.replace(/^(?:file::)?(?:file:\/\/(?:localhost)?)?/, "").replace(/\?.*/, "");
  if (!path.startsWith("/")) return undefined;
  return placeOf(source.includes("file://") ? decoded(path) : path, { host, rootDir: ".", moduleDir: "." });
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
