import { type HclFile, parseHcl, parseHclJson } from "@chant/hcl";
import { FILE_SHAPE } from "./file-shape.js";
import { RecentCache, type Retention } from "./recent-cache.js";

/** Parses configuration files, once for each content while it is in use. */
export class ParseCache {
  readonly #native = new RecentCache<HclFile>();
  readonly #json = new RecentCache<HclFile>();

  parse(path: string, text: string, retention: Retention): HclFile {
    const json = path.endsWith(".json");
    return (json ? this.#json : this.#native).get(text, retention, () => ({
      value: json ? parseHclJson(text, FILE_SHAPE) : parseHcl(text),
      weight: text.length,
    }));
  }
}
