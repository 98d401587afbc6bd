import { type Diagnostic, sortDiagnostics } from "../diagnostics/diagnostic.js";
import { ChantError, isChantError, messageOf } from "../diagnostics/error.js";
import { checkName } from "../forge/check-name.js";
import { inGiteaActions } from "../forge/detect.js";
import type { ForgeChoice, NewCheck } from "../forge/forge.js";
import { remoteUrl } from "../git/remote-config.js";
import { openRepository, type Repository } from "../git/repository.js";
import type { Environment } from "../process/effects.js";
import { withEffects } from "../process/with-effects.js";
import type { Project } from "../project/project.js";
import { redactUrlCredentials } from "../secrets/names.js";
import { type ApplyRoundOptions, applyWatched, leftOut } from "./apply.js";
import { appliedCommit } from "./apply-commit.js";
import type { ApplyReport, Approval } from "./approval.js";

/** Where the results of a round go. */
export interface CheckOptions {
  /** The default is `apply/{root}`. */
  readonly name?: string;
  /** The default is `HEAD`. */
  readonly commit?: string;
  /** The default is `origin`. */
  readonly remote?: string;
  readonly forge?: ForgeChoice;
  /** Hears of each wait for the forge. */
  warn?(message: string): void;
  /** Hears of each unit's result once the forge has taken it. */
  posted?(commit: string, check: Pick<NewCheck, "name" | "state">): void;
}

type Result = Pick<NewCheck, "state" | "description">;

const STARTED: Result = { state: "pending", description: "The apply has started." };

/** Fixed words, since more people can read a check than may read the engine's output. */
const RESULTS: Readonly<Record<ApplyReport["units"][number]["status"], Result>> = {
  applied: { state: "passed", description: "Applied." },
  unchanged: { state: "passed", description: "Nothing was left to apply." },
  failed: { state: "failed", description: "The plan or the apply failed." },
  "not-covered": { state: "failed", description: "Not applied: the approval does not cover the plan." },
  "needs-approval": { state: "pending", description: "Not applied: it needs a second approval." },
  skipped: {
    state: "pending",
    description: "Not applied: a dependency was not, or the run was interrupted.",
  },
};

/** `applyRound`, with a check for each unit on the commit. If it cannot post, it throws before it applies. */
export async function applyWithChecks(
  project: Project,
  approval: Approval,
  options: ApplyRoundOptions,
  checks: CheckOptions,
): Promise<ApplyReport> {
  const names = checkNames(checks.name, [...approval.order, ...leftOut(approval, options)]);
  const repository = openRepository(project.host.root, project.env);
  const sources = project.lexicons.flatMap(({ lexicon }) => lexicon.files);
  const { commit, branch } = appliedCommit(repository, checks.commit ?? "HEAD", sources);
  const where = { remoteUrl: urlOf(repository, checks.remote ?? "origin"), choice: checks.forge };
  const url = runUrl(project.env);
  const { openForge } = await import("../forge/open.js");
  const log = { step: () => {}, warn: (message: string) => checks.warn?.(message) };

  // Ctrl-C ends the first posts only. After them, what was applied must still be told.
  return withEffects(project, { log }, async (effects) => {
    const opening = { ...effects, signal: options.signal ?? effects.signal };
    const first = await openForge(where, opening);
    const forge = await openForge(where, effects);
    const problems: Diagnostic[] = [];
    let queue = Promise.resolve();
    let finished = false;
    let outage: unknown;

    const post = async (name: string, result: Result): Promise<void> => {
      try {
        // With the round over, a forge that is down is not waited for once for each unit.
        if (outage) throw outage;
        await forge.postCheck(commit, branch, { name, ...result, ...(url && { url }) });
        checks.posted?.(commit, { name, state: result.state });
      } catch (error) {
        const cause = isChantError(error) ? error.diagnostics[0] : undefined;
        if (finished && /^forge-(?:unreachable|rate-limited)$/.test(cause?.code ?? "")) outage = error;
        problems.push({
          code: "check-not-posted",
          severity: "error",
          message: `The check "${name}" was not posted. ${messageOf(error)}`,
          hint: `${cause?.hint ?? ""} The same command posts it, and applies only what is left.`.trim(),
        });
      }
    };

    const report = await applyWatched(project, approval, options, {
      async begin() {
        for (const name of names.values()) {
          await first
            .postCheck(commit, branch, { name, ...STARTED, ...(url && { url }) })
            .catch(nothingApplied);
        }
      },
      settled(id, status) {
        queue = queue.then(() => post(names.get(id) ?? id, RESULTS[status]));
      },
    }).finally(() => {
      finished = true;
      return queue;
    });
    return { ...report, diagnostics: sortDiagnostics([...report.diagnostics, ...problems]) };
  });
}

function nothingApplied(error: unknown): never {
  if (!isChantError(error)) throw error;
  throw new ChantError(
    ...error.diagnostics.map((each) => ({
      ...each,
      message: `Nothing was applied, since the checks cannot be posted. ${each.message}`,
      ...(/^forge-(?:failed|not-found)$/.test(each.code) && {
        hint: `Check that the commit is pushed. ${each.hint ?? ""}`,
      }),
    })),
  );
}

/** Under a shared name, one unit's pass would hide another's failure. GitHub ignores case. */
function checkNames(template: string | undefined, ids: readonly string[]): Map<string, string> {
  const names = new Map(ids.map((id) => [id, checkName(template, id)]));
  const distinct = new Set([...names.values()].map((name) => name.toLowerCase()));
  if (template?.trim() !== "" && distinct.size === names.size) return names;
  throw new ChantError({
    code: "invalid-check-name",
    message: `The name "${checkName(template, "{root}")}" does not give each unit a check of its own.`,
    hint: "Put {root} in --applied-check, as in apply/{root}. Ids must differ by more than case.",
  });
}

function urlOf(repository: Repository, remote: string): string {
  const url = remoteUrl(repository, remote);
  if (url !== undefined) return url;
  throw new ChantError({
    code: "unknown-remote",
    message: `This clone has no remote "${redactUrlCredentials(remote)}".`,
    hint: 'Give --remote one of those that "git remote" lists.',
  });
}

function runUrl(env: Environment): string | undefined {
  const { CI_JOB_URL, GITHUB_SERVER_URL: site, GITHUB_REPOSITORY: name, GITHUB_RUN_ID: run } = env;
  if (CI_JOB_URL) return CI_JOB_URL;
  return site && name && run && !inGiteaActions(env) ? `${site}/${name}/actions/runs/${run}` : undefined;
}
