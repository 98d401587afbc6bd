import {
  baseName,
  ChantError,
  type EditorAction,
  type Effects,
  type FileEvent,
  isChantError,
  messageOf,
  parentOf,
} from "@chant/core";
import type { EditorSession, ModuleUse } from "../../editor/view.js";
import { LOCK_FILE } from "../../module/file-selection.js";
import type { Module } from "../../module/module.js";
import type { Root } from "../../root/root.js";
import type { ProviderSchema, ProviderSchemas } from "../schema.js";
import { providerAddress } from "./address.js";
import { guessedSchema, lockedSchema } from "./choose.js";
import { describeRequest, fetchSchema, installedPackage, type SchemaRequest } from "./fetch.js";
import { constraintOn, type Lock, Locks, lockedIn, requirements } from "./requirements.js";
import { SchemaStore } from "./store.js";
import { runnable, runnablePackage } from "./trust.js";

export const FETCH_ACTION = "fetch-schemas";

/** How many of the roots that share a lock are searched for an installed provider. */
const ROOTS_TRIED = 8;
/** Gathers what the files that open together lack into one message. */
const OFFER_DELAY_MS = 200;

/** The roots that use a module, by what they lock. */
type Groups = ReadonlyMap<Lock, readonly Root[]>;

/** Gives an editor the cached provider schemas, and fills the cache in the background. */
export class ProviderService {
  readonly #session: EditorSession;
  readonly #store: SchemaStore;
  readonly #locks: Locks;
  #groups = new WeakMap<readonly ModuleUse[], Groups>();
  /** Installed packages that were started. One that fails is left alone until something is installed. */
  readonly #started = new Map<string, "running" | "failed">();
  readonly #missing = new Map<string, SchemaRequest>();
  readonly #offered = new Map<string, SchemaRequest>();
  #offering = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(session: EditorSession) {
    this.#session = session;
    this.#store = new SchemaStore(session.workspace.cacheDir);
    this.#locks = new Locks(session.workspace.host);
  }

  schemas(root: Root, module: Module, uses: readonly ModuleUse[]): ProviderSchemas {
    const answers = new Map<string, ProviderSchema | undefined>();
    return {
      of: (source) => {
        if (!answers.has(source)) {
          const address = providerAddress(source, module.engine);
          answers.set(source, address === undefined ? undefined : this.#schema(address, root, module, uses));
        }
        return answers.get(source);
      },
    };
  }

  changed(events: readonly FileEvent[]): void {
    for (const { path } of events) {
      if (baseName(path) === LOCK_FILE) this.#locks.forget(parentOf(path));
      else if (!/(?:^|\/)\.terraform(?:\/|$)/.test(path)) continue;
      this.#groups = new WeakMap();
      for (const [key, state] of this.#started) if (state === "failed") this.#started.delete(key);
    }
  }

  /** Downloads providers that a message named, and no others. */
  async fetch(keys: EditorAction["args"]): Promise<void> {
    const requests = keys.flatMap((key) => this.#offered.get(key) ?? []);
    if (requests.length === 0)
      throw new ChantError({ code: "usage", message: "No provider schema is waiting to be fetched." });
    const problems: ChantError["diagnostics"][number][] = [];
    for (const request of requests) {
      await this.#run(request).catch((error: unknown) => {
        if (!isChantError(error)) throw error;
        problems.push(...error.diagnostics);
      });
    }
    if (problems.length > 0) throw new ChantError(...problems);
    // Someone who accepts one offer will want the next.
    this.#offering = false;
  }

  #schema(
    address: string,
    root: Root,
    module: Module,
    uses: readonly ModuleUse[],
  ): ProviderSchema | undefined {
    const groups = this.#grouped(root, uses);
    const locked = lockedSchema(this.#store, address, [...groups.keys()]);
    if (locked) return locked;

    const wanted = [...groups].flatMap(([lock, roots]) => {
      const entry = lockedIn(lock, address);
      return entry ? roots.map((each) => ({ root: each, ...entry })) : [];
    });
    const constraint = constraintOn(address, [module, this.#session.model.module(root.dir, root.engine)]);
    const guess = guessedSchema(this.#store, address, constraint, module.engine);
    if (wanted[0]) {
      if (!wanted.some((request) => this.#readInstalled(request))) this.#offer(wanted[0]);
    } else if (!guess && needs(module, address)) this.#offer({ root, address, constraint: constraint?.text });
    return guess;
  }

  #grouped(root: Root, uses: readonly ModuleUse[]): Groups {
    // An installed module belongs to the root that installed it.
    if (uses.length === 0) {
      const dir = root.dir.replace(/(?:^|\/)\.terraform\/.*/, "") || ".";
      return new Map([[this.#locks.of(dir), [{ ...root, dir }]]]);
    }
    const known = this.#groups.get(uses);
    if (known) return known;
    const groups = new Map<Lock, Root[]>();
    for (const use of uses) {
      const lock = this.#locks.of(use.root.dir);
      const roots = groups.get(lock) ?? [];
      if (roots.length < ROOTS_TRIED) groups.set(lock, [...roots, use.root]);
    }
    if (uses.length > 1) this.#groups.set(uses, groups);
    return groups;
  }

  /** Whether the provider is installed and may be run. If so, its schema is on the way or cannot be had. */
  #readInstalled({ root: named, address, version }: SchemaRequest & { readonly version: string }): boolean {
    const { workspace, model } = this.#session;
    const key = keyOf({ root: named, address, version });
    if (this.#started.has(key)) return true;
    const root = runnable(named, workspace, model);
    const folder = root && installedPackage(model, root, address, version);
    const installed = folder && runnablePackage(folder, workspace);
    if (!root || !installed) return false;
    this.#started.set(key, "running");
    this.#missing.delete(key);
    this.#run({ root, address, version, installed }).then(
      () => this.#started.delete(key),
      (error: unknown) => {
        this.#started.set(key, "failed");
        if (isChantError(error) && error.diagnostics[0]?.code !== "cancelled")
          workspace.notify(messageOf(error));
      },
    );
    return true;
  }

  #offer(request: SchemaRequest): void {
    const { workspace, model } = this.#session;
    const root = runnable(request.root, workspace, model);
    if (!root || this.#offered.has(keyOf(request))) return;
    this.#missing.set(keyOf(request), { ...request, root });
    if (this.#offering) return;
    this.#offering = true;
    setTimeout(() => {
      const missing = [...this.#missing];
      this.#missing.clear();
      this.#offering = missing.length > 0;
      if (missing.length === 0) return;
      for (const [key, each] of missing) this.#offered.set(key, each);
      const names = missing.map(([, each]) => describeRequest(each)).join(", ");
      workspace.notify(
        `No provider schema is cached for ${names}, so resource arguments are not checked. ` +
          "Fetching downloads and runs the provider, outside the project.",
        [{ title: "Fetch", name: FETCH_ACTION, args: missing.map(([key]) => key) }],
      );
    }, OFFER_DELAY_MS).unref();
  }

  /** One at a time, since a large provider takes a core and a gigabyte. */
  #run(request: SchemaRequest): Promise<void> {
    const { workspace } = this.#session;
    const work = (effects: Effects): Promise<string> =>
      fetchSchema(this.#session.model, request, this.#store, effects);
    const done = this.#queue.then(async () => {
      // Another editor may have cached it meanwhile.
      if (request.version === undefined || !this.#store.open(request.address, request.version))
        await workspace.background(`Reading the schema of ${describeRequest(request)}`, work);
      workspace.refresh();
    });
    this.#queue = done.catch(() => undefined);
    return done;
  }
}

function keyOf({ address, version, constraint }: SchemaRequest): string {
  return `${address}@${version ?? constraint ?? ""}`;
}

/** Whether a module plainly uses a provider. A half-typed type names one that does not exist. */
function needs(module: Module, address: string): boolean {
  if ([...requirements(module).values()].some((each) => each.address === address)) return true;
  const name = address.split("/")[2] ?? "";
  const typed = (type: string): boolean => type.startsWith(`${name}_`);
  return (
    module.complete &&
    (module.providers.has(name) || [...module.resources.values()].some(({ type }) => typed(type)))
  );
}
