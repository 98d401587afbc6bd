import { type EditorWorkspace, type Effects, isChantError } from "@chant/core";
import type { RegistryClient } from "@chant/registry/client";
import type * as z from "zod";
import type { Engine } from "../../module/module.js";
import type { EditorSession } from "../view.js";
import { CatalogCache } from "./cache.js";
import {
  addressOf,
  type KeptCatalog,
  type KeptInterface,
  keptCatalog,
  keptInterface,
  type ListedModule,
} from "./documents.js";
import { RegistryHosts } from "./hosts.js";

/** How long a catalog is taken as it is, and how long a failure is left alone. */
export const FRESH_MS = 5 * 60_000;
export const RETRY_MS = 60_000;
const TIMEOUT_MS = 60_000;
/** Due only once the user agrees. */
const WAITING = Number.MAX_SAFE_INTEGER;

type Client = Pick<RegistryClient, "catalog" | "release">;

/** The network and the clock. */
interface Outside {
  connect(effects: Effects, engine: Engine): Promise<Client>;
  now(): number;
}

const REAL: Outside = {
  async connect({ env, run, signal }, engine) {
    const { createRegistryClient } = await import("@chant/registry/client");
    return createRegistryClient({
      env,
      engine: engine === "opentofu" ? "tofu" : "terraform",
      run,
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
  },
  now: () => Date.now(),
};

/** A document of a registry. */
interface Wanted<T> {
  readonly host: string;
  readonly engine: Engine;
  readonly key: string;
  readonly schema: z.ZodType<T>;
  readonly freshMs: number;
  ask(client: Client): Promise<unknown>;
}

interface Slot<T> {
  value?: T;
  /** When it should next be looked for. */
  due: number;
  /** Whether the cache on disk has been tried. */
  read: boolean;
}

/** Gives what is known of the registries now, and learns the rest in the background. */
export class Catalogs {
  readonly hosts: RegistryHosts;
  readonly #workspace: EditorWorkspace;
  readonly #outside: Outside;
  readonly #cache: CatalogCache;
  readonly #slots = new Map<string, Slot<unknown>>();
  readonly #told = new Set<string>();
  /** One request at a time for each host, however many calls a file has. */
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(workspace: EditorWorkspace, settings: readonly string[], outside: Outside = REAL) {
    this.hosts = new RegistryHosts(workspace, settings);
    this.#workspace = workspace;
    this.#outside = outside;
    this.#cache = new CatalogCache(workspace.cacheDir);
  }

  catalog(host: string, engine: Engine): KeptCatalog | undefined {
    return this.#get({
      host,
      engine,
      key: host,
      schema: keptCatalog,
      freshMs: FRESH_MS,
      ask: async (client) => {
        const found = await client.catalog(host);
        // Most registries have none, which is news only to someone who asked for it.
        if (!found && this.hosts.isConfigured(host))
          this.#tell(
            host,
            `The registry ${host} has no catalog, so its modules are completed only after init.`,
          );
        return found ?? { modules: [] };
      },
    });
  }

  /** A version never changes, so it is asked for once. */
  release(host: string, engine: Engine, module: ListedModule, version: string): KeptInterface | undefined {
    const { namespace, name, system } = module;
    return this.#get({
      host,
      engine,
      key: `${host}/${addressOf(module)}/${version}`,
      schema: keptInterface,
      freshMs: Number.POSITIVE_INFINITY,
      ask: async (client) => (await client.release(host, { namespace, name, system }, version))?.description,
    });
  }

  /** The user's answer to the question about a host. */
  allow(host: string): void {
    this.hosts.agree(host);
    for (const slot of this.#slots.values()) if (slot.due === WAITING) slot.due = 0;
    this.#workspace.refresh();
  }

  #get<T>(wanted: Wanted<T>): T | undefined {
    if (!this.hosts.has(wanted.host)) return undefined;
    const slot = (this.#slots.get(wanted.key) ?? { due: 0, read: false }) as Slot<T>;
    this.#slots.set(wanted.key, slot);
    if (slot.due <= this.#outside.now()) {
      slot.due = Number.POSITIVE_INFINITY;
      this.#renew(wanted, slot).catch((error: unknown) => {
        slot.due = this.#outside.now() + RETRY_MS;
        const why = isChantError(error) ? ` ${error.diagnostics[0]?.message ?? ""}` : "";
        const { host } = wanted;
        this.#tell(
          host,
          `The catalog of ${host} could not be read.${why} Run: chant registry doctor ${host}`,
        );
      });
    }
    return slot.value;
  }

  async #renew<T>({ host, engine, key, schema, freshMs, ask }: Wanted<T>, slot: Slot<T>): Promise<void> {
    const { now, connect } = this.#outside;
    const cached = slot.read ? undefined : await this.#cache.read(key, schema);
    slot.read = true;
    if (cached) {
      this.#set(slot, cached.value);
      if (cached.time <= now() && now() < cached.time + freshMs) {
        slot.due = cached.time + freshMs;
        return;
      }
    }
    if (!this.hosts.mayAsk(host)) {
      slot.due = WAITING;
      return;
    }
    const asking = (this.#queues.get(host) ?? Promise.resolve()).then(() =>
      this.#workspace.background(`Reading the catalog of ${host}`, async (effects) =>
        ask(await connect(effects, engine)),
      ),
    );
    this.#queues.set(
      host,
      asking.catch(() => undefined),
    );
    const value = schema.parse(await asking);
    await this.#cache.write(key, { time: now(), value });
    slot.due = now() + freshMs;
    this.#set(slot, value);
  }

  #set<T>(slot: Slot<T>, value: T): void {
    if (JSON.stringify(slot.value) === JSON.stringify(value)) return;
    slot.value = value;
    this.#workspace.refresh();
  }

  #tell(host: string, message: string): void {
    if (this.#told.has(host)) return;
    this.#told.add(host);
    this.#workspace.notify(message);
  }
}

/** For `session.keep`. */
export function catalogsOf({ workspace, model }: EditorSession): Catalogs {
  return new Catalogs(workspace, model.config.registries);
}
