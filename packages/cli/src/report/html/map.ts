import type { UnitDrift } from "@chant/core";
import { count, plain } from "../style.js";
import { type Graph, layOut, neighboursOf } from "./layout.js";
import { anchorOf, findingsOf, icon } from "./marks.js";
import { html, type Markup } from "./markup.js";

/** Past this many, lines cannot be followed. */
const MOST_DRAWN = 60;
/** Past this many, only the most pressing tiles have a label. */
const MOST_LABELLED = 48;
const LONGEST_LABEL = 26;
const HEIGHT = 46;
const ROW = 62;
const GAP = 52;
const MARGIN = 12;

interface Box {
  readonly unit: UnitDrift;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** Every unit, once: in a drawing of dependencies, or as a tile below it. `units` has the most pressing first. */
export function rootMap(units: readonly UnitDrift[]): Markup {
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  const whole = graphOf(units);
  const neighbours = neighboursOf(whole);
  const linked = units.filter(({ id }) => neighbours.get(id)?.length);
  const drawn =
    linked.length > MOST_DRAWN ? mostPressing(linked, neighbours) : new Set(linked.map(({ id }) => id));
  const graph = graphOf(linked.filter(({ id }) => drawn.has(id)));
  const rest = units.filter(({ id }) => !drawn.has(id));
  const cut = drawn.size < linked.length;
  const labelled = ({ status }: UnitDrift, at: number): boolean =>
    rest.length <= MOST_LABELLED || (status !== "clean" && at < MOST_LABELLED);
  return html`<section aria-labelledby="map-title"><div class="title"><h2 id="map-title">Map</h2>
<p>${drawn.size > 0 && "Arrows lead from a unit to those that depend on it. "}${cut && `Only the most pressing of ${linked.length} linked units are drawn, with some neighbours. `}<span class="scripted" hidden>Arrow keys move between units.</span></p></div>
<div class="panel" id="map">${drawn.size > 0 && html`<div class="drawings">${layOut(graph).map((columns) => drawing(columns, graph, byId))}</div>`}${
    rest.length > 0 &&
    html`<div class="rest">${drawn.size > 0 && html`<h3>${cut ? count(rest.length, "other unit") : "No dependencies"}</h3>`}<div class="tiles">${rest.map((unit, at) => tile(unit, labelled(unit, at)))}</div></div>`
  }</div></section>`;
}

function graphOf(units: readonly UnitDrift[]): Graph {
  const ids = new Set(units.map(({ id }) => id));
  return new Map(
    units.map(({ id, dependsOn = [] }) => [id, dependsOn.filter((need) => need !== id && ids.has(need))]),
  );
}

function mostPressing(linked: readonly UnitDrift[], neighbours: Graph): Set<string> {
  const chosen = new Set<string>();
  // A hub's many neighbours must not crowd out the next unit.
  for (const { id } of linked) {
    if (chosen.size >= MOST_DRAWN / 2) break;
    for (const each of [id, ...(neighbours.get(id) ?? []).slice(0, 5)]) chosen.add(each);
  }
  return chosen;
}

function tile({ id, status }: UnitDrift, labelled: boolean): Markup {
  const name = `${id}: ${status}`;
  return html`<a class="tile ${status}" href="#${anchorOf(id)}" aria-label="${name}" title="${name}">${icon(status)}${labelled && html`<span>${id}</span>`}</a>`;
}

function drawing(columns: readonly string[][], graph: Graph, units: ReadonlyMap<string, UnitDrift>): Markup {
  const rows = Math.max(...columns.map((column) => column.length));
  const boxes = new Map<string, Box>();
  let x = MARGIN;
  for (const column of columns) {
    const width = Math.max(172, 52 + Math.ceil(7.9 * Math.max(...column.map((id) => cells(labelOf(id))))));
    // Boxes keep to whole rows, which leaves a clear lane between any two rows.
    const first = rows > 8 ? 0 : Math.floor((rows - column.length) / 2);
    for (const [row, id] of column.entries()) {
      const unit = units.get(id);
      if (unit) boxes.set(id, { unit, x, y: MARGIN + (first + row) * ROW, width });
    }
    x += width + GAP;
  }
  const edges = [...boxes].flatMap(([id, to]) =>
    (graph.get(id) ?? []).map((need) => {
      const from = boxes.get(need);
      return (
        from &&
        html`<path class="edge" data-ends="#${anchorOf(need)} #${anchorOf(id)}" d="${route(from, to)}"/>`
      );
    }),
  );
  const [width, height] = [x - GAP + MARGIN, rows * ROW - (ROW - HEIGHT) + 2 * MARGIN];
  return html`<svg class="drawing" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="group" aria-label="${count(boxes.size, "linked unit")}">${edges}${[...boxes.values()].map(node)}</svg>`;
}

function route(from: Box, to: Box): string {
  const [x1, y1, x2, y2] = [from.x + from.width, from.y + HEIGHT / 2, to.x, to.y + HEIGHT / 2];
  const bend = (x: number, a: number, b: number): string =>
    `C${x + GAP / 2} ${a} ${x + GAP / 2 - 8} ${b} ${x + GAP - 8} ${b}h7`;
  if (x2 - x1 === GAP) return `M${x1} ${y1}${bend(x1, y1, y2)}`;
  // Longer edges take a lane, so that they never seem to touch a box on the way.
  if (x2 > x1) {
    const lane = y2 + (y1 < y2 ? -ROW : ROW) / 2;
    return `M${x1} ${y1}${bend(x1, y1, lane)}H${x2 - GAP}${bend(x2 - GAP, lane, y2)}`;
  }
  const lane = to.y - 10;
  return `M${x1} ${y1}h8V${lane}H${x2 - 10}V${y2}h9`;
}

function node({ unit, x, y, width }: Box): Markup {
  const found = findingsOf(unit).length;
  const state = `${unit.status}${found > 0 ? ` · ${count(found, "finding")}` : ""}`;
  return html`<a class="node ${unit.status}" href="#${anchorOf(unit.id)}"><title>${unit.id}: ${state}</title><rect x="${x}" y="${y}" width="${width}" height="${HEIGHT}" rx="8"/><use href="#icon-${unit.status}" x="${x + 11}" y="${y + 13}" width="20" height="20"/><text x="${x + 40}" y="${y + 20}">${labelOf(unit.id)}</text> <text class="state" x="${x + 40}" y="${y + 36}">${state}</text></a>`;
}

/** The end of a path tells units apart. */
function labelOf(id: string): string {
  const letters = [...plain(id)];
  return letters.length > LONGEST_LABEL ? `…${letters.slice(1 - LONGEST_LABEL).join("")}` : letters.join("");
}

/** East Asian letters and emoji are about twice as wide. */
function cells(label: string): number {
  return [...label].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 2 : 1), 0);
}
