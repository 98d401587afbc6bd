import { count } from "../markdown/words.js";
import { actionText, looksTainted } from "./cover-entry.js";
import type { ShapeEntry } from "./shape.js";

/** The entries of one plan at one address. */
export interface AtAddress {
  readonly live: ShapeEntry[];
  readonly deposed: ShapeEntry[];
}

/** Why the deposed objects at an address are not those approved. Keys are arbitrary, so they are counted. */
export function* deposedReasons(
  approved: AtAddress,
  fresh: AtAddress,
  remainder: boolean,
): Generator<string> {
  const counts = new Map<string, { entry: ShapeEntry; approved: number; fresh: number }>();
  const tally = (entry: ShapeEntry, side: "approved" | "fresh"): void => {
    const key = JSON.stringify([entry.action, entry.type]);
    const found = counts.get(key) ?? { entry, approved: 0, fresh: 0 };
    found[side] += 1;
    counts.set(key, found);
  };
  for (const entry of approved.deposed) tally(entry, "approved");
  for (const entry of fresh.deposed) tally(entry, "fresh");

  // A replacement that creates first leaves the old object deposed, but only once it has started.
  const [[planned], [left]] = [approved.live, fresh.live];
  const started = !left || left.action === "create" || looksTainted(left);
  if (remainder && started && planned?.action === "replace" && planned.order === "create-first") {
    tally({ ...planned, action: "delete" }, "approved");
  }

  for (const { entry, approved: allowed, fresh: found } of counts.values()) {
    if (found === allowed || (found < allowed && remainder)) continue;
    const objects = `${count(found, "deposed object")}${entry.type ? ` of type ${entry.type}` : ""}`;
    yield `${objects} would be ${actionText(entry.action)}, and the approval is for ${allowed}`;
  }
  const origins = new Set([...approved.live, ...approved.deposed].map((entry) => entry.movedFrom));
  for (const { movedFrom, imported } of fresh.deposed) {
    if (imported) yield "a deposed object would be imported, which was not approved";
    if (movedFrom !== undefined && !origins.has(movedFrom)) {
      yield `a deposed object would be moved from ${movedFrom}, which was not approved`;
    }
  }
}
