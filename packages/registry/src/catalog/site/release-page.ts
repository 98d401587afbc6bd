import { html } from "hono/html";
import type { CatalogModule, Release } from "../documents.js";
import { addressText } from "../documents.js";
import { badge, type Markup, prose, renderFrame } from "./frame.js";
import { sectionsOf } from "./sections.js";
import { deprecationOf, isPrerelease, versionList } from "./versions.js";

interface PageOptions {
  readonly module: CatalogModule;
  /** Without one, the snippet names the host that serves the page. */
  readonly host?: string | undefined;
}

/** A module's versions, with the docs of the one that `latestVersion` names. */
export function renderModulePage({
  module,
  latest,
  host,
}: PageOptions & { readonly latest: Release }): string {
  const versions = versionList(module, latest.version);
  return renderPage({ module, host, release: latest, title: addressText(module), moduleTop: "", versions });
}

/** One version's docs. Later versions do not rewrite it, so it says nothing about them. */
export function renderVersionPage({
  module,
  release,
  host,
}: PageOptions & { readonly release: Release }): string {
  const title = `${addressText(module)} ${release.version}`;
  const versions = html`<p><a href="../index.html">Latest and all versions</a></p>`;
  return renderPage({ module, host, release, title, moduleTop: "../", versions });
}

interface ReleasePage extends PageOptions {
  readonly release: Release;
  readonly title: string;
  /** The way from the page up to the module's folder. */
  readonly moduleTop: string;
  readonly versions: Markup;
}

function renderPage({ module, host, release, title, moduleTop, versions }: ReleasePage): string {
  const { namespace, name, system, version, description } = release;
  const sections = sectionsOf(release, host, moduleTop);
  const reason = deprecationOf(module, version);
  const banner =
    reason !== undefined &&
    html`<p class="banner" role="note"><strong>Version ${version} is deprecated.</strong> ${prose(reason)} <a href="${moduleTop}index.html#versions">See all versions</a></p>`;
  const body = html`<div class="title"><h1><span>${namespace}/</span>${name}<span>/${system}</span></h1>${badge(version, "info")}${
    isPrerelease(version) && badge("pre-release")
  }</div>
${description.summary && html`<p class="lead">${prose(description.summary)}</p>`}
${banner}
<div class="columns">
<div class="side">
<nav aria-label="On this page"><ul>${sections.map(
    ({ id, title, count }) =>
      html`<li><a href="#${id}">${title} <span class="muted">${count}</span></a></li>`,
  )}</ul></nav>
<section id="versions"><h2>Versions</h2>${versions}</section>
<section id="release"><h2>Release</h2>${facts(release)}</section>
</div>
<div class="docs">
${sections.map(({ id, title, body }) => html`<section id="${id}"><h2>${title}</h2>${body}</section>\n`)}
</div>
</div>`;
  return renderFrame({ title, top: `${moduleTop}../../../../`, host, body });
}

function facts({ publishedAt, dir, size, sha256 }: Release): Markup {
  return html`<dl><dt>Published</dt><dd><time datetime="${publishedAt}">${publishedAt.slice(0, 10)}</time></dd><dt>Folder</dt><dd><code>${dir || "."}</code></dd><dt>Archive</dt><dd>${sizeText(size)}</dd><dt>SHA-256</dt><dd><code class="checksum">${sha256}</code></dd></dl>`;
}

function sizeText(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
