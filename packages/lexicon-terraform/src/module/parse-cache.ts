import type { HclFile } from "@chant/hcl";
import { parseConfiguration } from "./parse-file.js";
import { RecentCache, type Retention } from "./recent-cache.js";

/** Parses configuration files, once for each content while it is in use. */
export class ParseCache {
  readonly #native = new RecentCache<HclFile>();
  readonly #json = new RecentCache<HclFile>();

  parse(path: string, text: string, retention: Retention): HclFile {
    return (path.endsWith(".json") ? this.#json : this.#native).get(text, retention, () => ({
      value: parseConfiguration(path, text),
      weight: text.length,
    }));
  }
}
