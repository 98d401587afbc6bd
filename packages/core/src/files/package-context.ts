import type { PackageContext } from "../lexicon/modules.js";
import type { FileHost } from "./host.js";
import { compareBytes } from "./paths.js";

/** Tells what git ignores from the host's search. A folder is ignored when it holds nothing that is not. */
export function packageContextOf(host: FileHost): PackageContext {
  let paths: readonly string[] | undefined;
  // Each module gets a context of its own, so an index of the whole project would be built many times.
  const kept = (path: string): boolean => {
    paths ??= host.search().paths;
    const folder = `${path}/`;
    return path === "." || firstFrom(paths, path) === path || firstFrom(paths, folder).startsWith(folder);
  };
  return {
    ignored(path) {
      if (kept(path)) return false;
      // The search does not enter linked folders.
      const real = host.realPath(path);
      return real.ok && !kept(real.value);
    },
  };
}

/** The first path that does not sort before `from`, or empty. */
function firstFrom(sorted: readonly string[], from: string): string {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareBytes(sorted[middle] ?? "", from) < 0) low = middle + 1;
    else high = middle;
  }
  return sorted[low] ?? "";
}
