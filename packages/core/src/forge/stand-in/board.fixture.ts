import { strToU8, zipSync } from "fflate";
import type { GithubStandIn } from "./github.fixture.js";
import { fullPullJson, userJson as githubUser } from "./github-shapes.fixture.js";
import type { GitlabStandIn } from "./gitlab.fixture.js";
import { fullMergeRequestJson, userJson as gitlabUser } from "./gitlab-shapes.fixture.js";
import { type Answer, type Call, pageOf, type Route, type StandIn, textIn } from "./server.fixture.js";

/** A comment or an issue. */
export interface Post {
  id: number;
  body: string;
  /** Someone else wrote it. */
  foreign?: boolean;
  /** Of a comment: `pull/N` or `issue/N`. */
  on?: string;
  closed?: boolean;
}

export interface StoredArtifact {
  name: string;
  commit: string;
  text: string;
  fork?: boolean;
  expired?: boolean;
}

export interface StoredBoard {
  readonly comments: Post[];
  readonly issues: Post[];
  readonly artifacts: StoredArtifact[];
}

const AT = "2020-01-01T00:00:00Z";
const TIMES = { created_at: AT, updated_at: AT };
const MISSING: Answer = { status: 404, body: { message: "Not Found" } };
/** On GitHub, issues and pull requests share their numbers. */
const FIRST_ISSUE = 1000;

function page<T>(call: Call, all: readonly T[], json: (row: T) => unknown): Answer {
  const { rows, headers } = pageOf(call, all, 20);
  return { status: 200, headers, body: rows.map(json) };
}

/** Forges drop white space at the end. */
function add(posts: Post[], body: string | undefined, on?: string): Post {
  const post = {
    id: Math.max(FIRST_ISSUE, ...posts.map(({ id }) => id)) + 1,
    body: body?.trimEnd() ?? "",
    on,
  };
  posts.push(post);
  return post;
}

function change(posts: Post[], id: string | undefined, edit: (post: Post) => Answer): Answer {
  const post = posts.find((each) => each.id === Number(id));
  return post ? edit(post) : MISSING;
}

function remove(posts: Post[], id: string | undefined): Answer {
  return change(posts, id, (post) => {
    posts.splice(posts.indexOf(post), 1);
    return { status: 204 };
  });
}

function route(method: Route["method"], path: string, answer: Route["answer"]): Route {
  return { method, path, answer };
}

/** Adds the board as a workflow's token sees it. Artifacts are kept on `storage`, which is another origin. */
export function serveGithubBoard(hub: GithubStandIn, storage: StandIn): StoredBoard {
  const board: StoredBoard = { comments: [], issues: [], artifacts: [] };
  const { comments, issues, artifacts } = board;
  const repo = "/repos/{owner}/{repo}";
  const url = hub.apiUrl;
  const common = ({ id, body, foreign }: Post): object => ({
    ...{
      id,
      body,
      url,
      node_id: "N",
      html_url: `${hub.siteUrl}/${id}`,
      author_association: "NONE",
      ...TIMES,
    },
    user: { ...githubUser(hub, "someone"), ...(!foreign && { login: "github-actions[bot]" }) },
  });
  const comment = (post: Post): object => ({ ...common(post), issue_url: url });
  const issue = (post: Post): object => ({
    ...common(post),
    ...{ number: post.id, title: "", state: post.closed ? "closed" : "open", locked: false, comments: 0 },
    ...{ assignee: null, closed_at: null, milestone: null, labels: [] },
    ...{ comments_url: url, events_url: url, labels_url: url, repository_url: url },
  });
  const artifact = (each: StoredArtifact): object => ({
    ...{ id: artifacts.indexOf(each), node_id: "A", name: each.name, size_in_bytes: 1, url, ...TIMES },
    ...{ archive_download_url: url, expired: each.expired ?? false, expires_at: AT },
    workflow_run: { id: 1, repository_id: 1, head_repository_id: each.fork ? 2 : 1, head_sha: each.commit },
  });
  const on = ({ params }: Call): string =>
    `${Number(params.issue_number) > FIRST_ISSUE ? "issue" : "pull"}/${params.issue_number}`;

  storage.routes.push(
    route("GET", "/{id}", ({ params }) => ({
      status: 200,
      body: zipSync({ "approval.json": strToU8(artifacts[Number(params.id)]?.text ?? "") }),
    })),
  );
  hub.routes.push(
    route("GET", "/user", () => ({
      status: 403,
      body: { message: "Resource not accessible by integration" },
    })),
    route("GET", `${repo}/pulls/{pull_number}`, ({ params, headers }) => {
      const pull = hub.pulls.find(({ number }) => number === Number(params.pull_number));
      return pull ? { status: 200, body: fullPullJson(hub, pull, headers["x-github-api-version"]) } : MISSING;
    }),
    route("GET", `${repo}/issues/{issue_number}/comments`, (call) =>
      page(
        call,
        comments.filter((each) => each.on === on(call)),
        comment,
      ),
    ),
    route("POST", `${repo}/issues/{issue_number}/comments`, (call) => ({
      status: 201,
      body: comment(add(comments, textIn(call, "body"), on(call))),
    })),
    route("PATCH", `${repo}/issues/comments/{comment_id}`, (call) =>
      change(comments, call.params.comment_id, (post) => ({
        status: 200,
        body: comment(Object.assign(post, { body: textIn(call, "body") })),
      })),
    ),
    route("DELETE", `${repo}/issues/comments/{comment_id}`, ({ params }) =>
      remove(comments, params.comment_id),
    ),
    route("GET", `${repo}/issues`, (call) => page(call, issues, issue)),
    route("POST", `${repo}/issues`, (call) => ({
      status: 201,
      body: issue(add(issues, textIn(call, "body"))),
    })),
    route("PATCH", `${repo}/issues/{issue_number}`, (call) =>
      change(issues, call.params.issue_number, (post) => {
        post.body = textIn(call, "body") ?? post.body;
        if (call.body?.state) post.closed = call.body.state === "closed";
        return { status: 200, body: issue(post) };
      }),
    ),
    route("GET", `${repo}/actions/artifacts`, (call) => {
      const answer = page(call, artifacts, artifact);
      return { ...answer, body: { total_count: artifacts.length, artifacts: answer.body } };
    }),
    route("GET", `${repo}/actions/artifacts/{artifact_id}/{archive_format}`, ({ params }) => ({
      status: 302,
      headers: { location: `${storage.siteUrl}/${params.artifact_id}` },
    })),
  );
  return board;
}

/** Adds the board. Each artifact is that of the one job in a pipeline of its own. */
export function serveGitlabBoard(lab: GitlabStandIn): StoredBoard {
  const board: StoredBoard = { comments: [], issues: [], artifacts: [] };
  const { comments, issues, artifacts } = board;
  const project = "/api/v4/projects/{id}";
  const request = `${project}/merge_requests/{merge_request_iid}`;
  const author = ({ foreign }: Post): object => ({ ...gitlabUser(lab), ...(foreign && { id: 2 }) });
  const note = (post: Post): object => ({
    id: post.id,
    body: post.body,
    system: false,
    author: author(post),
  });
  const issue = (post: Post): object => ({
    ...{ iid: post.id, web_url: `${lab.siteUrl}/${post.id}`, description: post.body, author: author(post) },
    state: post.closed ? "closed" : "opened",
  });
  const on = ({ params }: Call): string =>
    params.issue_iid ? `issue/${params.issue_iid}` : `pull/${params.merge_request_iid}`;
  const addNote = (call: Call): Answer => ({
    status: 201,
    body: note(add(comments, textIn(call, "body"), on(call))),
  });

  lab.routes.push(
    route("GET", "/api/v4/user", () => ({ status: 200, body: gitlabUser(lab) })),
    route("GET", request, ({ params }) => {
      const row = lab.mergeRequests.find(({ iid }) => iid === Number(params.merge_request_iid));
      return row ? { status: 200, body: fullMergeRequestJson(lab, row) } : MISSING;
    }),
    route("GET", `${request}/notes`, (call) =>
      page(
        call,
        comments.filter((each) => each.on === on(call)),
        note,
      ),
    ),
    route("POST", `${request}/notes`, addNote),
    route("POST", `${project}/issues/{issue_iid}/notes`, addNote),
    route("PUT", `${request}/notes/{note_id}`, (call) =>
      change(comments, call.params.note_id, (post) => ({
        status: 200,
        body: note(Object.assign(post, { body: textIn(call, "body") })),
      })),
    ),
    route("DELETE", `${request}/notes/{note_id}`, ({ params }) => remove(comments, params.note_id)),
    route("GET", `${project}/issues`, (call) => page(call, issues, issue)),
    route("POST", `${project}/issues`, (call) => ({
      status: 201,
      body: issue(add(issues, textIn(call, "description"))),
    })),
    route("PUT", `${project}/issues/{issue_iid}`, (call) =>
      change(issues, call.params.issue_iid, (post) => {
        post.body = textIn(call, "description") ?? post.body;
        if (call.body?.state_event) post.closed = call.body.state_event === "close";
        return { status: 200, body: issue(post) };
      }),
    ),
    route("GET", `${request}/pipelines`, (call) =>
      page(call, artifacts, (each) => ({
        ...{ id: artifacts.indexOf(each), sha: each.commit, project_id: each.fork ? 8 : 7 },
        ref: `refs/merge-requests/${call.params.merge_request_iid}/head`,
      })),
    ),
    route("GET", `${project}/pipelines/{pipeline_id}/jobs`, ({ params }) => ({
      status: 200,
      body: [{ id: Number(params.pipeline_id), artifacts_file: { filename: "artifacts.zip", size: 1 } }],
    })),
    route("GET", `${project}/jobs/{job_id}/artifacts/{folder}/approval.json`, ({ params }) => {
      const found = artifacts[Number(params.job_id)];
      return found && found.name === params.folder && !found.expired
        ? { status: 200, body: strToU8(found.text) }
        : MISSING;
    }),
  );
  return board;
}
