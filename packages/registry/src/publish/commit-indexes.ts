import { compareText } from "@chant/core/internal";
import type { Catalog, CatalogModule, ModuleAddress } from "../catalog/documents.js";
import { addressText } from "../catalog/documents.js";
import type { VersionEntry } from "../catalog/schema.js";
import { compareVersions, parseVersion } from "../version/version.js";
import { catalogDocument, deprecationDocument, listedRelease, versionsDocument } from "./commit-documents.js";
import type { Writer } from "./commit-writer.js";

function newestFirst(a: VersionEntry, b: VersionEntry): number {
  const [left, right] = [parseVersion(a.version), parseVersion(b.version)];
  return (
    (left.ok && right.ok && compareVersions(right.value, left.value)) || compareText(b.version, a.version)
  );
}

/** Brings these versions' entries in line with their releases and deprecations, and leaves the others. */
export function writeVersions(
  writer: Writer,
  address: ModuleAddress,
  versions: readonly string[],
  mend = false,
): Promise<boolean> {
  const { keys, store } = writer;
  async function source(): Promise<{ version: string; reason: string | undefined }[]> {
    const released = [];
    for (const version of versions) {
      if ((await store.get(keys.release(address, version))) === undefined) continue;
      const reason = (await writer.read(deprecationDocument(keys, address, version)))?.reason ?? undefined;
      released.push({ version, reason });
    }
    return released;
  }
  return writer.edit(versionsDocument(keys, address, mend), source, (current, released) => {
    const listed = new Map(current?.modules[0].versions.map((entry) => [entry.version, entry]));
    const entries = released.map(({ version, reason }): VersionEntry => {
      const { deprecation, ...rest } = listed.get(version) ?? { version };
      return reason === undefined ? rest : { ...rest, deprecation: { ...deprecation, reason } };
    });
    for (const version of versions) listed.delete(version);
    const sorted = [...listed.values(), ...entries].sort(newestFirst);
    return { ...current, modules: [{ ...current?.modules[0], versions: sorted }] as const };
  });
}

/** What the catalog should say of a module. Undefined when it has no version. */
export async function catalogEntry(
  writer: Writer,
  address: ModuleAddress,
): Promise<CatalogModule | undefined> {
  const listed = (await writer.read(versionsDocument(writer.keys, address)))?.modules[0].versions ?? [];
  const entries = [...listed].sort(newestFirst);
  if (entries[0] === undefined) return undefined;
  const { summary } = (await listedRelease(writer, address, entries[0].version)).description;
  const reasons = entries.flatMap(({ version, deprecation }) =>
    deprecation ? [[version, deprecation.reason] as const] : [],
  );
  return {
    namespace: address.namespace,
    name: address.name,
    system: address.system,
    summary,
    versions: entries.map(({ version }) => version),
    ...(reasons.length > 0 && { deprecated: Object.fromEntries(reasons) }),
  };
}

/** Brings these modules' entries in line with their `versions`, and leaves the others. */
export function writeCatalog(
  writer: Writer,
  addresses: readonly ModuleAddress[],
  host: string | undefined,
  mend = false,
): Promise<boolean> {
  async function source(): Promise<Map<string, CatalogModule | undefined>> {
    const entries = new Map<string, CatalogModule | undefined>();
    for (const address of addresses) entries.set(addressText(address), await catalogEntry(writer, address));
    return entries;
  }
  return writer.edit(catalogDocument(writer.keys, mend), source, (current, entries): Catalog => {
    const modules = new Map(current?.modules.map((module) => [addressText(module), module]));
    for (const [name, entry] of entries) {
      if (entry === undefined) modules.delete(name);
      else {
        const { deprecated: _, ...kept } = modules.get(name) ?? entry;
        modules.set(name, { ...kept, ...entry });
      }
    }
    const sorted = [...modules].sort((a, b) => compareText(a[0], b[0])).map((pair) => pair[1]);
    return { schemaVersion: 1, ...current, ...(host !== undefined && { host }), modules: sorted };
  });
}
