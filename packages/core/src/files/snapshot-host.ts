import type { DirectoryEntry, FileHost, FileResult } from "./host.js";
import { compareBytes } from "./paths.js";
import { found } from "./results.js";

/** How much text is kept, in UTF-16 units. What comes later is read each time. */
const MOST_TEXT = 24 * 1024 * 1024;

/** Remembers a host's answers, for work that is short and writes nothing. */
export function snapshotHost(host: FileHost): FileHost {
  const listings = new Map<string, FileResult<readonly DirectoryEntry[]>>();
  const texts = new Map<string, FileResult<string>>();
  const realPaths = new Map<string, FileResult<string>>();
  let kept = 0;

  const list: FileHost["list"] = (dir) => {
    let listing = listings.get(dir);
    if (!listing) {
      listing = host.list(dir);
      listings.set(dir, listing);
    }
    return listing;
  };

  // One listing answers for all its names. A miss proves nothing, as the disk may ignore case.
  const isPlain = (path: string): boolean => {
    const slash = path.lastIndexOf("/");
    if (slash === 0) return false;
    const parent = slash < 0 ? "." : path.slice(0, slash);
    const listing = list(parent);
    if (!listing.ok || entryNamed(listing.value, path.slice(slash + 1))?.link !== false) return false;
    if (slash < 0) return true;
    const real = realPath(parent);
    return real.ok && real.value === parent && parent !== "." && !parent.startsWith("..");
  };

  const realPath: FileHost["realPath"] = (path) => {
    let real = realPaths.get(path);
    if (!real) {
      real = isPlain(path) ? found(path) : host.realPath(path);
      realPaths.set(path, real);
    }
    return real;
  };

  const readText: FileHost["readText"] = (path) => {
    let text = texts.get(path);
    if (text) return text;
    text = host.readText(path);
    if (text.ok && kept + text.value.length <= MOST_TEXT) {
      kept += text.value.length;
      texts.set(path, text);
    }
    return text;
  };

  return {
    root: host.root,
    list,
    realPath,
    readText,
    readBytes: (path) => host.readBytes(path),
    stat: (path) => host.stat(path),
    search: () => host.search(),
  };
}

function entryNamed(sorted: readonly DirectoryEntry[], name: string): DirectoryEntry | undefined {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const order = compareBytes(sorted[middle]?.name ?? "", name);
    if (order === 0) return sorted[middle];
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return undefined;
}
