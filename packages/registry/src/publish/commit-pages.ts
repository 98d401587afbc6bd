import type { CatalogModule, ModuleAddress, Release } from "../catalog/documents.js";
import {
  latestVersion,
  renderIndexPage,
  renderModulePage,
  renderVersionPage,
  siteAssets,
} from "../catalog/site/index.js";
import { catalogDocument, deprecationDocument, listedRelease } from "./commit-documents.js";
import { catalogEntry } from "./commit-indexes.js";
import type { Writer } from "./commit-writer.js";

/** What pages take beside a module's own documents. */
type Host = string | undefined;

export async function writeAssets(writer: Writer): Promise<void> {
  for (const { name, text } of siteAssets()) await writer.set(`${writer.keys.site}/${name}`, text);
}

/** A module as if it had this version alone. */
function alone({ namespace, name, system, version, description }: Release, reason?: string): CatalogModule {
  const deprecated = reason !== undefined && { deprecated: { [version]: reason } };
  return { namespace, name, system, summary: description.summary, versions: [version], ...deprecated };
}

export async function writeVersionPage(writer: Writer, release: Release, host: Host): Promise<void> {
  const { keys } = writer;
  await writer.derive(
    keys.versionPage(release, release.version),
    async () => (await writer.read(deprecationDocument(keys, release, release.version)))?.reason ?? undefined,
    (reason) => renderVersionPage({ module: alone(release, reason), release, host }),
  );
}

/** Until an index lists a version of the module, `first` stands for it, so that no link is ever dead. */
export async function writeModulePage(
  writer: Writer,
  address: ModuleAddress,
  host: Host,
  first?: Release,
): Promise<void> {
  async function source(): Promise<{ module: CatalogModule; latest: Release } | undefined> {
    const module = await catalogEntry(writer, address);
    const version = module && latestVersion(module);
    if (module === undefined || version === undefined)
      return first && { module: alone(first), latest: first };
    return { module, latest: await listedRelease(writer, address, version) };
  }
  await writer.derive(
    writer.keys.modulePage(address),
    source,
    (page) => page && renderModulePage({ ...page, host }),
  );
}

export async function writeIndexPage(writer: Writer): Promise<void> {
  await writer.derive(
    `${writer.keys.site}/index.html`,
    () => writer.read(catalogDocument(writer.keys)),
    (catalog) => catalog && renderIndexPage(catalog),
  );
}
