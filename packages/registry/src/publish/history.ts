import { posix } from "node:path";
import { ChantError } from "@chant/core";
import * as z from "zod";
import type { ModuleAddress, Release } from "../catalog/documents.js";
import { addressText } from "../catalog/documents.js";
import type { Layout } from "../store/layout.js";
import { RESTORE, readDocument, readRelease } from "../store/read.js";
import type { Store } from "../store/store.js";
import { compareVersions, formatVersion, type Version } from "../version/version.js";
import { storedVersion } from "./versions.js";

/** What a store holds of one module. */
export interface History {
  /** The versions that have a release, newest first. */
  readonly versions: readonly Version[];
  release(version: Version): Promise<Release>;
  /** Whether a stopped publisher left other bytes than these under a version that has no release. */
  spoiled(version: Version, bytes: Uint8Array): Promise<boolean>;
}

/** Goes by the objects and not by the indexes, which a killed publisher leaves behind the truth. */
export async function readHistory(store: Store, keys: Layout, address: ModuleAddress): Promise<History> {
  const stored = new Set(await store.list(posix.dirname(keys.versions(address))));
  const versions = [...stored].flatMap((key) => {
    const name = posix.basename(posix.dirname(key));
    return (key === keys.release(address, name) && storedVersion(name)) || [];
  });
  const releases = new Map<string, Release>();
  return {
    versions: versions.sort((a, b) => compareVersions(b, a)),
    async release(version) {
      const text = formatVersion(version);
      const release = releases.get(text) ?? (await readRelease(store, keys, address, text));
      if (!release) {
        throw new ChantError({
          code: "release-missing",
          message: `${keys.release(address, text)} is listed in ${store.location}, but is not there.`,
          hint: "Run the command again.",
        });
      }
      releases.set(text, release);
      return release;
    },
    async spoiled(version, bytes) {
      const key = keys.archive(address, formatVersion(version));
      if (!stored.has(key) || stored.has(keys.release(address, formatVersion(version)))) return false;
      const archive = await store.get(key);
      return archive !== undefined && Buffer.compare(archive.bytes, bytes) !== 0;
    },
  };
}

/** Refuses an address that the store has in another case. The write would too, but after other modules. */
export async function checkSpelling(store: Store, keys: Layout, address: ModuleAddress): Promise<void> {
  const claim = await readDocument(store, keys.claim(address), z.object({ spelling: z.string() }), RESTORE);
  if (claim === undefined || claim.spelling === addressText(address)) return;
  throw new ChantError({
    code: "registry-name-taken",
    message: `${addressText(address)} differs only by case from ${claim.spelling}, which is in the store.`,
    hint: `Use ${claim.spelling}, or an address that differs by more.`,
  });
}
