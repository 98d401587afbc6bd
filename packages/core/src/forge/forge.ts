import type { Environment } from "../process/effects.js";

/** `gitea` covers Forgejo. */
export type ForgeKind = "github" | "gitlab" | "gitea";

/** A pull or merge request whose branch is in the repository itself, never in a fork. */
export interface PullRequest {
  readonly number: number;
  readonly url: string;
  readonly state: "open" | "closed" | "merged";
  readonly title: string;
  readonly body: string;
  readonly branch: string;
  readonly base: string;
  readonly headCommit: string;
  /** The commit that the base branch got. `at` is an ISO 8601 time by the forge's clock. */
  readonly merge?: { readonly commit: string; readonly at: string };
}

/** What a person reads of a pull request. */
export interface PullRequestText {
  readonly title: string;
  readonly body: string;
}

/** The latest result under one name on a commit, from a status or a check run. */
export interface CommitCheck {
  readonly name: string;
  /** Only an outright success is `passed`. A state that we do not know is `pending`. */
  readonly state: "passed" | "failed" | "pending" | "skipped";
  /** When it was reported, by the forge's clock. */
  readonly at: string;
  /** When the work began, if the forge knows. */
  readonly startedAt?: string;
  readonly url?: string;
}

/** A result to post on a commit. */
export interface NewCheck {
  readonly name: string;
  readonly state: "passed" | "failed" | "pending";
  readonly description: string;
  readonly url?: string;
}

/** One repository on a forge. Lists are whole, and a failure throws a `ChantError` that holds no token. */
export interface Forge {
  readonly kind: ForgeKind;
  /** In characters. */
  readonly maxBodyLength: number;
  /** What lets git reach the remote with the token, which so stays out of its arguments. */
  readonly gitEnv: Environment;
  /** Those from this branch, in any state and newest first, even once the branch is deleted. */
  pullRequests(branch: string): Promise<readonly PullRequest[]>;
  /** When one is open for the branch already, gives that one. */
  openPullRequest(
    request: PullRequestText & { readonly branch: string; readonly base: string },
  ): Promise<{ readonly pull: PullRequest; readonly created: boolean }>;
  updatePullRequest(number: number, text: PullRequestText): Promise<void>;
  /** The merged pull request that put this commit on its base branch. */
  pullRequestOf(commit: string): Promise<PullRequest | undefined>;
  /** The checks of a commit, as run for this branch where the forge tells branches apart. */
  checks(commit: string, branch: string): Promise<readonly CommitCheck[]>;
  postCheck(commit: string, branch: string | undefined, check: NewCheck): Promise<void>;
}

/** Where the repository is. What is not given comes from the remote's URL and the environment. */
export interface ForgeChoice {
  readonly kind?: ForgeKind;
  /** Of the site or its API. */
  readonly url?: string;
}
