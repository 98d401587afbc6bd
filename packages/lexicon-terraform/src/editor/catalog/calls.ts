import { parseRegistrySource } from "@chant/registry/address";
import { newestMatching, parseConstraint, parseVersion, type Version } from "@chant/registry/version";
import { derived } from "../../schema/core/memo.js";
import type { FileView, PublishedModule } from "../view.js";
import { addressOf, type ListedModule } from "./documents.js";
import { schemaOfInterface } from "./schema.js";
import { catalogsOf } from "./service.js";

/** A call whose source is in a catalog. */
interface ListedCall {
  readonly host: string;
  readonly module: ListedModule;
  /** It calls a folder inside the package, of which the catalog says nothing. */
  readonly inner: boolean;
  /** What a fresh init would install. Undefined when nothing fits, or the constraint is not plain text. */
  readonly version: string | undefined;
}

export function listedCall(view: FileView, name: string): ListedCall | undefined {
  const attributes = view.module.calls.get(name)?.body.attributes;
  const written = attributes?.get("source");
  if (written?.node.value.kind !== "string") return undefined;
  const text = written.node.value.value;
  const source = parseRegistrySource(text);
  if (!source.ok || source.value.host === undefined) return undefined;
  const { host, subdir } = source.value;
  const catalogs = view.session.keep(catalogsOf);
  catalogs.hosts.notice(host, text, written.file.path);
  const catalog = catalogs.catalog(host, view.engine);
  if (!catalog) return undefined;
  const byAddress = derived(
    view,
    catalog,
    listedCall,
    () => new Map(catalog.modules.map((each) => [addressOf(each), each])),
  );
  const module = byAddress.get(addressOf(source.value));
  if (!module) return undefined;

  const wanted = attributes?.get("version")?.node.value;
  const constraint = wanted?.kind === "string" ? parseConstraint(wanted.value) : undefined;
  const versions = versionsOf(view, module);
  const picked =
    wanted && !constraint?.ok
      ? undefined
      : newestMatching(versions.keys(), constraint?.ok ? constraint.value : undefined, view.engine);
  return { host, module, inner: subdir !== undefined, version: picked && versions.get(picked) };
}

/** A module's valid versions, each with its text. */
export function versionsOf(view: FileView, module: ListedModule): ReadonlyMap<Version, string> {
  const parse = (text: string): [Version, string][] => {
    const parsed = parseVersion(text);
    return parsed.ok ? [[parsed.value, text]] : [];
  };
  return derived(view, module, versionsOf, () => new Map(module.versions.flatMap(parse)));
}

/** The inputs and outputs of the version that a call would install. */
export function publishedModule(view: FileView, name: string): PublishedModule | undefined {
  const call = listedCall(view, name);
  if (call?.version === undefined || call.inner) return undefined;
  const kept = view.session.keep(catalogsOf).release(call.host, view.engine, call.module, call.version);
  return kept && derived(view, kept, publishedModule, () => schemaOfInterface(kept));
}
