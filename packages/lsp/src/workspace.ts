import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { FileEvent, ProjectOptions } from "@chant/core";
import { CONFIG_FILES, locateProject } from "@chant/core/internal";
import { DidChangeWatchedFilesNotification } from "vscode-languageserver";
import type { Client, Trust } from "./client.js";
import { Documents, holds, type OpenDocument, pathOf, realOf } from "./documents.js";
import type { LexiconSession } from "./lexicon-session.js";
import { Publisher } from "./publisher.js";
import { ServedProject, type Surroundings } from "./served-project.js";

const POLL_MS = 1000;

/** Who answers for a file. */
export interface Target {
  readonly project: ServedProject;
  readonly lexicon: LexiconSession;
  /** Project-relative. */
  readonly file: string;
}

/** The editor's folders and buffers, and the projects that they belong to. */
export class Workspace {
  readonly client: Client;
  readonly documents = new Documents();
  readonly #around: Surroundings;
  readonly #publisher: Publisher;
  readonly #folders = new Map<string, string>();
  readonly #projects = new Map<string, ServedProject>();
  readonly #roots = new Map<string, string>();
  readonly #watched = new Set<string>();
  readonly #closing = new Set<Promise<unknown>>();
  readonly #timer: NodeJS.Timeout;
  #closed = false;

  constructor(client: Client, trust: Trust, options: ProjectOptions) {
    this.client = client;
    this.#publisher = new Publisher(this);
    const outdated = (project: ServedProject): void => this.#publisher.schedule(project);
    this.#around = { client, trust, options, documents: this.documents, outdated };
    this.#timer = setInterval(() => {
      for (const project of this.#projects.values()) project.poll();
    }, POLL_MS).unref();
  }

  changeFolders(added: readonly string[], removed: readonly string[]): void {
    for (const uri of removed) this.#folders.delete(pathOf(uri) ?? "");
    for (const path of added.flatMap((uri) => pathOf(uri) ?? [])) {
      this.#folders.set(path, realOf(path));
      this.documents.learnFolder(path);
    }
    this.#relocate();
  }

  /** The project of an absolute path, opened if need be. */
  projectOf(path: string): ServedProject {
    return this.#projectAt(this.#rootOf(dirname(path)));
  }

  /** The project with this root, if it is open. */
  opened(root: string): ServedProject | undefined {
    return this.#projects.get(root);
  }

  /** The projects of every folder and buffer. */
  allProjects(): ServedProject[] {
    return [...this.#rootsInUse()].map((root) => this.#projectAt(root));
  }

  async targetOf(path: string): Promise<Target | undefined> {
    if (this.#closed) return undefined;
    const project = this.projectOf(path);
    await project.ready;
    const file = project.fileAt(path);
    const lexicon = project.sessions.find((each) => each.reads(file));
    await lexicon?.load();
    this.#watch([...CONFIG_FILES.map((name) => `**/${name}`), "**/.gitignore", ...(lexicon?.globs ?? [])]);
    return lexicon && { project, lexicon, file };
  }

  /** Tells every project, since one may read files of another. */
  changed(changes: readonly FileEvent[]): void {
    if (changes.some(({ path, kind }) => kind !== "edited" && CONFIG_FILES.includes(basename(path)))) {
      this.#relocate();
    }
    for (const project of this.#projects.values()) {
      project.changed(changes.map(({ path, kind }) => ({ path: project.fileAt(path), kind })));
    }
  }

  /** A buffer's text has changed, or has come or gone. */
  bufferChanged({ path, real }: OpenDocument, kind: FileEvent["kind"]): void {
    this.changed([...new Set([path, real])].map((each) => ({ path: each, kind })));
  }

  closeDocument(document: OpenDocument): void {
    this.documents.close(document);
    this.#publisher.clear(document.uri);
    this.bufferChanged(document, existsSync(document.path) ? "changed" : "deleted");
    this.#dropUnused();
  }

  /** Resolves once every background process is gone. */
  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#timer);
    this.#publisher.stop();
    await Promise.all([...this.#closing, ...[...this.#projects.values()].map((each) => each.close())]);
  }

  #projectAt(root: string): ServedProject {
    const project = this.#projects.get(root) ?? new ServedProject(root, this.#around);
    this.#projects.set(root, project);
    return project;
  }

  /** As the CLI finds it. With no config or repository, the outermost of the editor's folders. */
  #rootOf(dir: string): string {
    const known = this.#roots.get(dir);
    if (known !== undefined) return known;
    let root: string;
    try {
      root = locateProject(dir);
    } catch {
      // The buffer's folder is not made yet.
      return dirname(dir) === dir ? dir : this.#rootOf(dirname(dir));
    }
    if (![...CONFIG_FILES, ".git"].some((name) => existsSync(join(root, name)))) {
      for (const folder of this.#folders.values()) if (holds(folder, root)) root = folder;
    }
    this.#roots.set(dir, root);
    return root;
  }

  #rootsInUse(): Set<string> {
    const dirs = [...this.#folders.values(), ...this.documents.all().map(({ path }) => dirname(path))];
    return new Set(dirs.map((dir) => this.#rootOf(dir)));
  }

  #relocate(): void {
    this.#roots.clear();
    this.#dropUnused();
    for (const { path } of this.documents.all()) this.#publisher.schedule(this.projectOf(path));
  }

  #dropUnused(): void {
    const used = this.#rootsInUse();
    for (const [root, project] of this.#projects) {
      if (used.has(root)) continue;
      this.#projects.delete(root);
      this.#publisher.drop(project);
      const closing: Promise<unknown> = project.close().then(() => this.#closing.delete(closing));
      this.#closing.add(closing);
    }
  }

  #watch(globs: readonly string[]): void {
    if (!this.client.can.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const fresh = globs.filter((glob) => !this.#watched.has(glob));
    if (fresh.length === 0) return;
    for (const glob of fresh) this.#watched.add(glob);
    // Editors match whole paths, and a lexicon's globs start at the project.
    const watchers = fresh.map((glob) => ({ globPattern: glob.startsWith("**/") ? glob : `**/${glob}` }));
    void this.client.send((to) => to.client.register(DidChangeWatchedFilesNotification.type, { watchers }));
  }
}
