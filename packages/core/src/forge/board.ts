/** A comment on a pull request or an issue. */
export interface Comment {
  readonly id: number;
  readonly body: string;
}

export interface Issue {
  readonly number: number;
  readonly url: string;
  readonly open: boolean;
  readonly body: string;
}

/** What a rebase keeps of a commit. */
export interface PullCommit {
  /** In ISO 8601. */
  readonly authoredAt: string;
  readonly message: string;
}

export interface IssueChange {
  readonly body?: string;
  readonly open?: boolean;
}

/**
 * A forge's comments, issues and artifacts. Lists are whole and oldest first, and hold only what the
 * token's own identity wrote, since anyone can copy a marker.
 */
export interface Board {
  /** The last commit of any pull request, a fork's too. */
  pullHead(pull: number): Promise<{ readonly commit: string; readonly open: boolean }>;
  /** In any order. GitHub lists at most 250, and rebases at most 100. */
  pullCommits(pull: number): Promise<readonly PullCommit[]>;
  ownComments(pull: number): Promise<readonly Comment[]>;
  addComment(pull: number, body: string): Promise<void>;
  editComment(pull: number, id: number, body: string): Promise<void>;
  /** One that is gone already is no failure. */
  deleteComment(pull: number, id: number): Promise<void>;
  /** Open and closed, without pull requests. */
  ownIssues(): Promise<readonly Issue[]>;
  openIssue(title: string, body: string): Promise<Issue>;
  changeIssue(number: number, change: IssueChange): Promise<void>;
  noteOnIssue(number: number, body: string): Promise<void>;
  /** The JSON files in the artifacts of this name from a pull request's commit, newest first. */
  artifactFiles(pull: number, commit: string, name: string): AsyncIterable<Uint8Array>;
}
