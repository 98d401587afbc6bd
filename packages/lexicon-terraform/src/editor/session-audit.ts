import { type AuditScope, baseName, type FileEvent, type FileHost, isInside, parentOf } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { isSample } from "../root/discovery.js";
import type { Root } from "../root/root.js";
import type { Session } from "./session.js";
import { inSlices } from "./slices.js";

/** Beyond this, a look at every root is too slow for a pause in typing. */
const MAX_ROOTS_AT_EACH_PAUSE = 100;

/** What rules made from a search of the project, and the files that they read for it. */
interface Made {
  readonly value: unknown;
  readonly searched: boolean;
  readonly read: ReadonlySet<string>;
}

/** Says what to audit for a file, and in a large project keeps what rules know of all of it across edits. */
export class SessionAudit {
  readonly #session: Session;
  readonly #made = new Map<unknown, Made>();
  #model: { readonly over: TerraformModel; readonly audited: TerraformModel } | undefined;
  #paths: readonly string[] | undefined;
  #large = false;
  #readingStates = false;
  #typingTerragrunt = false;

  constructor(session: Session) {
    this.#session = session;
  }

  changed(events: readonly FileEvent[]): void {
    for (const { path, kind } of events) {
      this.#typingTerragrunt = kind === "edited" && /\.hcl(?:\.json)?$/.test(path);
      if (kind === "edited") continue;
      for (const [make, { read }] of this.#made) if (read.has(path)) this.#made.delete(make);
    }
  }

  /** The roots that run a file, or else its folder. Undefined while that would take a search. */
  scopes(file: string): { scopes: AuditScope[]; model: TerraformModel } | undefined {
    const session = this.#session;
    if (!session.searched() || (this.#large && this.#typingTerragrunt && !session.index.current))
      return undefined;
    const { roots } = session.index.graph().found;
    this.#large = roots.length > MAX_ROOTS_AT_EACH_PAUSE;
    if (this.#large && !this.#statesRead()) return undefined;
    const view = session.view(file);
    const running = view ? view.uses().map(({ root }) => root) : unitsReading(roots, file);
    const scopes = [...new Set(running)]
      .filter((root) => !root.signalOnly)
      .map(({ id, dir }): AuditScope => ({ kind: "unit", unit: { id, dir } }));
    if (running.length === 0 && view?.module.files.length && !inSample(session, view.module.dir))
      scopes.push({ kind: "folder", dir: view.module.dir });
    if (!this.#large) return { scopes: [...scopes, { kind: "project" }], model: session.model };
    return { scopes, model: this.#keeping(session.model) };
  }

  /** Rules compare every root's backend. Those are read in slices, between which requests are answered. */
  #statesRead(): boolean {
    if (this.#readingStates) return false;
    const { model, workspace } = this.#session;
    const states = model.states();
    if (!states.step()) return true;
    this.#readingStates = true;
    const reading = workspace.background("Reading backends", ({ signal }) =>
      inSlices(() => states.step(), signal),
    );
    const done = (): void => {
      this.#readingStates = false;
    };
    // After a failure, only the next change tries again.
    reading.finally(done).then(() => workspace.refresh(), done);
    return false;
  }

  /** A search's results last until a file that it read is saved, or files come or go. */
  #keeping(over: TerraformModel): TerraformModel {
    if (this.#model?.over === over) return this.#model.audited;
    const { paths } = over.host.search();
    const same =
      paths.length === this.#paths?.length && paths.every((path, at) => path === this.#paths?.[at]);
    this.#paths = paths;
    for (const [make, { searched }] of this.#made) if (!searched || !same) this.#made.delete(make);
    const audited: TerraformModel = {
      ...over,
      once: <T>(make: Make<T>) => this.#once(over, make).value as T,
    };
    this.#model = { over, audited };
    return audited;
  }

  #once(over: TerraformModel, make: Make<unknown>): Made {
    const known = this.#made.get(make);
    if (known) return known;
    const read = new Set<string>();
    let searched = false;
    const reading = (path: string): FileHost => {
      read.add(path);
      return over.host;
    };
    const host: FileHost = {
      root: over.host.root,
      readText: (path) => reading(path).readText(path),
      readBytes: (path) => reading(path).readBytes(path),
      list: (dir) => over.host.list(dir),
      stat: (path) => over.host.stat(path),
      realPath: (path) => over.host.realPath(path),
      search: () => {
        searched = true;
        return over.host.search();
      },
    };
    const once = <T>(inner: Make<T>): T => {
      const made = this.#once(over, inner);
      searched ||= made.searched;
      for (const path of made.read) read.add(path);
      return made.value as T;
    };
    const made = { value: make({ ...over, host, once }), searched, read };
    this.#made.set(make, made);
    return made;
  }
}

type Make<T> = (model: TerraformModel) => T;

/** `chant audit` passes over examples and tests. */
function inSample(session: Session, dir: string): boolean {
  const folders = new Set<string>();
  for (const each of session.folders())
    for (let at = each; !folders.has(at); at = parentOf(at)) folders.add(at);
  return isSample(dir, folders);
}

/** A Terragrunt file is read by the unit in its folder, or else by those below that. */
function unitsReading(roots: readonly Root[], file: string): Root[] {
  if (baseName(file).startsWith(".terraform")) return [];
  const below = roots.filter((root) => root.terragrunt && isInside(parentOf(file), root.dir));
  const own = below.filter(({ dir }) => dir === parentOf(file));
  return own.length > 0 ? own : below;
}
