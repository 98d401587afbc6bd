import { rm } from "node:fs/promises";
import { extname } from "node:path";
import {
  affectedUnits,
  ChantError,
  type Diagnostic,
  listUnits,
  openProject,
  type ProjectOptions,
  planRound,
  type UnitList,
} from "@chant/core";
import type { UnitFlags } from "../flags.js";
import type { CommentFlags } from "../forge-flags.js";
import { writeOutput } from "../report/output-files.js";
import { planSection } from "../report/plan-comment.js";
import { renderPlanMarkdown, renderPlanText } from "../report/plan-summary.js";
import { roundProgress } from "../report/round-progress.js";
import type { Session } from "../session.js";
import { type Show, withComment } from "./commenting.js";
import { looksLikeApproval, outputFor, requireReplaceable } from "./plan-files.js";

interface PlanFlags extends UnitFlags, CommentFlags {
  readonly base?: string;
  readonly out: string;
  readonly summary?: string;
  readonly concurrency?: number;
  readonly timeout?: number;
}

export function run(session: Session, flags: PlanFlags): Promise<number> {
  return withComment(session, flags, "plan", (show) => plan(session, flags, show));
}

async function plan(session: Session, flags: PlanFlags, show: Show): Promise<number> {
  const out = await outputFor(session, "--out", flags.out);
  const summary =
    flags.summary === undefined ? undefined : await outputFor(session, "--summary", flags.summary);
  if (summary?.path === out.path) {
    throw new ChantError({
      code: "invalid-output",
      message: "--out and --summary name the same file.",
      hint: "Give each a file of its own.",
    });
  }
  await requireReplaceable("--out", out, looksLikeApproval);
  if (summary)
    await requireReplaceable("--summary", summary, () =>
      /^(\.md|\.markdown|\.txt)?$/i.test(extname(summary.path)),
    );
  // However this run ends, a crash included, an older file must not pass for its result.
  for (const old of [out, summary]) if (old && !old.inPlace) await rm(old.path, { force: true });

  const project = await openProject(session.projectOptions);
  const { removed, ...list } =
    flags.base === undefined
      ? { ...listUnits(project, flags.unit), removed: [] }
      : await affectedList(session.projectOptions, flags.base, flags.unit);
  const { approval, diagnostics } = await planRound(project, list, {
    removed,
    key: session.secrets.CHANT_APPROVAL_KEY,
    allowEmpty: flags.base !== undefined,
    concurrency: flags.concurrency,
    timeoutSeconds: flags.timeout,
    signal: session.interrupts(),
    onEvent: roundProgress(process.stderr),
  });

  const markdown = (): string => renderPlanMarkdown(approval).trimEnd();
  const failed = approval.units.filter((unit) => unit.status === "failed").length;
  // The approval is written last, so that it exists only if all else went well.
  let problem = summary && (await writeOutput(summary, `${markdown()}\n`));
  if (failed > 0 && problem) session.warn([problem]);
  if (failed > 0) problem = roundFailed(failed, approval.units.length, flags.out);
  problem ??= await writeOutput(out, `${JSON.stringify(approval, null, 2)}\n`);
  // The digest of an approval that could not be written must not be shown.
  if (failed > 0 || !problem) show(planSection(approval));

  // The JSON is the approval and nothing more, so that its digest holds.
  session.result(approval, () =>
    session.format === "markdown" ? [markdown()] : renderPlanText(approval, session.style),
  );
  session.warn(problem ? [...diagnostics, problem] : diagnostics);
  return problem ? 1 : 0;
}

async function affectedList(
  options: ProjectOptions,
  base: string,
  globs: readonly string[] | undefined,
): Promise<UnitList & { readonly removed: readonly string[] }> {
  const { units, diagnostics } = await affectedUnits(options, { base, dependents: true, units: globs });
  return {
    units: units.filter((unit) => unit.status !== "removed"),
    removed: units.filter((unit) => unit.status === "removed").map(({ id }) => id),
    diagnostics,
  };
}

function roundFailed(failed: number, total: number, file: string): Diagnostic {
  return {
    code: "plan-failed",
    severity: "error",
    message: `${failed} of ${total} ${total === 1 ? "unit" : "units"} could not be planned, so there is no approval in ${file}.`,
    hint: "Fix what the summary shows, and plan again. Any older file of that name was removed.",
  };
}
