import { html } from "hono/html";
import type { CatalogModule } from "../documents.js";
import { badge, type Markup, pageLink, prose } from "./frame.js";

const SHOWN_VERSIONS = 8;

/** Why a version is deprecated. The reason may be empty. */
export function deprecationOf({ deprecated }: CatalogModule, version: string): string | undefined {
  return deprecated && Object.hasOwn(deprecated, version) ? deprecated[version] : undefined;
}

export function isPrerelease(version: string): boolean {
  return /^[^+]*-/.test(version);
}

/** The version to recommend: the newest that is stable and not deprecated, else the nearest to that. */
export function latestVersion(module: CatalogModule): string | undefined {
  const current = (version: string): boolean => deprecationOf(module, version) === undefined;
  const { versions } = module;
  return (
    versions.find((each) => current(each) && !isPrerelease(each)) ?? versions.find(current) ?? versions[0]
  );
}

/** Every version, for a module's page. */
export function versionList(module: CatalogModule, latest: string): Markup {
  const items = module.versions.map((version) => {
    const reason = deprecationOf(module, version);
    return html`<li><a href="${pageLink(version)}">${version}</a>${version === latest && badge("latest", "info")}${
      isPrerelease(version) && badge("pre-release")
    }${reason !== undefined && badge("deprecated", "warn")}${reason && html`<p class="muted">${prose(reason)}</p>`}</li>`;
  });
  const older = items.slice(SHOWN_VERSIONS);
  return html`<ul class="versions">${items.slice(0, SHOWN_VERSIONS)}</ul>${
    older.length > 0 &&
    html`<details><summary>${older.length} older</summary><ul class="versions">${older}</ul></details>`
  }`;
}
