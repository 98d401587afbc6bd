import { ChantError, isChantError } from "../diagnostics/error.js";
import type { Board } from "../forge/board.js";
import type { Forge } from "../forge/forge.js";
import type { Approval } from "../plan/approval.js";
import { readApproval } from "../plan/approval-file.js";
import { commentsOf } from "./comment.js";

/** What the reviewers of a merged pull request were shown. */
export interface Reviewed {
  readonly pullRequest: number;
  readonly headCommit: string;
  /** Null when nothing was affected. */
  readonly digest: string | null;
}

const PLAN_AGAIN = "Open a new pull request that affects the same units, or plan and apply by hand.";

/** Goes from the commit that a merge made to the digest for the pull request's last commit. */
export async function reviewedFor(forge: Forge & Board, project: string, commit: string): Promise<Reviewed> {
  const pull = await forge.pullRequestOf(commit);
  if (pull?.merge?.commit !== commit) {
    throw new ChantError({
      code: "no-pull-request",
      message: pull?.merge
        ? `Commit ${commit} came with #${pull.number}, but that was merged as ${pull.merge.commit}.`
        : `No pull request of this repository was merged as ${commit}, so nothing was approved. It was pushed directly, or came from a fork.`,
      hint: pull?.merge ? "Give that commit." : PLAN_AGAIN,
    });
  }
  const pullRequest = pull.number;
  const { commit: headCommit } = await forge.pullHead(pullRequest);
  const plans = (await commentsOf(forge, project, pullRequest))
    .flatMap(({ sections }) => sections)
    .filter((each) => each.name === "plan" && each.commit === headCommit && each.outcome !== "outdated");
  const missing = (why: string): ChantError =>
    new ChantError({
      code: "no-approval",
      message: `#${pullRequest} has no approval for its last commit, ${headCommit}: ${why}.`,
      hint: PLAN_AGAIN,
    });
  const [plan] = plans;
  if (!plan) throw missing("no comment by this token's identity shows a plan of it");
  if (plans.some(({ outcome, digest }) => outcome !== plan.outcome || digest !== plan.digest)) {
    throw missing("two comments show different plans");
  }
  if (plan.outcome === "failed") throw missing("its plan failed");
  if (plan.outcome === "nothing") return { pullRequest, headCommit, digest: null };
  if (!plan.digest || !plan.text.includes(plan.digest)) throw missing("the comment's digest was edited");
  return { pullRequest, headCommit, digest: plan.digest };
}

/** The approval with that digest, from the artifacts of the last commit. Each run of a plan leaves one. */
export async function downloadApproval(
  board: Board,
  { pullRequest, headCommit, digest }: Reviewed & { readonly digest: string },
): Promise<Approval> {
  const name = `chant-approval-${headCommit}`;
  let others = 0;
  for await (const file of board.artifactFiles(pullRequest, headCommit, name)) {
    try {
      return readApproval(file, name, { digest });
    } catch (error) {
      if (!isChantError(error) || error.diagnostics[0]?.code === "approval-too-new") throw error;
      others++;
    }
  }
  throw new ChantError({
    code: others > 0 ? "approval-digest-mismatch" : "no-approval-artifact",
    message:
      others > 0
        ? `The artifact ${name} is not the approval that #${pullRequest} shows, ${digest}.`
        : `No run of #${pullRequest} has an approval in an artifact ${name}. It was never uploaded, or has expired.`,
    hint: PLAN_AGAIN,
  });
}
