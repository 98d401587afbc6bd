import type { Effects } from "@chant/core";
import { createRegistryClient, type RegistryClient } from "@chant/registry/client";
import type { Engine } from "../module/module.js";
import { spellLike } from "./match.js";
import type { Pin } from "./pin.js";
import { type GitRefs, listRefs } from "./versions-git.js";
import { OciRepository } from "./versions-oci.js";
import {
  failure,
  type ModulePackage,
  packageKey,
  packageOf,
  type RegistryPackage,
  reasonOf,
} from "./versions-package.js";

const AT_ONCE = 8;
const TIMEOUT_MS = 60_000;

/** The versions or tags of a package. */
export interface Versions {
  readonly names: readonly string[];
  /** The reasons, by version. */
  readonly deprecated: ReadonlyMap<string, string>;
  /** Why deprecations could not be read. */
  readonly doubt?: string;
  readonly refs?: GitRefs;
}

/** Asks about each package once, a few at a time. A look-up that fails throws a `ChantError`. */
export class Lookups {
  readonly effects: Effects;
  /** For each request or run of git. */
  readonly timeoutMs: number;
  readonly #versions = new Map<string, Promise<Versions>>();
  readonly #catalogs = new Map<string, ReturnType<RegistryClient["catalog"]>>();
  readonly #clients = new Map<Engine, RegistryClient>();
  readonly #repositories = new Map<string, OciRepository>();
  readonly #waiting: (() => void)[] = [];
  #running = 0;

  constructor(effects: Effects, timeoutMs: number = TIMEOUT_MS) {
    this.effects = effects;
    this.timeoutMs = timeoutMs;
  }

  versions(found: ModulePackage): Promise<Versions> {
    return once(this.#versions, packageKey(found), () => this.#inTurn(() => this.#list(found)));
  }

  registry(engine: Engine): RegistryClient {
    const { env, run, signal } = this.effects;
    const options = { env, run, signal, timeoutMs: this.timeoutMs };
    return once(this.#clients, engine, () =>
      createRegistryClient({ ...options, engine: engine === "opentofu" ? "tofu" : "terraform" }),
    );
  }

  oci(url: URL): OciRepository {
    const make = (): OciRepository => new OciRepository(url, this.effects, this.timeoutMs);
    return once(this.#repositories, url.host + url.pathname, make);
  }

  async #list(found: ModulePackage): Promise<Versions> {
    if (found.kind === "registry") return this.#inRegistry(found);
    if (found.kind === "archive") throw failure("An archive has no list of versions.");
    if (found.kind === "oci") return { names: await this.oci(found.url).tags(), deprecated: new Map() };
    const refs = await listRefs(found.url, this.effects, this.timeoutMs);
    return { names: [...refs.tags.keys()], deprecated: new Map(), refs };
  }

  async #inRegistry({ host, address, engine }: RegistryPackage): Promise<Versions> {
    const client = this.registry(engine);
    const names = await client.versions(host, address);
    const deprecated = new Map<string, string>();
    if (isPublicRegistry(host)) return { names, deprecated };
    try {
      const catalog = await once(this.#catalogs, `${engine} ${host}`, () => client.catalog(host));
      const entry = catalog?.modules.find(
        (each) =>
          each.namespace === address.namespace &&
          each.name === address.name &&
          each.system === address.system,
      );
      return { names, deprecated: new Map(Object.entries(entry?.deprecated ?? {})) };
    } catch (error) {
      // Other registries answer in many ways for a file that only chant's has.
      return { names, deprecated, doubt: reasonOf(error).message };
    }
  }

  async #inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (this.#running < AT_ONCE) this.#running++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }
}

/** These have neither a catalog nor release files. */
export function isPublicRegistry(host: string): boolean {
  return host === "registry.opentofu.org" || host === "registry.terraform.io";
}

export function once<K, V>(known: Map<K, V>, key: K, make: () => V): V {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** The tag that a pin would have at a version: it keeps its own prefix. */
export function tagFor(pin: Pin, version: string): string {
  return spellLike(pin.label ?? pin.version ?? "", version);
}

/**
 * The commit of a git tag, or the digest of an OCI tag, with the pin's prefix. Undefined when there is no
 * such tag. Throws a `ChantError` when it could not look.
 */
export async function resolveCommit(pin: Pin, tag: string, effects: Effects): Promise<string | undefined> {
  if (pin.module.kind !== "git" && pin.module.kind !== "oci") return undefined;
  const found = packageOf(pin.source, "opentofu");
  const lookups = new Lookups(effects);
  const name = tagFor(pin, tag);
  if (found.kind === "oci") return (await lookups.oci(found.url).manifest(name))?.digest;
  return (await lookups.versions(found)).refs?.tags.get(name);
}
