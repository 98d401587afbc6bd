import type { PackageContext } from "../lexicon/modules.js";
import type { FileHost } from "./host.js";
import { parentOf } from "./paths.js";

/** Tells what git ignores from the host's search. A folder is ignored when it holds nothing that is not. */
export function packageContextOf(host: FileHost): PackageContext {
  let kept: Set<string> | undefined;
  const search = (): Set<string> => {
    const found = new Set(["."]);
    for (const path of host.search().paths)
      for (let at = path; !found.has(at); at = parentOf(at)) found.add(at);
    return found;
  };
  return {
    ignored(path) {
      kept ??= search();
      if (kept.has(path)) return false;
      // The search does not enter linked folders.
      const real = host.realPath(path);
      return real.ok && !kept.has(real.value);
    },
  };
}
