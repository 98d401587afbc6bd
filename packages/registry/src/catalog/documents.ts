import type { InterfaceChange, ModuleDescription } from "@chant/core";

/** A module's place in a registry. */
export interface ModuleAddress {
  readonly namespace: string;
  readonly name: string;
  readonly system: string;
}

/** As in a source, with no host. */
export function addressText({ namespace, name, system }: ModuleAddress): string {
  return `${namespace}/${name}/${system}`;
}

/** One module of a catalog. */
export interface CatalogModule extends ModuleAddress {
  /** That of the newest version. */
  readonly summary: string;
  /** Newest first, deprecated ones included. */
  readonly versions: readonly string[];
  /** Why a version should no longer be chosen, by version. */
  readonly deprecated?: Readonly<Record<string, string>>;
}

/** `catalog/index.json`: every module of a registry, sorted by address. */
export interface Catalog {
  readonly schemaVersion: 1;
  /** The host that sources name, when the publisher knew it. */
  readonly host?: string;
  readonly modules: readonly CatalogModule[];
}

/** `release.json`, beside a version's archive. It never changes. */
export interface Release extends ModuleAddress {
  readonly schemaVersion: 1;
  readonly version: string;
  /** Of the archive, in hex. */
  readonly sha256: string;
  readonly size: number;
  /** An ISO 8601 time. */
  readonly publishedAt: string;
  /** The folder that it was published from. */
  readonly dir: string;
  readonly description: ModuleDescription;
  /** The version that `changes` are counted from. The first has none. */
  readonly previous?: string;
  readonly changes: readonly InterfaceChange[];
}
