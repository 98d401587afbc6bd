import { type Affected, type AffectedUnit, hasErrors } from "@chant/core";
import { count, plain, type Style, type Tone } from "./style.js";

const MARKS: Readonly<Record<AffectedUnit["status"], { mark: string; tone: Tone }>> = {
  changed: { mark: "~", tone: "yellow" },
  added: { mark: "+", tone: "green" },
  removed: { mark: "-", tone: "red" },
  dependent: { mark: ">", tone: "cyan" },
};

const MOST_REASONS = 5;

export function renderAffected(affected: Affected, style: Style): string[] {
  const lines = affected.units.flatMap((unit) => unitLines(unit, style));
  return [...lines, ...(lines.length > 0 ? [""] : []), summary(affected)];
}

function unitLines({ id, dir, status, signalOnly, reasons }: AffectedUnit, { paint }: Style): string[] {
  const { mark, tone } = MARKS[status];
  const facts = [dir !== id && `in ${dir}`, signalOnly && "signal only"].filter(Boolean).join("; ");
  const lines = [`${paint(tone, mark)} ${paint("bold", id)}  ${paint(tone, status)}`];
  if (facts) lines[0] += `  ${paint("dim", facts)}`;
  for (const { chain, message } of reasons.slice(0, MOST_REASONS)) {
    lines.push(
      chain.length > 1
        ? `    ${plain(chain.join(" -> "))}  ${paint("dim", message)}`
        : `    ${plain(message)}`,
    );
  }
  const more = reasons.length - MOST_REASONS;
  if (more > 0) lines.push(paint("dim", `    … and ${count(more, "more reason")}; --json lists them.`));
  return lines;
}

function summary({ units, mergeBase, diagnostics }: Affected): string {
  const since = `since ${mergeBase.slice(0, 10)}`;
  const counts = Object.keys(MARKS)
    .map((status) => ({ status, amount: units.filter((unit) => unit.status === status).length }))
    .filter(({ amount }) => amount > 0)
    .map(({ status, amount }) => `${amount} ${status}`);
  const found = `${count(units.length, "unit")} affected ${since}: ${counts.join(", ")}.`;
  if (!hasErrors(diagnostics)) return units.length > 0 ? found : `Nothing is affected ${since}.`;
  return `${units.length > 0 ? `${found} ` : ""}The answer is incomplete: affected units may be missing.`;
}
