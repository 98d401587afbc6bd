import { createHash } from "node:crypto";
import type { DriftReport } from "@chant/core";
import { worstUnitsFirst } from "../drift-words.js";
import { rootMap } from "./map.js";
import { symbols } from "./marks.js";
import { html, Markup } from "./markup.js";
import { enhance } from "./script.js";
import { STYLES } from "./styles.js";
import { filters, headline, overview } from "./summary.js";
import { unitCard } from "./unit.js";

/** A drift report as one page that makes no request. The same report always gives the same bytes. */
export function renderHtml(report: DriftReport): string {
  const units = worstUnitsFirst(report.units);
  const known = new Set(units.map(({ id }) => id));
  const script = `(${enhance.toString()})(window)`;
  const policy = `default-src 'none'; style-src ${hashOf(STYLES)}; script-src ${hashOf(script)}; img-src data:; base-uri 'none'; form-action 'none'`;
  const any = units.length > 0;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${headline(report)} · chant</title>
<link rel="icon" href="data:,">
<style>${new Markup(STYLES)}</style></head>
<body>${symbols()}<header>${any && html`<a class="skip" href="#units">Skip to the units</a>`}<p class="brand"><b>chant</b> Drift report</p></header>
<main>${overview(report)}
${
  any &&
  html`${rootMap(units)}
<section id="units" tabindex="-1" aria-labelledby="units-title"><div class="title"><h2 id="units-title">Units</h2><p id="shown" role="status"></p></div>${filters(report)}
${units.map((unit) => unitCard(unit, known))}<p class="panel" id="nothing" hidden>No unit matches. <button type="button" id="clear">Clear the filters</button></p></section>`
}<p class="spoken" id="announce" role="status"></p></main>
<footer>Recorded is what was last stored, live is what is there now, and desired is what an apply would make it. Run commands from the project's folder.</footer>
<script>${new Markup(script)}</script></body></html>
`.source;
}

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}
