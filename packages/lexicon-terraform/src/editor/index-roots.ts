import { baseName, type FileEvent, type FileSearch, joinPath, parentOf } from "@chant/core";
import { isConfigurationFile, LOCK_FILE } from "../module/file-selection.js";
import { ModuleLoader } from "../module/loader.js";
import { ParseCache } from "../module/parse-cache.js";
import { configurationDirs } from "../root/discovery.js";
import { type EngineChoice, type EngineChooser, engineChooser } from "../root/engine-choice.js";
import { configuredDir, findRoots, rootOf } from "../root/find-roots.js";
import { type Outline, outlineOf } from "../root/outline.js";
import type { Project } from "../root/project.js";
import type { Root } from "../root/root.js";
import { CallGraph } from "./index-graph.js";
import type { SessionModules } from "./session-modules.js";
import { inSlices } from "./slices.js";

/** Finds roots and callers when first asked. After that it reads only the folders that change. */
export class RootIndex {
  readonly #project: Project;
  readonly #modules: SessionModules;
  readonly #chooser: EngineChooser;
  readonly #choices = new Map<string, EngineChoice>();
  readonly #outlines = new Map<string, Outline>();
  readonly #dirty = new Set<string>();
  /** The folders with a call that leads to no local folder. */
  readonly #dangling = new Set<string>();
  readonly #named = new Map<string, Root[]>();
  #search: { readonly result: FileSearch; readonly paths: ReadonlySet<string> } | undefined;
  #dirs: ReadonlyMap<string, boolean> | undefined;
  #folders: readonly string[] | undefined;
  #graph: CallGraph | undefined;
  #sweep: Project | undefined;
  #built = false;

  constructor(project: Project, modules: SessionModules) {
    this.#project = project;
    this.#modules = modules;
    this.#chooser = engineChooser(project);
    for (const [id, settings] of Object.entries(project.config.roots)) {
      const dir = configuredDir(id, settings);
      this.#named.set(dir, [
        ...(this.#named.get(dir) ?? []),
        rootOf(id, dir, this.choose(dir, settings.binary), settings),
      ]);
    }
  }

  /** The project has been searched once, so `graph` is cheap. */
  get built(): boolean {
    return this.#built;
  }

  /** No change has made the roots need to be found again. */
  get current(): boolean {
    return this.#graph !== undefined;
  }

  readonly choose: EngineChooser = (dir, binary, unit) => {
    if (binary !== undefined || unit) return this.#chooser(dir, binary, unit);
    const choice = this.#choices.get(dir) ?? this.#chooser(dir);
    this.#choices.set(dir, choice);
    return choice;
  };

  /** The project for a pass over many folders, which must not push out the modules being edited. */
  sweep(): Project {
    if (this.#sweep) return this.#sweep;
    const { host } = this.#project;
    const passing = new ModuleLoader(host, new ParseCache());
    this.#sweep = {
      ...this.#project,
      host: {
        root: host.root,
        readText: (path) => host.readText(path),
        readBytes: (path) => host.readBytes(path),
        list: (dir) => host.list(dir),
        stat: (path) => host.stat(path),
        realPath: (path) => host.realPath(path),
        search: () => {
          if (!this.#search) {
            const result = host.search();
            this.#search = { result, paths: new Set(result.paths) };
          }
          return this.#search.result;
        },
      },
      modules: { load: (dir, engine) => this.#modules.held(dir, engine) ?? passing.load(dir, engine) },
    };
    return this.#sweep;
  }

  folders(): readonly string[] {
    this.#folders ??= [...this.#configurationDirs().keys()];
    return this.#folders;
  }

  graph(): CallGraph {
    for (const dir of this.#dirty) {
      const before = this.#outlines.get(dir);
      this.#outlines.delete(dir);
      if (before && shapeOf(before) !== shapeOf(this.#outline(dir))) this.#graph = undefined;
    }
    this.#dirty.clear();
    if (!this.#graph) {
      const found = findRoots(this.sweep(), this.choose, (_project, dir) => this.#outline(dir));
      this.#graph = new CallGraph(found, this.#outlines);
      this.#built = true;
    }
    return this.#graph;
  }

  /** Builds the graph in slices, between which requests are answered. */
  async warm(signal: AbortSignal): Promise<void> {
    const folders = this.folders().values();
    await inSlices(() => {
      const next = folders.next();
      if (next.done || this.#built) return false;
      this.#outline(next.value);
      return true;
    }, signal);
    if (!signal.aborted && !this.#built) this.graph();
  }

  /** The roots in a folder that plainly holds one, found without a search. */
  evidentRoots(dir: string): readonly Root[] | undefined {
    const has = (name: string): boolean => this.#project.host.stat(joinPath(dir, name)).ok;
    if (has("terragrunt.hcl") || has("terragrunt.hcl.json")) return undefined;
    const named = this.#named.get(dir);
    if (named) return named;
    const choice = this.choose(dir);
    const { backend, providers } = this.#modules.load(dir, choice.engine);
    const doubtful = /(?:^|\/)(?:modules|examples|tests?|fixtures|\.[^/]+)(?:\/|$)/.test(dir);
    const evident = backend !== undefined || (!doubtful && (providers.size > 0 || has(LOCK_FILE)));
    return evident ? [rootOf(dir, dir, choice)] : undefined;
  }

  /** The folder of a root to which the config gives this variable file. */
  readerOf(varFile: string): string | undefined {
    for (const [dir, roots] of this.#named)
      if (roots.some((root) => root.varFiles.includes(varFile))) return dir;
    return undefined;
  }

  changed({ path, kind }: FileEvent): void {
    const [dir, name] = [parentOf(path), baseName(path)];
    this.#sweep = undefined;
    if (/(?:^|\/)\.(?:terraform|terragrunt-cache)(?:\/|$)/.test(path)) return;
    if (isConfigurationFile(name)) this.#dirty.add(dir);
    else if (/\.hcl(?:\.json)?$/.test(name)) this.#graph = undefined;
    if (kind === "edited") return;
    if (name === LOCK_FILE) {
      this.#choices.delete(dir);
      this.#dirty.add(dir);
    }
    // Terragrunt units keep what they have read, which may be any file.
    if (!isConfigurationFile(name) && this.#graph?.found.roots.some((root) => root.terragrunt))
      this.#graph = undefined;
    // Editors report a save by rename, or a newly opened buffer, as a creation.
    const listed = this.#search?.paths.has(path) === true;
    if (kind === "changed" || (kind === "created" && listed) || /\.tfstate\b/.test(name)) return;
    this.#choices.delete(dir);
    for (const [each, { calls }] of this.#outlines) {
      const gone = (folder: string): boolean => folder === path || folder.startsWith(`${path}/`);
      if (gone(each)) this.#outlines.delete(each);
      else if (calls.some(gone)) this.#dirty.add(each);
    }
    // A call of a folder that did not exist led nowhere, and may lead here now.
    if (kind === "created" && !(isConfigurationFile(name) && this.#outlines.has(dir)))
      for (const each of this.#dangling) this.#dirty.add(each);
    this.#search = this.#dirs = this.#folders = this.#graph = undefined;
  }

  #configurationDirs(): ReadonlyMap<string, boolean> {
    this.#dirs ??= configurationDirs(this.sweep(), []).dirs;
    return this.#dirs;
  }

  #outline(dir: string): Outline {
    let outline = this.#outlines.get(dir);
    if (!outline) {
      const { engine } = this.choose(dir);
      const project = this.sweep();
      const module = project.modules.load(dir, engine);
      const modules: Project["modules"] = {
        load: (at, wanted) => (wanted === engine ? module : project.modules.load(at, wanted)),
      };
      outline = outlineOf({ ...project, modules }, dir, engine, this.#configurationDirs().get(dir) ?? true);
      this.#outlines.set(dir, outline);
      if (module.calls.size > outline.named.length) this.#dangling.add(dir);
      else this.#dangling.delete(dir);
    }
    return outline;
  }
}

function shapeOf({ hasBackend, calls, named }: Outline): string {
  return JSON.stringify([hasBackend, [...calls].sort(), named]);
}
