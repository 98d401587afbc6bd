import {
  type ApplyRoundOptions,
  type Approval,
  affectedUnits,
  applyExitCode,
  applyRound,
  ChantError,
  isChantError,
  openProject,
  planRound,
  readApproval,
} from "@chant/core";
import { applyWithChecks, type CheckOptions } from "@chant/core/internal";
import { type ForgeFlags, forgeChoice } from "../forge-flags.js";
import { type PostedCheck, renderApply, renderPosted } from "../report/apply-text.js";
import { roundProgress } from "../report/round-progress.js";
import { type Session, say } from "../session.js";
import { readInput } from "./input-file.js";
import { refuseForgeFlags } from "./notifier.js";

interface ApplyFlags extends ForgeFlags {
  readonly approved?: string;
  readonly base?: string;
  readonly digest?: string;
  readonly timeout?: number;
  readonly postChecks?: boolean;
  readonly appliedCheck?: string;
  readonly commit?: string;
}

export async function run(session: Session, flags: ApplyFlags): Promise<number> {
  const checks = checkOptions(flags);
  let given: Approval | undefined;
  try {
    given = await approvalIn(session, flags);
  } catch (error) {
    if (!isChantError(error) || error.diagnostics[0]?.code !== "approval-digest-mismatch") throw error;
    session.result({ diagnostics: error.diagnostics }, () => []);
    return 2;
  }
  const project = await openProject(session.projectOptions);
  const { base } = flags;
  const affected =
    base === undefined ? undefined : await affectedUnits(session.projectOptions, { base, dependents: true });
  const key = session.secrets.CHANT_APPROVAL_KEY;
  // A round of no units plans nothing, and gives the approval that allows nothing.
  const approval =
    given ?? (await planRound(project, { units: [], diagnostics: [] }, { key, allowEmpty: true })).approval;
  const signal = session.interrupts();
  const stop = new AbortController();
  signal.addEventListener("abort", () => {
    say([
      "Interrupted. Nothing new will start. Waiting for the unit that is running; Ctrl-C again interrupts it.",
    ]);
    process.once("SIGINT", () => stop.abort());
  });
  const how: ApplyRoundOptions = {
    key,
    affected,
    timeoutSeconds: flags.timeout,
    signal,
    stopSignal: stop.signal,
    onEvent: roundProgress(process.stderr),
  };
  const posted: PostedCheck[] = [];
  const report = await (checks
    ? applyWithChecks(project, approval, how, {
        ...checks,
        posted: (commit, check) => posted.push({ commit, ...check }),
      })
    : applyRound(project, approval, how));
  session.result(report, () => [
    ...renderApply(report, session.style),
    ...(checks ? renderPosted(posted, session.style) : []),
  ]);
  return applyExitCode(report);
}

async function approvalIn(
  session: Session,
  { approved, digest, base }: ApplyFlags,
): Promise<Approval | undefined> {
  if (approved !== undefined) {
    const hint = 'Check the path. "chant lifecycle plan" leaves no file when a plan fails.';
    return readApproval(await readInput(session, "approval", approved, hint), approved, { digest });
  }
  if (base !== undefined && digest === undefined) return undefined;
  throw new ChantError({
    code: "usage",
    message: "--approved is missing.",
    hint: 'Add --approved FILE, with the approval that "chant lifecycle plan" wrote.',
  });
}

function checkOptions(flags: ApplyFlags): CheckOptions | undefined {
  const { appliedCheck: name, commit, remote } = flags;
  if (flags.postChecks)
    return { name, commit, remote, forge: forgeChoice(flags), warn: (message) => say([message]) };
  refuseForgeFlags(flags, "--post-checks", { "--applied-check": name, "--commit": commit });
  return undefined;
}
