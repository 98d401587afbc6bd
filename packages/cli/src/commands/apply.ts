import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import {
  type ApplyRoundOptions,
  type Approval,
  applyExitCode,
  applyRound,
  ChantError,
  isChantError,
  openProject,
  readApproval,
} from "@chant/core";
import { applyWithChecks, type CheckOptions } from "@chant/core/internal";
import { type ForgeFlags, forgeChoice } from "../forge-flags.js";
import { type PostedCheck, renderApply, renderPosted } from "../report/apply-text.js";
import { roundProgress } from "../report/round-progress.js";
import { type Session, writeLines } from "../session.js";
import { takeApprovalKey } from "./approval-key.js";

interface ApplyFlags extends ForgeFlags {
  readonly approved: string;
  readonly digest?: string;
  readonly timeout?: number;
  readonly postChecks?: boolean;
  readonly appliedCheck?: string;
  readonly commit?: string;
}

export async function run(session: Session, flags: ApplyFlags): Promise<number> {
  const checks = checkOptions(flags);
  const { key, options } = takeApprovalKey(session);
  let approval: Approval;
  try {
    approval = readApproval(await bytesOf(session, flags.approved), flags.approved, { digest: flags.digest });
  } catch (error) {
    if (!isChantError(error) || error.diagnostics[0]?.code !== "approval-digest-mismatch") throw error;
    session.result({ diagnostics: error.diagnostics }, () => []);
    return 2;
  }
  const project = await openProject(options);
  const signal = session.interrupts();
  const stop = new AbortController();
  signal.addEventListener("abort", () => {
    writeLines(process.stderr, [
      "Interrupted. Nothing new will start. Waiting for the unit that is running; Ctrl-C again interrupts it.",
    ]);
    process.once("SIGINT", () => stop.abort());
  });
  const how: ApplyRoundOptions = {
    key,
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

function checkOptions({
  postChecks,
  appliedCheck,
  commit,
  remote,
  forge,
  forgeUrl,
}: ApplyFlags): CheckOptions | undefined {
  if (postChecks) {
    return {
      name: appliedCheck,
      commit,
      remote,
      forge: forgeChoice({ forge, forgeUrl }),
      warn: (message) => writeLines(process.stderr, [message]),
    };
  }
  if ([appliedCheck, commit, remote, forge, forgeUrl].every((each) => each === undefined)) return undefined;
  throw new ChantError({
    code: "invalid-flag",
    message: "--applied-check, --commit, --remote, --forge and --forge-url do nothing without --post-checks.",
    hint: "Add --post-checks, or leave them out.",
  });
}

function bytesOf(session: Session, file: string): Promise<Uint8Array> {
  return readFile(resolve(session.cwd, file)).catch(({ code }: NodeJS.ErrnoException) => {
    const problem =
      code === "ENOENT" ? "does not exist" : code === "EISDIR" ? "is a folder" : `cannot be read (${code})`;
    throw new ChantError({
      code: "unreadable-approval",
      message: `The approval ${file} ${problem}.`,
      hint: 'Check the path. "chant lifecycle plan" leaves no file when a plan fails.',
    });
  });
}
