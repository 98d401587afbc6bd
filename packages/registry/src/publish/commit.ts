import type { ModuleAddress, Release } from "../catalog/documents.js";
import { addressText } from "../catalog/documents.js";
import { releaseSchema } from "../catalog/schema.js";
import { sha256Hex } from "../store/digest.js";
import { StoreError } from "../store/error.js";
import { CORRUPT, parseDocument, RESTORE } from "../store/read.js";
import type { Store } from "../store/store.js";
import { formatVersion, parseVersion } from "../version/version.js";
import {
  catalogDocument,
  checkDiscovery,
  claimSpellings,
  deprecationDocument,
  downloadText,
  listedRelease,
  releaseDocument,
  versionsDocument,
  writeDiscovery,
} from "./commit-documents.js";
import { catalogEntry, writeCatalog, writeVersions } from "./commit-indexes.js";
import { writeAssets, writeIndexPage, writeModulePage, writeVersionPage } from "./commit-pages.js";
import { jsonText, Writer } from "./commit-writer.js";

/** Where in a store a registry is. */
export interface CommitOptions {
  readonly prefix?: string | undefined;
  /** The default is the one that the catalog names. */
  readonly host?: string | undefined;
}

/**
 * Adds a version to a store. Every step can be repeated, so the same call finishes an interrupted one.
 * It is "unchanged" when the version was already there and listed.
 */
export async function commitRelease(
  store: Store,
  options: CommitOptions,
  given: Release,
  archive: Uint8Array,
): Promise<"published" | "unchanged"> {
  await checkRelease(given, archive);
  const writer = new Writer(store, options.prefix);
  const { keys } = writer;
  const { version } = given;

  // Whatever can be refused by reading is refused before the first write.
  const [catalog, listed, earlier] = await Promise.all([
    writer.read(catalogDocument(keys)),
    catalogEntry(writer, given),
    writer.read(releaseDocument(keys, given, version)),
    checkDiscovery(writer),
  ]);
  const host = options.host ?? catalog?.host;
  await claimSpellings(writer, given);
  if (earlier !== undefined) checkSame(given, earlier.sha256);

  const stored = await writer.create(keys.archive(given, version), archive);
  if (stored !== undefined) checkSame(given, await sha256Hex(stored));
  const key = keys.release(given, version);
  const found = await writer.create(key, jsonText(given));
  // The first release.json stands, with its time and its changes.
  const release = found === undefined ? given : parseDocument(key, found, releaseSchema, RESTORE);
  checkSame(given, release.sha256);
  await writer.create(keys.download(release, version), downloadText(release));

  await writeAssets(writer);
  await writeVersionPage(writer, release, host);
  if (listed === undefined) await writeModulePage(writer, release, host, release);
  await writeDiscovery(writer);

  const added = await writeVersions(writer, release, [version]);
  await writeModulePage(writer, release, host);
  await writeCatalog(writer, [release], options.host);
  await writeIndexPage(writer);
  const known = catalog?.modules.find((module) => addressText(module) === addressText(release));
  return added || found === undefined || !known?.versions.includes(version) ? "published" : "unchanged";
}

async function checkRelease(release: Release, archive: Uint8Array): Promise<void> {
  const refuse = (reason: string, hint: string): StoreError =>
    new StoreError(
      "registry-release-invalid",
      `Cannot publish ${addressText(release)} ${release.version}: ${reason}.`,
      hint,
    );
  const issue = releaseSchema.safeParse(JSON.parse(jsonText(release))).error?.issues[0];
  if (issue !== undefined) throw refuse(`its ${issue.path.join(".")} is not valid`, `${issue.message}.`);
  const parsed = parseVersion(release.version);
  if (!parsed.ok || formatVersion(parsed.value) !== release.version || parsed.value.segments.length > 3) {
    throw refuse(
      "the engines would not find a version written that way",
      "Write it like 1.2.3 or 2.0.0-beta.1.",
    );
  }
  if (release.size !== archive.length || release.sha256 !== (await sha256Hex(archive))) {
    throw refuse("the archive does not match its checksum and size", "Build the archive again.");
  }
}

function checkSame(release: Release, stored: string): void {
  if (stored === release.sha256) return;
  throw new StoreError(
    "registry-version-exists",
    `${addressText(release)} ${release.version} is already in the store with other content (sha256 ${stored.slice(0, 12)}, not ${release.sha256.slice(0, 12)}).`,
    "A version never changes. Publish this content as a new version.",
  );
}

/** Marks a version as deprecated, or with no reason lifts the mark. It stays listed and installable. */
export async function setDeprecation(
  store: Store,
  options: CommitOptions,
  address: ModuleAddress,
  version: string,
  reason: string | undefined,
): Promise<void> {
  const writer = new Writer(store, options.prefix);
  const { keys } = writer;
  const host = (await writer.read(catalogDocument(keys)))?.host;
  const listed = (await catalogEntry(writer, address))?.versions.includes(version);
  const release = listed ? await listedRelease(writer, address, version) : undefined;
  // A disk that ignores case finds a release under another spelling.
  if (release === undefined || addressText(release) !== addressText(address)) {
    throw new StoreError(
      "registry-version-missing",
      `${addressText(address)} has no version ${version} in ${store.location}.`,
      "Check the address and the version.",
    );
  }
  await writer.edit(
    deprecationDocument(keys, address, version),
    async () => reason ?? null,
    (current, reason) => ({ ...current, schemaVersion: 1 as const, reason }),
  );
  await writeVersionPage(writer, release, host);
  await writeVersions(writer, address, [version]);
  await writeModulePage(writer, address, host);
  await writeCatalog(writer, [address], undefined);
  await writeIndexPage(writer);
}

/** Rebuilds all that is derived from the releases, damaged indexes included. Others may publish meanwhile. */
export async function rebuildIndexes(
  store: Store,
  options: CommitOptions,
): Promise<{ readonly modules: number; readonly versions: number }> {
  const writer = new Writer(store, options.prefix);
  const { keys } = writer;
  const catalog = await writer.read(catalogDocument(keys, true));
  await checkDiscovery(writer);
  const host = options.host ?? catalog?.host;
  const modules = await findReleases(writer, catalog?.modules ?? []);
  const counts = {
    modules: modules.filter(({ releases }) => releases.length > 0).length,
    versions: modules.reduce((sum, { releases }) => sum + releases.length, 0),
  };
  // A mistyped location must not become a registry.
  if (modules.length === 0 && (await store.get(keys.catalog)) === undefined) return counts;

  await writeAssets(writer);
  await writeDiscovery(writer);
  for (const { address, releases, listed } of modules) {
    for (const version of releases) {
      const release = await listedRelease(writer, address, version);
      await claimSpellings(writer, release);
      await writer.set(keys.download(address, version), downloadText(release));
      await writeVersionPage(writer, release, host);
    }
    await writeVersions(writer, address, [...new Set([...releases, ...listed])], true);
    await writeModulePage(writer, address, host);
  }
  await writeCatalog(
    writer,
    modules.map(({ address }) => address),
    options.host,
    true,
  );
  await writeIndexPage(writer);
  return counts;
}

interface FoundModule {
  readonly address: ModuleAddress;
  /** The versions that have a release. */
  readonly releases: string[];
  /** The versions that its index names. */
  readonly listed: readonly string[];
}

/** Finds every module that the store or the catalog knows, and checks its releases. It writes nothing. */
async function findReleases(writer: Writer, known: readonly ModuleAddress[]): Promise<FoundModule[]> {
  const { keys, store } = writer;
  const modules = new Map<string, FoundModule>();
  async function moduleAt(address: ModuleAddress): Promise<FoundModule> {
    let found = modules.get(addressText(address));
    if (found === undefined) {
      const entries = (await writer.read(versionsDocument(keys, address, true)))?.modules[0].versions ?? [];
      found = { address, releases: [], listed: entries.map(({ version }) => version) };
      modules.set(addressText(address), found);
    }
    return found;
  }
  const all = new Set(await store.list(keys.modules));
  for (const key of all) {
    const [namespace = "", name = "", system = "", version = ""] = key
      .slice(keys.modules.length + 1)
      .split("/");
    const folder = { namespace, name, system };
    if (key !== keys.release(folder, version)) continue;
    const release = await listedRelease(writer, folder, version);
    // A disk that ignores case keeps the first spelling of a namespace's folder.
    const own = keys.release(release, release.version);
    if (own !== key && (own.toLowerCase() !== key.toLowerCase() || !(await store.get(own)))) {
      throw new StoreError(CORRUPT, `${key} describes ${addressText(release)} ${release.version}.`, RESTORE);
    }
    const archive = keys.archive(folder, version);
    // A listing may miss what was written while it ran.
    if (!all.has(archive) && !(await store.get(archive))) {
      throw new StoreError(
        CORRUPT,
        `${archive} is missing.`,
        "Restore it, or publish the same content again.",
      );
    }
    const address = { namespace: release.namespace, name: release.name, system: release.system };
    (await moduleAt(address)).releases.push(release.version);
  }
  for (const address of known) await moduleAt(address);
  return [...modules.values()];
}
