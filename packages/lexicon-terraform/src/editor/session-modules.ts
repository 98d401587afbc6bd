import { type Diagnostic, type FileEvent, type FileHost, joinPath, parentOf } from "@chant/core";
import { decodeModule, type ParsedFile } from "../module/decode.js";
import { selectFiles } from "../module/file-selection.js";
import { unreadable } from "../module/loader.js";
import type { Engine, Module } from "../module/module.js";
import { parseConfiguration } from "../module/parse-file.js";
import { LoadedFile } from "../module/source-file.js";

/** How many characters of source keep their trees, which are some 25 times as large. */
const MAX_WEIGHT = 1_500_000;
const FOLDER_WEIGHT = 1000;

interface Folder {
  names: readonly string[] | undefined;
  readonly files: Map<string, ParsedFile>;
  readonly modules: Map<Engine, Module>;
  weight: number;
}

/** Modules that last until a file event says otherwise. Only the newest text of a file has a tree. */
export class SessionModules {
  readonly #host: FileHost;
  /** The least recently used comes first. */
  readonly #folders = new Map<string, Folder>();
  /** The other paths by which a file was read. */
  readonly #links = new Map<string, Set<string>>();
  #weight = 0;

  constructor(host: FileHost) {
    this.#host = host;
  }

  load(dir: string, engine: Engine): Module {
    const folder = this.#folders.get(dir) ?? {
      names: undefined,
      files: new Map(),
      modules: new Map(),
      weight: 0,
    };
    this.#folders.delete(dir);
    this.#folders.set(dir, folder);
    let module = folder.modules.get(engine);
    if (!module) {
      module = this.#read(dir, engine, folder);
      folder.modules.set(engine, module);
      this.#weigh(folder);
    }
    return module;
  }

  /** The module, if it is in memory. */
  held(dir: string, engine: Engine): Module | undefined {
    return this.#folders.has(dir) ? this.load(dir, engine) : undefined;
  }

  /** A file of a module that was just loaded. */
  parsed(path: string): ParsedFile | undefined {
    return this.#folders.get(parentOf(path))?.files.get(path);
  }

  /** Drops what an event makes stale, and gives the paths by which the file is known. */
  forget({ path, kind }: FileEvent): string[] {
    const real = this.#host.realPath(path);
    const target = real.ok ? real.value : path;
    const paths = [...new Set([path, target, ...(this.#links.get(target) ?? [])])];
    for (const each of paths) {
      const folder = this.#folders.get(parentOf(each));
      folder?.files.delete(each);
      folder?.modules.clear();
      if (folder && kind !== "edited") folder.names = undefined;
    }
    // A folder that is moved or removed may come as one event.
    if (kind === "created" || kind === "deleted") this.forgetBelow(path);
    return paths;
  }

  forgetBelow(path: string): void {
    for (const [dir, folder] of this.#folders) {
      if (dir !== path && !dir.startsWith(`${path}/`)) continue;
      this.#folders.delete(dir);
      this.#weight -= folder.weight;
    }
  }

  #read(dir: string, engine: Engine, folder: Folder): Module {
    if (!folder.names) {
      const listing = this.#host.list(dir);
      if (!listing.ok) return decodeModule(dir, engine, [], [unreadable("directory", dir, listing)]);
      folder.names = listing.value.filter((entry) => entry.kind !== "directory").map((entry) => entry.name);
    }
    const files: ParsedFile[] = [];
    const problems: Diagnostic[] = [];
    for (const { name, override } of selectFiles(folder.names, engine)) {
      const path = joinPath(dir, name);
      let parsed = folder.files.get(path);
      if (!parsed) {
        const text = this.#host.readText(path);
        if (!text.ok) {
          problems.push(unreadable("file", path, text));
          continue;
        }
        const syntax = parseConfiguration(name, text.value);
        parsed = { file: new LoadedFile(path, text.value), syntax, override };
        folder.files.set(path, parsed);
        this.#noteLink(path);
      }
      files.push(parsed);
    }
    return decodeModule(dir, engine, files, problems);
  }

  #noteLink(path: string): void {
    const real = this.#host.realPath(path);
    if (real.ok && real.value !== path)
      this.#links.set(real.value, (this.#links.get(real.value) ?? new Set<string>()).add(path));
  }

  #weigh(folder: Folder): void {
    this.#weight -= folder.weight;
    folder.weight = [...folder.files.values()].reduce(
      (sum, { file }) => sum + file.text.length,
      FOLDER_WEIGHT,
    );
    this.#weight += folder.weight;
    for (const [dir, oldest] of this.#folders) {
      if (this.#weight <= MAX_WEIGHT || oldest === folder) break;
      this.#folders.delete(dir);
      this.#weight -= oldest.weight;
    }
  }
}
