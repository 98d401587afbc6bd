import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { TextDocumentItem } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";

/** A buffer of the editor. */
export interface OpenDocument {
  readonly uri: string;
  /** Absolute, with linked folders resolved. A linked file keeps its name, as it belongs to its folder. */
  readonly path: string;
  /** With every link resolved. */
  readonly real: string;
  readonly text: TextDocument;
}

/** The path of a `file:` URI. */
export function pathOf(uri: string): string | undefined {
  try {
    return resolve(fileURLToPath(uri));
  } catch {
    return undefined;
  }
}

/** Resolves the links in as much of a path as exists. */
export function realOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realOf(dirname(path)), basename(path));
  }
}

/** The path of a URI, as `OpenDocument.path` gives it. */
export function fileOf(uri: string): string | undefined {
  const path = pathOf(uri);
  return path && join(realOf(dirname(path)), basename(path));
}

/** Whether an absolute path is a folder or lies below it. */
export function holds(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The open buffers, and the names by which the editor knows files. */
export class Documents {
  /** By real path, for the file hosts. */
  readonly buffers = new Map<string, TextDocument>();
  readonly #byUri = new Map<string, OpenDocument>();
  /** Real folders that the editor reached through a link, with its path to each. */
  readonly #aliases = new Map<string, string>();
  #inUse: OpenDocument | undefined;

  all(): OpenDocument[] {
    return [...this.#byUri.values()];
  }

  /** The buffer in use comes first. */
  recentFirst(): OpenDocument[] {
    return this.all().sort((a, b) => Number(b === this.#inUse) - Number(a === this.#inUse));
  }

  get(uri: string): OpenDocument | undefined {
    const exact = this.#byUri.get(uri);
    if (exact) return exact;
    const path = fileOf(uri);
    return path === undefined ? undefined : this.at(path);
  }

  at(path: string): OpenDocument | undefined {
    return this.all().find((each) => each.path === path);
  }

  /** Undefined for a buffer that is not a file. */
  open({ uri, languageId, version, text }: TextDocumentItem): OpenDocument | undefined {
    const path = fileOf(uri);
    if (path === undefined) return undefined;
    const document = {
      uri,
      path,
      real: realOf(path),
      text: TextDocument.create(uri, languageId, version, text),
    };
    this.#byUri.set(uri, document);
    this.use(document);
    this.learnFolder(dirname(pathOf(uri) ?? path));
    return document;
  }

  /** Of two buffers of one file, the one in use is read. True if that was the other one. */
  use(document: OpenDocument): boolean {
    const changed = this.buffers.get(document.real) !== document.text;
    this.buffers.set(document.real, document.text);
    this.#inUse = document;
    return changed;
  }

  close(document: OpenDocument): void {
    this.#byUri.delete(document.uri);
    this.buffers.delete(document.real);
    const twin = this.all().find((each) => each.real === document.real);
    if (twin) this.use(twin);
  }

  /** Notes the editor's path to a folder, so that answers use it too. */
  learnFolder(folder: string): void {
    for (let seen = folder; dirname(seen) !== seen; seen = dirname(seen)) {
      const real = realOf(seen);
      if (real === seen) return;
      if (!this.#aliases.has(real)) this.#aliases.set(real, seen);
    }
  }

  uriOf(path: string): string {
    const real = realOf(path);
    const open = this.at(path) ?? this.all().find((each) => each.real === real);
    if (open) return open.uri;
    const [folder, alias] = [...this.#aliases].find(([each]) => holds(each, path)) ?? [];
    return pathToFileURL(folder && alias ? join(alias, path.slice(folder.length)) : path).href;
  }
}
