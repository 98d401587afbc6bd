import { createHash } from "node:crypto";
import { description } from "../catalog/description.fixture.js";
import type { ModuleAddress, Release } from "../catalog/documents.js";
import { type VersionEntry, versionsSchema } from "../catalog/schema.js";
import type { Layout } from "../store/layout.js";
import { REINDEX, readDocument } from "../store/read.js";
import type { Store } from "../store/store.js";
import { type CommitOptions, commitRelease } from "./commit.js";

/** A release of `acme/NAME/aws` whose archive is `content`. */
export function sample(name: string, version: string, content = `${name} ${version}`): [Release, Uint8Array] {
  const bytes = Buffer.from(content);
  const release: Release = {
    schemaVersion: 1,
    namespace: "acme",
    name,
    system: "aws",
    version,
    sha256: createHash("sha256").update(bytes).digest("hex"),
    size: bytes.length,
    publishedAt: "2025-01-01T00:00:00.000Z",
    dir: `modules/${name}`,
    description: description({ summary: `About ${name} ${version}.` }),
    changes: [],
  };
  return [release, bytes];
}

export function publish(
  store: Store,
  name: string,
  version: string,
  options: CommitOptions = {},
): Promise<string> {
  return commitRelease(store, options, ...sample(name, version));
}

export async function textOf(store: Store, key: string): Promise<string | undefined> {
  const found = await store.get(key);
  return found && Buffer.from(found.bytes).toString();
}

export async function overwrite(store: Store, key: string, text: string): Promise<void> {
  const found = await store.get(key);
  await store.put(key, Buffer.from(text), found ? { etag: found.etag } : { absent: true });
}

/** Every object's text, by key. */
export async function contents(store: Store): Promise<Record<string, string | undefined>> {
  const keys = await store.list("");
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await textOf(store, key)])));
}

/** Twenty releases: ten of one module, and ten of a module each. */
export function crowd(): [string, string][] {
  return Array.from({ length: 20 }, (_, i) => (i % 2 ? ["vpc", `1.${i}.0`] : [`m${i}`, "1.0.0"]));
}

/** A module's versions, newest first. Empty when it has none. */
export async function readVersions(
  store: Store,
  layout: Layout,
  address: ModuleAddress,
): Promise<readonly VersionEntry[]> {
  return (
    (await readDocument(store, layout.versions(address), versionsSchema, REINDEX))?.modules[0].versions ?? []
  );
}
