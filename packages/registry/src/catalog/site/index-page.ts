import { count } from "@chant/core/internal";
import { html } from "hono/html";
import type { Catalog, CatalogModule } from "../documents.js";
import { badge, type Markup, pageLink, renderFrame } from "./frame.js";
import { deprecationOf, latestVersion } from "./versions.js";

/** The list of modules. Every publish rewrites it, so a row is small and search reads the rows themselves. */
export function renderIndexPage({ host, modules }: Catalog): string {
  const body =
    modules.length === 0
      ? html`<h1>Modules</h1><p class="empty">No modules yet. Publish one with <code>chant registry publish</code>.</p>`
      : html`<h1>Modules</h1>
<div class="search" role="search" hidden><input id="search" type="search" aria-label="Search modules" placeholder="Search by name or summary" autocomplete="off" spellcheck="false" aria-keyshortcuts="/"><kbd aria-hidden="true">/</kbd></div>
<p id="count" class="muted" role="status">${count(modules.length, "module")}</p>
<ul id="modules">${modules.map(row)}</ul>
<p id="no-match" class="empty" hidden>No module matches. Try fewer words.</p>`;
  return renderFrame({ title: host ? `Modules · ${host}` : "Modules", top: "", host, body });
}

function row(module: CatalogModule): Markup {
  const { namespace, name, system, summary } = module;
  const latest = latestVersion(module) ?? "";
  const deprecated = deprecationOf(module, latest) !== undefined && badge("deprecated", "warn");
  return html`<li><a href="${pageLink("modules", namespace, name, system)}">${namespace}/<b>${name}</b>/${system}</a> <span>${latest}${deprecated}</span> <p>${summary}</p></li>
`;
}
