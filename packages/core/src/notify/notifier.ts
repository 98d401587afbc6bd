import { setTimeout } from "node:timers/promises";
import { ChantError } from "../diagnostics/error.js";
import type { UnitDrift } from "../drift/records.js";
import type { Board } from "../forge/board.js";
import type { Forge, ForgeChoice } from "../forge/forge.js";
import { openBoard } from "../forge/open.js";
import { remoteUrl } from "../git/remote-config.js";
import { openRepository } from "../git/repository.js";
import { commitOf } from "../git/revisions.js";
import type { Approval } from "../plan/approval.js";
import type { Environment } from "../process/effects.js";
import { withEffects } from "../process/with-effects.js";
import { placeInRepository } from "../project/locate.js";
import { redactUrlCredentials } from "../secrets/names.js";
import { downloadApproval, type Reviewed, reviewedFor } from "./approval.js";
import { commitBeforeMerge } from "./before-merge.js";
import { postSection } from "./comment.js";
import { type Section, type SectionName, sectionLength } from "./comment-text.js";
import { type IssueOptions, syncIssues } from "./issues.js";
import { type PullContext, pullContext } from "./pull-context.js";

export interface NotifierOptions {
  readonly cwd: string;
  readonly env: Environment;
  /** The default is `origin`. */
  readonly remote?: string;
  readonly forge?: ForgeChoice;
  /** Hears of each wait for the forge. */
  warn?(message: string): void;
  /** Gives the signal that ends one talk with the forge. */
  interrupts?(): AbortSignal;
}

/** A section before it is fitted to the forge. */
export interface SectionDraft extends Pick<Section, "outcome" | "digest"> {
  render(maxLength: number): string;
}

/** Speaks for one project on the forge of its remote. */
export interface Notifier {
  pullContext(number?: number): PullContext;
  comment(on: PullContext, name: SectionName, draft: SectionDraft): ReturnType<typeof postSection>;
  issues(units: readonly UnitDrift[], options: Omit<IssueOptions, "project">): ReturnType<typeof syncIssues>;
  reviewed(commit: string): Promise<Reviewed & { readonly baseCommit: string | null }>;
  download(reviewed: Reviewed & { readonly digest: string }): Promise<Approval>;
}

/** Sends no request, and throws if the forge is not known, so that a slip in the flags costs no run. */
export async function openNotifier(options: NotifierOptions): Promise<Notifier> {
  const { cwd, env, remote = "origin" } = options;
  const repository = openRepository(cwd, env);
  const url = remoteUrl(repository, remote);
  if (url === undefined) {
    throw new ChantError({
      code: "unknown-remote",
      message: `This clone has no remote "${redactUrlCredentials(remote)}".`,
      hint: 'Give --remote one of those that "git remote" lists.',
    });
  }
  const { projectPath: project } = placeInRepository(cwd);
  const log = { step: () => {}, warn: (message: string) => options.warn?.(message) };
  const open = <T>(work: (forge: Forge & Board) => Promise<T>, signal?: AbortSignal): Promise<T> =>
    withEffects({ env, cacheDir: "", untrusted: true }, { log, signal }, async (effects) =>
      work(await openBoard({ remoteUrl: url, choice: options.forge }, effects)),
    );
  const talk: typeof open = (work) => open(work, options.interrupts?.());
  // Jobs of one pipeline may write at once. The spread keeps two of them from crossing again.
  const settle = env.CI ? () => setTimeout(1500 + Math.random() * 1000) : undefined;
  await open(async () => {});

  return {
    pullContext: (number) => pullContext(repository, env, number),
    comment: ({ pull, commit }, name, { outcome, digest, render }) =>
      talk((forge) => {
        const text = render(sectionLength(forge.maxBodyLength));
        return postSection(forge, project, pull, { name, commit, outcome, digest, text }, settle);
      }),
    issues: (units, how) => talk((forge) => syncIssues(forge, units, { ...how, project })),
    reviewed(ref) {
      // A whole id need not be in the clone.
      const commit = /^(?:[\da-f]{40}|[\da-f]{64})$/.test(ref) ? ref : commitOf(repository, ref);
      return talk(async (forge) => {
        const { pullRequest, headCommit, digest } = await reviewedFor(forge, project, commit);
        const commits = (): ReturnType<Board["pullCommits"]> => forge.pullCommits(pullRequest);
        const baseCommit = await commitBeforeMerge(repository, { commit, headCommit }, commits);
        return { pullRequest, headCommit, baseCommit, digest };
      });
    },
    download: (reviewed) => talk((forge) => downloadApproval(forge, reviewed)),
  };
}
