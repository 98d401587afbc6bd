import { type Diagnostic, type FileHost, type FileProblem, joinPath } from "@chant/core";
import { decodeModule, type ParsedFile } from "./decode.js";
import { selectFiles } from "./file-selection.js";
import type { Engine, Module } from "./module.js";
import type { ParseCache } from "./parse-cache.js";
import { RecentCache, type Retention } from "./recent-cache.js";
import { LoadedFile } from "./source-file.js";

/** What a module's maps cost, in characters of source, so that many tiny modules count too. */
const MODULE_WEIGHT = 500;

/** Each sweep over the roots reads a directory once. One that is read more often than this is shared. */
const PASSING_READS = 4;

/** How much source `hold` keeps, in characters. Its trees take some 12 MB. */
const HELD_WEIGHT = 500_000;

const HINTS: Readonly<Record<FileProblem["problem"], string>> = {
  missing: "If it is a link, restore its target or remove the link.",
  unreadable: "Check its permissions.",
  "too-large": "Split it into smaller files.",
  "not-text": "Save it as UTF-8.",
};

/** Reads directories into modules, and keeps those in use. */
export class ModuleLoader {
  readonly #host: FileHost;
  readonly #parses: ParseCache;
  readonly #modules = new RecentCache<Module>();
  readonly #reads = new Map<string, number>();
  readonly #held = new Map<string, Module>();

  #room = 0;
  #visit: ((module: Module) => void) | undefined;

  constructor(host: FileHost, parses: ParseCache) {
    this.#host = host;
    this.#parses = parses;
  }

  load(dir: string, engine: Engine, wanted: Retention = "brief"): Module {
    const key = `${engine}:${dir}`;
    const held = this.#held.get(key);
    if (held) return held;
    const reads = this.#reads.get(key) ?? 0;
    const retention = reads < PASSING_READS ? wanted : "lasting";
    return this.#modules.get(key, retention, () => {
      this.#reads.set(key, reads + 1);
      const value = this.#read(dir, engine, retention);
      this.#visit?.(value);
      const weight = value.files.reduce((sum, file) => sum + file.text.length, MODULE_WEIGHT);
      if (weight <= this.#room) {
        this.#room -= weight;
        this.#held.set(key, value);
      }
      return { value, weight };
    });
  }

  /** Keeps the modules that are read next, up to a limit. Recency is no use to repeated sweeps. */
  hold(): void {
    if (this.#held.size === 0) this.#room = HELD_WEIGHT;
  }

  /** Shows `visit` each module that `work` reads, while it is in memory. */
  visiting<T>(visit: ((module: Module) => void) | undefined, work: () => T): T {
    this.#visit = visit;
    try {
      return work();
    } finally {
      this.#visit = undefined;
    }
  }

  #read(dir: string, engine: Engine, retention: Retention): Module {
    const listing = this.#host.list(dir);
    if (!listing.ok) return decodeModule(dir, engine, [], [unreadable("directory", dir, listing)]);
    const names = listing.value.filter((entry) => entry.kind !== "directory").map((entry) => entry.name);
    const files: ParsedFile[] = [];
    const problems: Diagnostic[] = [];
    for (const { name, override } of selectFiles(names, engine)) {
      const path = joinPath(dir, name);
      const text = this.#host.readText(path);
      if (text.ok) {
        files.push({
          file: new LoadedFile(path, text.value),
          syntax: this.#parses.parse(path, text.value, retention),
          override,
        });
      } else problems.push(unreadable("file", path, text));
    }
    return decodeModule(dir, engine, files, problems);
  }
}

/** The diagnostic for a file or folder that a module cannot be read from. */
export function unreadable(
  kind: "file" | "directory",
  path: string,
  { problem, message }: FileProblem,
): Diagnostic {
  return {
    code: `unreadable-${kind}`,
    severity: "error",
    message: `${path} ${message}.`,
    hint: HINTS[problem],
    file: path,
  };
}
