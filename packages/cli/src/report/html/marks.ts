import { createHash } from "node:crypto";
import type { DriftResource, UnitDrift } from "@chant/core";
import { STATUS_ORDER } from "../drift-words.js";
import { html, type Markup } from "./markup.js";

type Status = UnitDrift["status"];

/** Each status has a shape and a mark, so that colour is never the only sign. */
const SHAPES: Readonly<Record<Status, readonly [shape: string, mark: string]>> = {
  drifted: ["M6 1h8l5 5v8l-5 5H6l-5-5V6z", "M7 7l6 6M13 7l-6 6"],
  unread: [
    "M4 1.5h12l2.5 2.5v12L16 18.5H4L1.5 16V4z",
    "M7.6 7.6a2.4 2.4 0 1 1 3.4 2.2q-1 .5-1 1.4M10 14.4v.1",
  ],
  pending: ["M10 0l10 10-10 10L0 10z", "M10 6v4.3l2.6 1.5"],
  clean: ["M10 1a9 9 0 1 0 0 18 9 9 0 0 0 0-18z", "M6 10.3l2.8 2.7L14 7.5"],
};

/** The drawings that `icon` and the map refer to. */
export function symbols(): Markup {
  return html`<svg class="symbols" aria-hidden="true"><defs>${STATUS_ORDER.map(
    (status) =>
      html`<symbol id="icon-${status}" viewBox="0 0 20 20"><path fill="currentColor" d="${SHAPES[status][0]}"/><path class="mark" d="${SHAPES[status][1]}"/></symbol>`,
  )}<marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0l8 4-8 4z"/></marker></defs></svg>`;
}

export function icon(status: Status): Markup {
  return html`<svg class="icon ${status}" aria-hidden="true"><use href="#icon-${status}"/></svg>`;
}

/** A fragment that is the same in every report, so that links to a unit keep working. */
export function anchorOf(id: string): string {
  return `unit-${createHash("sha256").update(id).digest("hex").slice(0, 12)}`;
}

/** Resources that are only listed as present are not findings. */
export function findingsOf(unit: UnitDrift): DriftResource[] {
  return unit.resources.filter((resource) => resource.status !== "present");
}
