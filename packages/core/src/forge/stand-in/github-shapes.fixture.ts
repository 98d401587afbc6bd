/** What the GitHub stand-in remembers, and the JSON that GitHub makes of it. */

export interface StoredPull {
  readonly number: number;
  title: string;
  body: string | null;
  readonly branch: string;
  readonly base: string;
  headCommit: string;
  state: "open" | "closed";
  /** The full name of the fork that holds the branch, or `null` if that fork was deleted. */
  readonly fork?: string | null;
  /** `commits` are those that came with the merge commit. */
  merge?: { readonly commit: string; readonly at: string; readonly commits: readonly string[] };
  readonly createdAt: string;
}

export interface StoredStatus {
  readonly id: number;
  readonly commit: string;
  readonly context: string;
  readonly state: string;
  readonly description?: string;
  readonly url?: string;
  readonly at: string;
}

export interface StoredRun {
  readonly id: number;
  readonly commit: string;
  readonly name: string;
  readonly suite: number;
  /** These two belong to the suite. */
  readonly app: string;
  readonly branch: string | null;
  conclusion: string | null;
  startedAt: string | null;
  completedAt: string | null;
}

export interface Place {
  readonly siteUrl: string;
  readonly apiUrl: string;
  readonly repository: string;
}

type Json = Record<string, unknown>;

const LONG_AGO = "2020-01-01T00:00:00Z";

function each(names: string, value: (name: string) => unknown, suffix = ""): Json {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name + suffix, value(name)]));
}

function links(base: string, names: string): Json {
  return each(names, (name) => `${base}/${name}`, "_url");
}

export function userJson(place: Place, login: string): Json {
  const url = `${place.apiUrl}/users/${login}`;
  return {
    ...links(url, "avatar events followers following gists html organizations received_events"),
    ...links(url, "repos starred subscriptions"),
    id: 1,
    node_id: "U_1",
    login,
    url,
    gravatar_id: null,
    site_admin: false,
    type: "User",
  };
}

function repositoryJson(place: Place, fullName: string): Json {
  const [owner = "", name] = fullName.split("/");
  const url = `${place.apiUrl}/repos/${fullName}`;
  const fork = fullName !== place.repository;
  return {
    ...links(
      url,
      `archive assignees blobs branches clone collaborators comments commits compare contents contributors
      deployments downloads events forks git git_commits git_refs git_tags hooks html issue_comment
      issue_events issues keys labels languages merges milestones notifications pulls releases ssh
      stargazers statuses subscribers subscription svn tags teams trees`,
    ),
    ...each("forks open_issues size watchers", () => 0),
    ...each("forks open_issues stargazers watchers", () => 0, "_count"),
    ...each("archived disabled has_downloads has_issues has_pages has_projects has_wiki", () => false),
    ...each("description homepage language license mirror_url", () => null),
    ...each("created pushed updated", () => LONG_AGO, "_at"),
    id: fork ? 2 : 1,
    node_id: fork ? "R_2" : "R_1",
    name,
    full_name: fullName,
    owner: userJson(place, owner),
    private: true,
    default_branch: "main",
    fork,
    url,
  };
}

/** As in a list, which has no `merged`. Only the old version of the API has `merge_commit_sha`. */
export function pullJson(place: Place, pull: StoredPull, version: unknown): Json {
  const url = `${place.apiUrl}/repos/${place.repository}/pulls/${pull.number}`;
  const side = (repository: string | null, ref: string, sha: string): Json => {
    const owner = repository?.split("/")[0] ?? "ghost";
    const repo = repository === null ? null : repositoryJson(place, repository);
    return { label: `${owner}:${ref}`, ref, sha, repo, user: userJson(place, owner) };
  };
  const testMerge = "7e57".repeat(10);
  return {
    ...links(url, "comments commits diff issue patch review_comment review_comments statuses"),
    ...each("assignee auto_merge milestone", () => null),
    ...(version === "2022-11-28" && { merge_commit_sha: pull.merge?.commit ?? testMerge }),
    _links: each("comments commits html issue review_comment review_comments self statuses", () => ({
      href: url,
    })),
    id: 9000 + pull.number,
    node_id: `PR_${pull.number}`,
    number: pull.number,
    url,
    html_url: `${place.siteUrl}/${place.repository}/pull/${pull.number}`,
    state: pull.state,
    title: pull.title,
    body: pull.body || null,
    head: side(pull.fork === undefined ? place.repository : pull.fork, pull.branch, pull.headCommit),
    base: side(place.repository, pull.base, "ba5e".repeat(10)),
    user: userJson(place, "bot"),
    author_association: "MEMBER",
    labels: [],
    locked: false,
    created_at: pull.createdAt,
    updated_at: pull.merge?.at ?? pull.createdAt,
    closed_at: pull.state === "closed" ? (pull.merge?.at ?? pull.createdAt) : null,
    merged_at: pull.merge?.at ?? null,
  };
}

export function fullPullJson(place: Place, pull: StoredPull, version: unknown): Json {
  return {
    ...pullJson(place, pull, version),
    ...each("additions changed_files comments commits deletions review_comments", () => 0),
    maintainer_can_modify: false,
    mergeable: null,
    mergeable_state: "unknown",
    merged: pull.merge !== undefined,
    merged_by: null,
  };
}

export function statusJson(place: Place, status: StoredStatus): Json {
  return {
    id: status.id,
    node_id: `SC_${status.id}`,
    url: `${place.apiUrl}/repos/${place.repository}/statuses/${status.commit}`,
    context: status.context,
    state: status.state,
    description: status.description ?? null,
    target_url: status.url ?? null,
    avatar_url: null,
    creator: userJson(place, "bot"),
    created_at: status.at,
    updated_at: status.at,
  };
}

function appJson(place: Place, slug: string): Json {
  return {
    ...links(`${place.siteUrl}/apps/${slug}`, "external html"),
    ...each("created updated", () => LONG_AGO, "_at"),
    id: 1,
    node_id: "A_1",
    slug,
    name: slug,
    description: null,
    owner: userJson(place, "apps"),
    permissions: {},
    events: [],
  };
}

export function runJson(place: Place, run: StoredRun): Json {
  const url = `${place.apiUrl}/repos/${place.repository}/check-runs/${run.id}`;
  return {
    id: run.id,
    node_id: `CR_${run.id}`,
    url,
    html_url: `${place.siteUrl}/${place.repository}/runs/${run.id}`,
    details_url: null,
    external_id: null,
    head_sha: run.commit,
    name: run.name,
    status: run.conclusion ? "completed" : run.startedAt ? "in_progress" : "queued",
    conclusion: run.conclusion,
    started_at: run.startedAt,
    completed_at: run.completedAt,
    check_suite: { id: run.suite },
    app: appJson(place, run.app),
    output: { ...each("title summary text", () => null), ...links(url, "annotations"), annotations_count: 0 },
    pull_requests: [],
  };
}

/** The suite that a run is in. */
export function suiteJson(place: Place, run: StoredRun): Json {
  const url = `${place.apiUrl}/repos/${place.repository}/check-suites/${run.suite}`;
  return {
    ...each("after before conclusion", () => null),
    ...each("created updated", () => LONG_AGO, "_at"),
    id: run.suite,
    node_id: `CS_${run.suite}`,
    url,
    check_runs_url: `${url}/check-runs`,
    head_branch: run.branch,
    head_sha: run.commit,
    head_commit: {
      ...each("author committer", () => null),
      id: run.commit,
      tree_id: run.commit,
      message: "A commit",
      timestamp: LONG_AGO,
    },
    status: "in_progress",
    latest_check_runs_count: 1,
    pull_requests: [],
    app: appJson(place, run.app),
    repository: repositoryJson(place, place.repository),
  };
}
