import { type HclFile, parseHcl, parseHclJson } from "@chant/hcl";
import { FILE_SHAPE } from "./file-shape.js";
import { RecentCache } from "./recent-cache.js";

/** How many characters of source keep their trees in a cache. A tree is many times its text. */
export const CACHED_CHARACTERS = 4_000_000;

/** Parses configuration files, once for each content. */
export class ParseCache {
  readonly #native = new RecentCache<HclFile>(CACHED_CHARACTERS);
  readonly #json = new RecentCache<HclFile>(CACHED_CHARACTERS);

  parse(path: string, text: string): HclFile {
    const json = path.endsWith(".json");
    const cache = json ? this.#json : this.#native;
    let file = cache.get(text);
    if (!file) {
      file = json ? parseHclJson(text, FILE_SHAPE) : parseHcl(text);
      cache.set(text, file, text.length);
    }
    return file;
  }
}
