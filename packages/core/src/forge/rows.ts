// What the answers of every forge need.
import * as z from "zod";
import type { PullRequest } from "./forge.js";

/** A time, turned into UTC, since a server of one's own may give it in its zone. */
export const time = z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString());

/** A shifting page repeats a row. */
export function oldestFirst<T>(rows: readonly T[], idOf: (row: T) => number): T[] {
  return [...new Map(rows.map((row) => [idOf(row), row])).values()].sort((a, b) => idOf(a) - idOf(b));
}

/** Each pull request once, the newest first. */
export function newestFirst(pulls: readonly PullRequest[]): PullRequest[] {
  return oldestFirst(pulls, (pull) => pull.number).reverse();
}
