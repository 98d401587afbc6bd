import {
  fullPullJson,
  type Place,
  pullJson,
  runJson,
  type StoredPull,
  type StoredRun,
  type StoredStatus,
  statusJson,
  suiteJson,
} from "./github-shapes.fixture.js";
import {
  type Answer,
  type Call,
  longerThan,
  pageOf,
  type Route,
  type StandIn,
  startStandIn,
  textIn,
} from "./server.fixture.js";

export interface GithubStandIn extends StandIn, Place {
  readonly token: string;
  readonly pulls: StoredPull[];
  readonly statuses: StoredStatus[];
  readonly runs: StoredRun[];
  addPull(pull: Partial<StoredPull> & { branch: string }): StoredPull;
  /** `commit` is the base branch's new tip, and `commits` came with it. */
  merge(number: number, commit: string, commits?: readonly string[]): void;
  addStatus(commit: string, context: string, state: string, more?: Partial<StoredStatus>): StoredStatus;
  /** By default, a job of Actions on `main` in a suite of its own. With no conclusion it is running. */
  addRun(commit: string, name: string, conclusion: string | null, more?: Partial<StoredRun>): StoredRun;
}

export interface GithubOptions {
  /** Serves the API under `/api/v3`, as Enterprise Server does. The default is true. */
  readonly enterprise?: boolean;
  /** The tip of a branch, or nothing if there is no such branch. By default every branch exists. */
  readonly headOf?: (branch: string) => string | undefined;
  /** By default every commit exists. */
  readonly hasCommit?: (commit: string) => boolean;
}

const REPO = "/repos/{owner}/{repo}";
const VERSION = "x-github-api-version";

/** Serves the repository `acme/infra`. */
export async function startGithub(options: GithubOptions = {}): Promise<GithubStandIn> {
  const token = "github-stand-in-token";
  const repository = "acme/infra";
  const prefix = options.enterprise === false ? "" : "/api/v3";
  const server = await startStandIn({
    apiPath: prefix,
    prefix,
    refuse({ headers, params }) {
      if (headers.authorization !== `Bearer ${token}`) return problem(401, "Bad credentials");
      const other = params.repo && `${params.owner}/${params.repo}`.toLowerCase() !== repository;
      return other ? problem(404, "Not Found") : undefined;
    },
  });
  const hub: GithubStandIn = {
    ...server,
    token,
    repository,
    pulls: [],
    statuses: [],
    runs: [],
    addPull: (pull) =>
      added(hub.pulls, {
        number: hub.pulls.length + 1,
        title: "A change",
        body: null,
        base: "main",
        headCommit: "4ead".repeat(10),
        state: "open",
        createdAt: hub.now(),
        ...pull,
      }),
    merge(number, commit, commits = []) {
      const pull = hub.pulls.find((each) => each.number === number);
      if (pull?.state !== "open") throw new Error(`#${number} is not open`);
      pull.state = "closed";
      pull.merge = { commit, commits, at: hub.now() };
    },
    addStatus: (commit, context, state, more) =>
      added(hub.statuses, { id: hub.statuses.length + 1, commit, context, state, at: hub.now(), ...more }),
    addRun: (commit, name, conclusion, more) =>
      added(hub.runs, {
        id: hub.runs.length + 1,
        suite: 5000 + hub.runs.length,
        app: "github-actions",
        branch: "main",
        commit,
        name,
        conclusion,
        startedAt: hub.now(),
        completedAt: conclusion ? hub.now() : null,
        ...more,
      }),
  };
  hub.routes.push(...pullRoutes(hub, options), ...checkRoutes(hub, options));
  return hub;
}

function added<T>(rows: T[], row: T): T {
  rows.push(row);
  return row;
}

function problem(status: number, message: string, errors?: readonly object[]): Answer {
  return { status, body: { message, errors, documentation_url: "/rest", status: String(status) } };
}

function invalid(resource: string, message: string): Answer {
  return problem(422, "Validation Failed", [{ resource, code: "custom", message }]);
}

function list<T>(call: Call, all: readonly T[], json: (row: T) => unknown, key?: string): Answer {
  const { rows, headers } = pageOf(call, all, 30);
  return {
    status: 200,
    headers,
    body: key ? { total_count: all.length, [key]: rows.map(json) } : rows.map(json),
  };
}

function refuseText(call: Call): Answer | undefined {
  if (longerThan(256, textIn(call, "title")))
    return invalid("Issue", "title is too long (maximum is 256 characters)");
  if (longerThan(65_536, textIn(call, "body")))
    return invalid("Issue", "body is too long (maximum is 65536 characters)");
  return undefined;
}

function pullRoutes(hub: GithubStandIn, { headOf, hasCommit }: GithubOptions): Route[] {
  const pulls = (call: Call, rows: readonly StoredPull[]): Answer =>
    list(call, rows, (pull) => {
      if (pull.state === "open" && pull.fork === undefined)
        pull.headCommit = headOf?.(pull.branch) ?? pull.headCommit;
      return pullJson(hub, pull, call.headers[VERSION]);
    });
  return [
    {
      method: "GET",
      path: `${REPO}/pulls`,
      answer(call) {
        const state = call.url.searchParams.get("state") ?? "open";
        // Without an owner the filter is ignored. With one, it lets in that owner's forks.
        const [owner, branch] = call.url.searchParams.get("head")?.split(":") ?? [];
        const fromHead = (pull: StoredPull): boolean =>
          pull.branch === branch && (pull.fork ?? hub.repository).startsWith(`${owner?.toLowerCase()}/`);
        const rows = hub.pulls.filter(
          (pull) => (state === "all" || pull.state === state) && (branch === undefined || fromHead(pull)),
        );
        return pulls(call, rows.reverse());
      },
    },
    {
      method: "POST",
      path: `${REPO}/pulls`,
      answer(call) {
        const branch = textIn(call, "head")?.split(":").at(-1) ?? "";
        const base = textIn(call, "base");
        const headCommit = headOf?.(branch);
        if (!base || (headOf && !headCommit)) {
          const field = base ? "head" : "base";
          return problem(422, "Validation Failed", [{ resource: "PullRequest", field, code: "invalid" }]);
        }
        // One branch may have an open pull request to each base.
        const same = (pull: StoredPull): boolean =>
          pull.state === "open" && pull.fork === undefined && pull.branch === branch && pull.base === base;
        if (hub.pulls.some(same))
          return invalid("PullRequest", `A pull request already exists for acme:${branch}.`);
        const refusal = refuseText(call);
        if (refusal) return refusal;
        const text = { title: textIn(call, "title") ?? "", body: textIn(call, "body") ?? null };
        const pull = hub.addPull({ branch, base, ...text, ...(headCommit && { headCommit }) });
        return { status: 201, body: fullPullJson(hub, pull, call.headers[VERSION]) };
      },
    },
    {
      method: "PATCH",
      path: `${REPO}/pulls/{pull_number}`,
      answer(call) {
        const pull = hub.pulls.find((each) => each.number === Number(call.params.pull_number));
        if (!pull) return problem(404, "Not Found");
        const refusal = refuseText(call);
        if (refusal) return refusal;
        pull.title = textIn(call, "title") ?? pull.title;
        pull.body = textIn(call, "body") ?? pull.body;
        return { status: 200, body: fullPullJson(hub, pull, call.headers[VERSION]) };
      },
    },
    {
      method: "GET",
      path: `${REPO}/commits/{commit_sha}/pulls`,
      answer(call) {
        const sha = call.params.commit_sha ?? "";
        if (hasCommit?.(sha) === false) return problem(422, `No commit found for SHA: ${sha}`);
        const holds = ({ headCommit, merge }: StoredPull): boolean =>
          [headCommit, merge?.commit, ...(merge?.commits ?? [])].includes(sha);
        return pulls(call, hub.pulls.filter(holds));
      },
    },
  ];
}

function checkRoutes(hub: GithubStandIn, { hasCommit }: GithubOptions): Route[] {
  const newestFirst = <T extends { commit: string }>(rows: readonly T[], call: Call): T[] =>
    rows.filter((row) => row.commit === call.params.ref).reverse();
  const firstOfEach = (runs: StoredRun[], key: (run: StoredRun) => unknown): StoredRun[] =>
    runs.filter((run) => runs.find((other) => key(other) === key(run)) === run);
  return [
    {
      method: "GET",
      path: `${REPO}/commits/{ref}/statuses`,
      answer: (call) => list(call, newestFirst(hub.statuses, call), (status) => statusJson(hub, status)),
    },
    {
      method: "GET",
      path: `${REPO}/commits/{ref}/check-runs`,
      answer(call) {
        const all = call.url.searchParams.get("filter") === "all";
        const runs = firstOfEach(newestFirst(hub.runs, call), (run) =>
          all ? run.id : `${run.suite} ${run.name}`,
        );
        return list(call, runs, (run) => runJson(hub, run), "check_runs");
      },
    },
    {
      method: "GET",
      path: `${REPO}/commits/{ref}/check-suites`,
      answer(call) {
        const runs = firstOfEach(newestFirst(hub.runs, call), (run) => run.suite);
        return list(call, runs, (run) => suiteJson(hub, run), "check_suites");
      },
    },
    {
      method: "POST",
      path: `${REPO}/statuses/{sha}`,
      answer(call) {
        const sha = call.params.sha ?? "";
        const state = textIn(call, "state") ?? "";
        const description = textIn(call, "description");
        if (hasCommit?.(sha) === false) return problem(422, `No commit found for SHA: ${sha}`);
        if (!["error", "failure", "pending", "success"].includes(state)) {
          return invalid("Status", "state is not included in the list");
        }
        if (longerThan(140, description))
          return invalid("Status", "description is too long (maximum is 140 characters)");
        if (/[\u{10000}-\u{10ffff}]/u.test(description ?? "")) {
          return invalid("Status", "description doesn't accept 4-byte Unicode");
        }
        const more = { description, url: textIn(call, "target_url") };
        const status = hub.addStatus(sha, textIn(call, "context") ?? "default", state, more);
        return { status: 201, body: statusJson(hub, status) };
      },
    },
  ];
}
