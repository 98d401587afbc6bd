import * as z from "zod";
import type { Catalog, ModuleAddress, Release } from "../catalog/documents.js";
import { addressText } from "../catalog/documents.js";
import { catalogSchema, releaseSchema, type VersionsDocument, versionsSchema } from "../catalog/schema.js";
import { StoreError } from "../store/error.js";
import { ARCHIVE_NAME, DISCOVERY_KEY, type Layout } from "../store/layout.js";
import { CORRUPT, parseDocument, REINDEX, RESTORE } from "../store/read.js";
import { type Document, jsonText, type Writer } from "./commit-writer.js";

const deprecationSchema = z.looseObject({ schemaVersion: z.literal(1), reason: z.string().nullable() });
const discoverySchema = z.looseObject({ "modules.v1": z.string().optional() });
const claimSchema = z.looseObject({ spelling: z.string() });

export function catalogDocument(keys: Layout, mend = false): Document<Catalog> {
  return { key: keys.catalog, schema: catalogSchema, fix: REINDEX, mend };
}

export function versionsDocument(
  keys: Layout,
  address: ModuleAddress,
  mend = false,
): Document<VersionsDocument> {
  return { key: keys.versions(address), schema: versionsSchema, fix: REINDEX, mend };
}

export function releaseDocument(keys: Layout, address: ModuleAddress, version: string): Document<Release> {
  return { key: keys.release(address, version), schema: releaseSchema, fix: RESTORE };
}

export function deprecationDocument(
  keys: Layout,
  address: ModuleAddress,
  version: string,
): Document<z.infer<typeof deprecationSchema>> {
  return { key: keys.deprecation(address, version), schema: deprecationSchema, fix: RESTORE };
}

/** Reads the release of a version that an index lists. */
export async function listedRelease(
  writer: Writer,
  address: ModuleAddress,
  version: string,
): Promise<Release> {
  const document = releaseDocument(writer.keys, address, version);
  const release = await writer.read(document);
  if (release !== undefined) return release;
  throw new StoreError(
    CORRUPT,
    `${version} is listed, but ${document.key} is missing.`,
    "Restore it, or run `chant registry reindex` to unlist the version.",
  );
}

export function downloadText({ sha256 }: Release): string {
  return jsonText({ location: `./${ARCHIVE_NAME}?checksum=sha256:${sha256}` });
}

/** The first to publish an address, or a version, settles how it is spelled. */
export async function claimSpellings(writer: Writer, release: Release): Promise<void> {
  async function claim(key: string, spelling: string, difference: string): Promise<void> {
    const found = await writer.create(key, jsonText({ spelling }));
    const taken = found && parseDocument(key, found, claimSchema, RESTORE).spelling;
    if (taken === undefined || taken === spelling) return;
    throw new StoreError(
      "registry-name-taken",
      `Cannot publish ${addressText(release)} ${release.version}: ${spelling} differs from ${taken} only by ${difference}.`,
      `Use ${taken}, or choose one that differs by more.`,
    );
  }
  await claim(writer.keys.claim(release), addressText(release), "case");
  await claim(writer.keys.claim(release, release.version), release.version, "build metadata or case");
}

type Discovery = z.infer<typeof discoverySchema>;
const discovery: Document<Discovery> = { key: DISCOVERY_KEY, schema: discoverySchema, fix: RESTORE };

function withModules(current: Discovery | undefined, keys: Layout): Discovery {
  const path = `/${keys.modules}/`;
  const given = current?.["modules.v1"];
  if (current === undefined || given === undefined) return { ...current, "modules.v1": path };
  // A full URL was set by hand, for a front that may map it to any folder.
  if (URL.canParse(given)) return current;
  const base = `https://registry.invalid/${DISCOVERY_KEY}`;
  if (URL.canParse(given, base) && new URL(given, base).pathname.replace(/\/?$/, "/") === path)
    return current;
  throw new StoreError(
    "registry-prefix-differs",
    `${DISCOVERY_KEY} sends engines to ${JSON.stringify(given)}, so they would not find modules under ${path}.`,
    "Set registry.prefix to the one that the store was first published with, or use another store.",
  );
}

export async function checkDiscovery(writer: Writer): Promise<void> {
  withModules(await writer.read(discovery), writer.keys);
}

export function writeDiscovery(writer: Writer): Promise<boolean> {
  return writer.edit(discovery, async () => writer.keys, withModules);
}
