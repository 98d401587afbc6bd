import { createHash } from "node:crypto";
import * as z from "zod";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { isChantError } from "../diagnostics/error.js";
import { PARTIAL_NOTE } from "../drift/read-unit.js";
import type { UnitDrift } from "../drift/records.js";
import type { Board, Issue } from "../forge/board.js";
import type { Forge } from "../forge/forge.js";
import { COMMENT_LENGTH, code } from "../markdown/markdown.js";
import { count } from "../markdown/words.js";
import { markerOf, readMarker } from "./marker.js";

export interface IssueOptions {
  readonly project: string;
  /** The most issues to open in this run. */
  readonly maxNew: number;
  /** The body of a drifted unit's issue, as Markdown. */
  render(unit: UnitDrift, maxLength: number): string;
}

/** One thing that was done. */
export interface IssueAction {
  readonly action: "opened" | "updated" | "reopened" | "closed" | "closed as a duplicate";
  readonly unit: string;
  readonly url: string;
}

const markerSchema = z.object({ project: z.string(), unit: z.string(), hash: z.string() });
type Filed = Issue & z.infer<typeof markerSchema>;

/** One issue that refuses must not hold up the rest, but a forge that refuses all is not asked for each. */
const MAX_FAILURES = 3;

/** Keeps one issue for each drifted unit. The cap spares the units that come first. */
export async function syncIssues(
  forge: Board & Pick<Forge, "maxBodyLength">,
  units: readonly UnitDrift[],
  { project, maxNew, render }: IssueOptions,
): Promise<{ actions: IssueAction[]; diagnostics: Diagnostic[] }> {
  const actions: IssueAction[] = [];
  const diagnostics: Diagnostic[] = [];
  const opened: Filed[] = [];
  let [failures, waiting] = [0, 0];

  const attempt = async (work: () => Promise<void>): Promise<void> => {
    if (failures >= MAX_FAILURES) return;
    try {
      await work();
    } catch (error) {
      if (!isChantError(error)) throw error;
      diagnostics.push(...error.diagnostics);
      const ofOneIssue = /^forge-(?:failed|not-found|forbidden)$/.test(error.diagnostics[0]?.code ?? "");
      failures += ofOneIssue ? 1 : MAX_FAILURES;
    }
  };
  const close = async ({ number, unit, url }: Filed, action: IssueAction["action"], note: string) => {
    await forge.changeIssue(number, { open: false });
    actions.push({ action, unit, url });
    await forge.noteOnIssue(number, note);
  };
  /** Closes all but the oldest open issue of a unit, and gives that one, or else the oldest. */
  const tidy = async (issues: readonly Filed[]): Promise<Filed | undefined> => {
    const [kept, ...duplicates] = issues.filter(({ open }) => open);
    for (const each of duplicates)
      await close(each, "closed as a duplicate", `Duplicate of #${kept?.number}.`);
    return kept ?? issues[0];
  };

  const sync = async (unit: UnitDrift, issues: readonly Filed[]): Promise<void> => {
    const issue = await tidy(issues);
    const whole = unit.read === "plan" && !unit.notes.includes(PARTIAL_NOTE);
    if (unit.status === "clean") {
      if (whole && issue?.open) await close(issue, "closed", `${code(unit.id)} is clean again.`);
      return;
    }
    // A narrower look must not replace what a whole one found.
    if (issue?.open && !whole) return;
    const frame = markerOf("drift", { project, unit: unit.id }).length + 100;
    const text = render(unit, Math.min(forge.maxBodyLength, COMMENT_LENGTH) - frame);
    // A hash, since forges tidy white space and people edit bodies.
    const marker = { project, unit: unit.id, hash: createHash("sha256").update(text).digest("hex") };
    const body = `${markerOf("drift", marker)}\n\n${text}`;
    if (issue) {
      if (issue.open && issue.hash === marker.hash) return;
      await forge.changeIssue(issue.number, { body, ...(!issue.open && { open: true }) });
      actions.push({ action: issue.open ? "updated" : "reopened", unit: unit.id, url: issue.url });
      if (!issue.open) await forge.noteOnIssue(issue.number, `${code(unit.id)} has drifted again.`);
    } else if (opened.length < maxNew) {
      const title = `Drift in ${code(unit.id)}${project ? ` of ${code(project)}` : ""}`;
      const made = await forge.openIssue(title, body);
      opened.push({ ...made, ...marker });
      actions.push({ action: "opened", unit: unit.id, url: made.url });
    } else waiting++;
  };

  await attempt(async () => {
    const known = await issuesByUnit(forge, project);
    for (const unit of units.filter(({ status }) => status === "drifted" || status === "clean")) {
      await attempt(() => sync(unit, known.get(unit.id) ?? []));
    }
  });
  if (opened.length > 0) {
    // Another run may have opened the same ones meanwhile.
    await attempt(async () => {
      const now = await issuesByUnit(forge, project);
      for (const { unit } of opened) await tidy(now.get(unit) ?? []);
    });
  }
  if (failures >= MAX_FAILURES) {
    const message = "chant gave up on the forge, so issues may be missing or out of date.";
    diagnostics.push({ code: "issues-incomplete", severity: "error", message });
  }
  if (waiting > 0) {
    diagnostics.push({
      code: "issues-capped",
      severity: "warning",
      message: `No issue was opened for ${count(waiting, "drifted unit")}, since a run opens at most ${maxNew}.`,
      hint: "The next run opens more. --max-new-issues raises the cap.",
    });
  }
  return { actions, diagnostics };
}

async function issuesByUnit(board: Board, project: string): Promise<Map<string, Filed[]>> {
  const byUnit = new Map<string, Filed[]>();
  for (const issue of await board.ownIssues()) {
    const marker = readMarker("drift", issue.body, markerSchema);
    if (marker?.project !== project) continue;
    byUnit.set(marker.unit, [...(byUnit.get(marker.unit) ?? []), { ...issue, ...marker }]);
  }
  return byUnit;
}
