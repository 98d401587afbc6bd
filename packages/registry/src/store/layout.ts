import type { ModuleAddress } from "../catalog/documents.js";

/** Engines look for it at the top of a host, so it is never under the key prefix. */
export const DISCOVERY_KEY = ".well-known/terraform.json";

/** Every archive has this name, so that one constant header can point to all of them. */
export const ARCHIVE_NAME = "module.tar.gz";

/** The keys of a store's objects. */
export interface Layout {
  /** The folder of the module protocol, with no slash at its end. */
  readonly modules: string;
  readonly catalog: string;
  /** The folder of the site, which holds the catalog too. */
  readonly site: string;
  versions(module: ModuleAddress): string;
  download(module: ModuleAddress, version: string): string;
  archive(module: ModuleAddress, version: string): string;
  release(module: ModuleAddress, version: string): string;
  deprecation(module: ModuleAddress, version: string): string;
  /** Holds the one spelling of an address, or of a version. Other spellings have the same key. */
  claim(module: ModuleAddress, version?: string): string;
  modulePage(module: ModuleAddress): string;
  versionPage(module: ModuleAddress, version: string): string;
}

/** Lays a store out under a key prefix, which has no slash at either end and may be empty. */
export function layout(prefix = ""): Layout {
  const top = prefix === "" ? "" : `${prefix}/`;
  const modules = `${top}v1/modules`;
  const site = `${top}catalog`;
  const path = ({ namespace, name, system }: ModuleAddress): string => `${namespace}/${name}/${system}`;
  return {
    modules,
    site,
    catalog: `${site}/index.json`,
    versions: (module) => `${modules}/${path(module)}/versions`,
    download: (module, version) => `${modules}/${path(module)}/${version}/download`,
    archive: (module, version) => `${modules}/${path(module)}/${version}/${ARCHIVE_NAME}`,
    release: (module, version) => `${modules}/${path(module)}/${version}/release.json`,
    deprecation: (module, version) => `${modules}/${path(module)}/${version}/deprecation.json`,
    claim: (module, version = "address") =>
      `${top}v1/claims/${`${path(module)}/${version.replace(/\+.*/, "")}`.toLowerCase()}.json`,
    modulePage: (module) => `${site}/modules/${path(module)}/index.html`,
    versionPage: (module, version) => `${site}/modules/${path(module)}/${version}/index.html`,
  };
}

const TYPES: readonly (readonly [string, string])[] = [
  [".tar.gz", "application/gzip"],
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
];

/** The content type of an object. What has no other extension is JSON. */
export function contentTypeOf(key: string): string {
  return TYPES.find(([ending]) => key.endsWith(ending))?.[1] ?? "application/json";
}
