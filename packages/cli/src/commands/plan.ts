import { readFile, rm } from "node:fs/promises";
import { extname } from "node:path";
import {
  affectedUnits,
  ChantError,
  type Diagnostic,
  isChantError,
  listUnits,
  openProject,
  type ProjectOptions,
  planRound,
  type UnitList,
} from "@chant/core";
import type { UnitFlags } from "../flags.js";
import { checkOutputs, type Output, writeOutput } from "../report/output-files.js";
import { renderPlanMarkdown, renderPlanText } from "../report/plan-summary.js";
import { roundProgress } from "../report/round-progress.js";
import type { Session } from "../session.js";
import { takeApprovalKey } from "./approval-key.js";

interface PlanFlags extends UnitFlags {
  readonly base?: string;
  readonly out: string;
  readonly summary?: string;
  readonly concurrency?: number;
  readonly timeout?: number;
}

export async function run(session: Session, flags: PlanFlags): Promise<number> {
  const { key, options } = takeApprovalKey(session);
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
  await requireReplaceable("--out", out, (text) => text.includes('"digest"') && text.includes('"salt"'));
  if (summary)
    await requireReplaceable("--summary", summary, () =>
      /^(\.md|\.markdown|\.txt)?$/i.test(extname(summary.path)),
    );
  // However this run ends, a crash included, an older file must not pass for its result.
  for (const old of [out, summary]) if (old && !old.inPlace) await rm(old.path, { force: true });

  const project = await openProject(options);
  const { removed, ...list } =
    flags.base === undefined
      ? { ...listUnits(project, flags.unit), removed: [] }
      : await affectedList(options, flags.base, flags.unit);
  const { approval, diagnostics } = await planRound(project, list, {
    removed,
    key,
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

  // The JSON is the approval and nothing more, so that its digest holds.
  session.result(approval, () =>
    session.format === "markdown" ? [markdown()] : renderPlanText(approval, session.style),
  );
  session.warn(problem ? [...diagnostics, problem] : diagnostics);
  return problem ? 1 : 0;
}

async function outputFor(session: Session, flag: string, name: string): Promise<Output> {
  try {
    const [output] = name === "" ? [] : await checkOutputs(session.cwd, [`text=${name}`]);
    if (output) return output;
  } catch (error) {
    if (!isChantError(error)) throw error;
    throw new ChantError(
      ...error.diagnostics.map((each) => ({ ...each, message: each.message.replace("--output", flag) })),
    );
  }
  throw new ChantError({
    code: "invalid-output",
    message: `${flag} names no file.`,
    hint: "Give it a path.",
  });
}

/** The older file is removed before the plan, so a slip such as `--out main.tf` would plan to destroy. */
async function requireReplaceable(
  flag: string,
  output: Output,
  isOurs: (text: string) => boolean,
): Promise<void> {
  const text = output.inPlace ? "" : await readFile(output.path, "utf8").catch(() => "");
  if (text.trim() === "" || isOurs(text)) return;
  throw new ChantError({
    code: "invalid-output",
    message: `${flag} names a file that holds something else, and it would be replaced.`,
    hint: "Name another file, or remove that one first.",
  });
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
