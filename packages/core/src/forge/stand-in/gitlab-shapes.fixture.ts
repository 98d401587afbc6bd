/** What the GitLab stand-in remembers, and the JSON that GitLab makes of it. */

export interface StoredMergeRequest {
  readonly iid: number;
  title: string;
  description: string | null;
  readonly branch: string;
  readonly base: string;
  headCommit: string;
  state: "opened" | "closed" | "locked" | "merged";
  /** The id of the fork that holds the branch, or `null` if that fork was deleted. */
  readonly fork?: number | null;
  mergeCommit?: string;
  squashCommit?: string;
  mergedAt?: string;
  readonly createdAt: string;
}

/** A job, or a status from outside. */
export interface StoredJob {
  readonly id: number;
  readonly commit: string;
  readonly name: string;
  readonly ref: string;
  readonly pipeline: number;
  readonly external?: boolean;
  readonly allowFailure?: boolean;
  status: string;
  description?: string;
  url?: string;
  readonly createdAt: string;
  startedAt?: string;
  finishedAt?: string;
}

export interface Place {
  readonly siteUrl: string;
  readonly repository: string;
}

type Json = Record<string, unknown>;

const PROJECT_ID = 7;

export function userJson(place: Place): Json {
  return {
    id: 1,
    username: "bot",
    public_email: null,
    name: "bot",
    state: "active",
    locked: false,
    avatar_url: null,
    web_url: `${place.siteUrl}/bot`,
  };
}

export function mergeRequestJson(place: Place, request: StoredMergeRequest): Json {
  const reference = `!${request.iid}`;
  return {
    id: 9000 + request.iid,
    iid: request.iid,
    project_id: PROJECT_ID,
    source_project_id: request.fork === undefined ? PROJECT_ID : request.fork,
    target_project_id: PROJECT_ID,
    source_branch: request.branch,
    target_branch: request.base,
    title: request.title,
    description: request.description,
    state: request.state,
    sha: request.headCommit,
    merge_commit_sha: request.mergeCommit ?? null,
    squash_commit_sha: request.squashCommit ?? null,
    squash: request.squashCommit !== undefined,
    squash_on_merge: request.squashCommit !== undefined,
    created_at: request.createdAt,
    updated_at: request.mergedAt ?? request.createdAt,
    prepared_at: request.createdAt,
    merged_at: request.mergedAt ?? null,
    web_url: `${place.siteUrl}/${place.repository}/-/merge_requests/${request.iid}`,
    reference,
    references: { short: reference, relative: reference, full: place.repository + reference },
    author: userJson(place),
    assignees: [],
    reviewers: [],
    labels: [],
    imported_from: "none",
    merge_status: "can_be_merged",
    detailed_merge_status: request.state === "opened" ? "mergeable" : "not_open",
    blocking_discussions_resolved: true,
    task_completion_status: { count: 0, completed_count: 0 },
    time_stats: {
      time_estimate: 0,
      total_time_spent: 0,
      human_time_estimate: null,
      human_total_time_spent: null,
    },
    ...all(0, "user_notes_count upvotes downvotes"),
    ...all(false, "draft work_in_progress imported has_conflicts merge_when_pipeline_succeeds"),
    ...all(null, "merged_by merge_user closed_by closed_at assignee milestone merge_after discussion_locked"),
    ...all(null, "should_remove_source_branch force_remove_source_branch approvals_before_merge"),
  };
}

/** As it is after a write. */
export function fullMergeRequestJson(place: Place, request: StoredMergeRequest): Json {
  return {
    ...mergeRequestJson(place, request),
    subscribed: true,
    user: { can_merge: true },
    ...all(null, "changes_count diff_refs merge_error pipeline head_pipeline"),
    ...all(null, "latest_build_started_at latest_build_finished_at first_deployed_to_production_at"),
  };
}

export function jobJson(place: Place, job: StoredJob): Json {
  return {
    id: job.id,
    sha: job.commit,
    ref: job.ref,
    name: job.name,
    status: job.status,
    pipeline_id: job.pipeline,
    allow_failure: job.allowFailure ?? false,
    description: job.description ?? null,
    target_url: job.url ?? null,
    created_at: job.createdAt,
    started_at: job.startedAt ?? null,
    finished_at: job.finishedAt ?? null,
    coverage: null,
    author: userJson(place),
  };
}

function all(value: unknown, names: string): Json {
  return Object.fromEntries(names.split(" ").map((name) => [name, value]));
}
