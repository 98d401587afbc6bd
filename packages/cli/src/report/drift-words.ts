import type { DriftResource, UnitDrift } from "@chant/core";
import type { Tone } from "./style.js";

/** How each status of a unit looks. */
export const STATUS_MARKS: Readonly<
  Record<UnitDrift["status"], { readonly mark: string; readonly tone: Tone }>
> = {
  drifted: { mark: "✗", tone: "red" },
  unread: { mark: "?", tone: "magenta" },
  pending: { mark: "○", tone: "yellow" },
  clean: { mark: "✓", tone: "green" },
};

const ACTIONS: Readonly<Record<NonNullable<DriftResource["action"]>, string>> = {
  create: "creates it",
  update: "updates it",
  replace: "replaces it",
  delete: "destroys it",
  forget: "forgets it",
  import: "imports it",
  move: "moves it",
  read: "reads it",
};

/** What happened to a resource and what an apply would do, in a few words. */
export function resourceVerdict({ status, action, previousAddress }: DriftResource): string {
  const origin = previousAddress === undefined ? "" : ` (was ${previousAddress})`;
  const apply = action ? `; apply ${ACTIONS[action]}${origin}` : origin;
  switch (status) {
    case "changed":
      return `changed outside${apply}`;
    case "deleted":
      return `deleted outside${action === "create" ? "; apply creates it again" : apply}`;
    case "pending":
      return `not applied yet${apply}`;
    case "present":
      return "present in state";
    case "absent":
      return "absent from state";
    case "undeclared":
      return "undeclared, but in state";
  }
}

/** An attribute's path as it would be written in code. */
export function pathText(path: readonly (string | number)[]): string {
  const step = (key: string | number, at: number): string =>
    typeof key === "string" && /^[\p{L}_][\p{L}\d_-]*$/u.test(key)
      ? `${at ? "." : ""}${key}`
      : `[${JSON.stringify(key)}]`;
  return path.map(step).join("") || "value";
}
