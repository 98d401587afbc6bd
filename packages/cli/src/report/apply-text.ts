import type { ApplyReport } from "@chant/core";
import { count, placeText, type Style, type Tone, wrap } from "./style.js";

type Unit = ApplyReport["units"][number];

const LOOKS: Readonly<Record<Unit["status"], { readonly label: string; readonly tone: Tone }>> = {
  applied: { label: "applied", tone: "green" },
  unchanged: { label: "unchanged", tone: "dim" },
  "not-covered": { label: "not covered", tone: "red" },
  "needs-approval": { label: "needs approval", tone: "yellow" },
  failed: { label: "failed", tone: "red" },
  skipped: { label: "skipped", tone: "yellow" },
};

const DONE = new Map([
  ["create", "created"],
  ["update", "updated"],
  ["replace", "replaced"],
  ["delete", "destroyed"],
  ["forget", "forgotten"],
  ["import", "imported"],
  ["move", "moved"],
]);

/** What each unit did, in the order of the approval. */
export function renderApply({ units }: ApplyReport, style: Style): string[] {
  if (units.length === 0) return ["The approval holds no units, so there is nothing to apply."];
  const totals = Object.entries(LOOKS).flatMap(([status, { label }]) => {
    const amount = units.filter((unit) => unit.status === status).length;
    return amount > 0 ? `${amount} ${amount > 1 ? label.replace("needs", "need") : label}` : [];
  });
  const any = (status: Unit["status"]): boolean => units.some((unit) => unit.status === status);
  return [
    ...units.flatMap((unit) => unitLines(unit, style)),
    "",
    style.paint("bold", `${count(units.length, "unit")}: ${totals.join(", ")}.`),
    ...(any("not-covered") ? ['What is not covered needs a new approval, from "chant lifecycle plan".'] : []),
    ...(any("failed") ? ["Once the failure is fixed, run this again to finish the rest."] : []),
  ];
}

/** A unit's result that the forge took. */
export interface PostedCheck {
  readonly commit: string;
  readonly name: string;
  readonly state: string;
}

/** Which checks a round posted, and on which commit. */
export function renderPosted(checks: readonly PostedCheck[], style: Style): string[] {
  const [first] = checks;
  if (!first) return ["", "No result was posted as a check."];
  return [
    "",
    `Posted ${count(checks.length, "check")} on commit ${first.commit}:`,
    ...checks.map(({ name, state }) => `  ${style.paint("bold", name)}: ${state}`),
  ];
}

function unitLines({ id, status, reasons, error, changes }: Unit, style: Style): string[] {
  const { label, tone } = LOOKS[status];
  const did = Object.entries(changes ?? {}).map(
    ([action, amount]) => `${amount} ${DONE.get(action) ?? action}`,
  );
  const detail = changes ? ` (${did.join(", ") || "outputs only"})` : "";
  const more = error ? [placeText(error), error.hint ? `Fix: ${error.hint}` : ""].filter(Boolean) : [];
  // The heading names the unit already.
  const why = reasons.map((text) => (text.startsWith(`${id}: `) ? text.slice(id.length + 2) : text));
  return [
    `${style.paint("bold", id)}: ${style.paint(tone, label)}${detail}`,
    ...[...why, ...more].flatMap((text) => wrap(text, "  ", style.columns)),
  ];
}
