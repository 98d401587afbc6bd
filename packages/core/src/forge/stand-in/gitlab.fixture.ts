import {
  fullMergeRequestJson,
  jobJson,
  mergeRequestJson,
  type Place,
  type StoredJob,
  type StoredMergeRequest,
} from "./gitlab-shapes.fixture.js";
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

export interface GitlabStandIn extends StandIn, Place {
  readonly token: string;
  readonly mergeRequests: StoredMergeRequest[];
  readonly jobs: StoredJob[];
  addMergeRequest(request: Partial<StoredMergeRequest> & { branch: string }): StoredMergeRequest;
  /** With neither commit it is a fast-forward. */
  merge(iid: number, commits?: Pick<StoredMergeRequest, "mergeCommit" | "squashCommit">): void;
  /** By default, on `main` in a pipeline of its own. */
  addJob(commit: string, name: string, status: string, more?: Partial<StoredJob>): StoredJob;
}

export interface GitlabOptions {
  /** The tip of a branch. */
  readonly headOf?: (branch: string) => string | undefined;
  /** By default every commit exists. */
  readonly hasCommit?: (commit: string) => boolean;
}

const PROJECT = "/api/v4/projects/{id}";
const FINISHED: readonly string[] = ["success", "failed", "canceled", "skipped"];

/** Serves the project `acme/platform/infra`. */
export async function startGitlab(options: GitlabOptions = {}): Promise<GitlabStandIn> {
  const token = "gitlab-stand-in-token";
  const repository = "acme/platform/infra";
  const server = await startStandIn({
    apiPath: "/api/v4",
    prefix: "",
    refuse({ headers, params }) {
      const known = headers.authorization === `Bearer ${token}` || headers["private-token"] === token;
      if (!known) return problem(401, "401 Unauthorized");
      if (params.id && params.id !== repository) return problem(404, "404 Project Not Found");
      return params.sha && options.hasCommit?.(params.sha) === false
        ? problem(404, "404 Commit Not Found")
        : undefined;
    },
  });
  const lab: GitlabStandIn = {
    ...server,
    token,
    repository,
    mergeRequests: [],
    jobs: [],
    now: () => new Date(server.now()).toISOString(),
    addMergeRequest(given) {
      const request: StoredMergeRequest = {
        iid: lab.mergeRequests.length + 1,
        title: "A change",
        description: null,
        base: "main",
        headCommit: options.headOf?.(given.branch) ?? "4ead".repeat(10),
        state: "opened",
        createdAt: lab.now(),
        ...given,
      };
      lab.mergeRequests.push(request);
      return request;
    },
    merge(iid, commits) {
      const request = lab.mergeRequests.find((each) => each.iid === iid);
      if (request?.state !== "opened") throw new Error(`!${iid} is not open`);
      Object.assign(request, { state: "merged", mergedAt: lab.now(), ...commits });
    },
    addJob(commit, name, status, more) {
      const id = lab.jobs.length + 1;
      const finished = FINISHED.includes(status);
      const job: StoredJob = {
        id,
        pipeline: 5000 + id,
        ref: "main",
        commit,
        name,
        status,
        createdAt: lab.now(),
        startedAt: finished || status === "running" ? lab.now() : undefined,
        finishedAt: finished ? lab.now() : undefined,
        ...more,
      };
      lab.jobs.push(job);
      return job;
    },
  };
  lab.routes.push(...mergeRequestRoutes(lab, options), ...statusRoutes(lab));
  return lab;
}

function problem(status: number, message: unknown): Answer {
  return { status, body: { message } };
}

function list<T>(call: Call, all: readonly T[], json: (row: T) => unknown): Answer {
  const { rows, next, headers } = pageOf(call, all, 20);
  return { status: 200, headers: { ...headers, "x-next-page": String(next ?? "") }, body: rows.map(json) };
}

function refuseLong(call: Call, limits: Readonly<Record<string, number>>): Answer | undefined {
  const over = Object.entries(limits).find(([name, limit]) => longerThan(limit, textIn(call, name)));
  return over && problem(400, { [over[0]]: [`is too long (maximum is ${over[1]} characters)`] });
}

function mergeRequestRoutes(lab: GitlabStandIn, { headOf }: GitlabOptions): Route[] {
  const limits = { title: 255, description: 1_048_576 };
  const requests = (call: Call, rows: readonly StoredMergeRequest[]): Answer =>
    list(call, rows, (row) => {
      if (row.state === "opened" && row.fork === undefined)
        row.headCommit = headOf?.(row.branch) ?? row.headCommit;
      return mergeRequestJson(lab, row);
    });
  return [
    {
      method: "GET",
      path: `${PROJECT}/merge_requests`,
      answer(call) {
        const state = call.url.searchParams.get("state") ?? "all";
        const branch = call.url.searchParams.get("source_branch");
        // A fork's branch of the same name matches too.
        const rows = lab.mergeRequests.filter(
          (row) => (state === "all" || row.state === state) && (branch === null || row.branch === branch),
        );
        return requests(call, rows.reverse());
      },
    },
    {
      method: "POST",
      path: `${PROJECT}/merge_requests`,
      answer(call) {
        const [title, branch, base] = ["title", "source_branch", "target_branch"].map((key) =>
          textIn(call, key),
        );
        if (!title || !branch || !base) return { status: 400, body: { error: "a parameter is missing" } };
        const same = lab.mergeRequests.find(
          (row) =>
            row.state === "opened" && row.fork === undefined && row.branch === branch && row.base === base,
        );
        if (same) {
          return problem(409, [
            `Another open merge request already exists for this source branch: !${same.iid}`,
          ]);
        }
        const refusal = refuseLong(call, limits);
        if (refusal) return refusal;
        const description = textIn(call, "description") ?? null;
        const row = lab.addMergeRequest({ title, branch, base, description });
        return { status: 201, body: fullMergeRequestJson(lab, row) };
      },
    },
    {
      method: "PUT",
      path: `${PROJECT}/merge_requests/{merge_request_iid}`,
      answer(call) {
        const row = lab.mergeRequests.find((each) => each.iid === Number(call.params.merge_request_iid));
        if (!row) return problem(404, "404 Not found");
        const refusal = refuseLong(call, limits);
        if (refusal) return refusal;
        if (textIn(call, "state_event") === "close") row.state = "closed";
        row.title = textIn(call, "title") ?? row.title;
        row.description = textIn(call, "description") ?? row.description;
        return { status: 200, body: fullMergeRequestJson(lab, row) };
      },
    },
    {
      method: "GET",
      path: `${PROJECT}/repository/commits/{sha}/merge_requests`,
      answer: (call) =>
        requests(
          call,
          lab.mergeRequests.filter((row) =>
            [row.headCommit, row.mergeCommit, row.squashCommit].includes(call.params.sha),
          ),
        ),
    },
  ];
}

function statusRoutes(lab: GitlabStandIn): Route[] {
  return [
    {
      method: "GET",
      path: `${PROJECT}/repository/commits/{sha}/statuses`,
      answer(call) {
        const ref = call.url.searchParams.get("ref");
        const all = call.url.searchParams.get("all") === "true";
        const jobs = lab.jobs.filter(
          (job) => job.commit === call.params.sha && (ref === null || job.ref === ref),
        );
        const retried = (job: StoredJob): boolean =>
          jobs.some(
            (other) => other.id > job.id && other.pipeline === job.pipeline && other.name === job.name,
          );
        return list(
          call,
          jobs.filter((job) => all || !retried(job)),
          (job) => jobJson(lab, job),
        );
      },
    },
    { method: "POST", path: `${PROJECT}/statuses/{sha}`, answer: (call) => postStatus(lab, call) },
  ];
}

function postStatus(lab: GitlabStandIn, call: Call): Answer {
  const commit = call.params.sha ?? "";
  const state = textIn(call, "state") ?? "";
  if (![...FINISHED, "pending", "running"].includes(state)) {
    return { status: 400, body: { error: "state does not have a valid value" } };
  }
  const refusal = refuseLong(call, { name: 255, description: 255, target_url: 255 });
  if (refusal) return refusal;

  // It joins the newest pipeline of the commit, which with no `ref` may be that of any branch.
  const asked = textIn(call, "ref");
  const newest = lab.jobs.findLast((job) => job.commit === commit && (!asked || job.ref === asked));
  const name = textIn(call, "name") ?? textIn(call, "context") ?? "default";
  const unfinished = lab.jobs.find(
    (job) => job.external && job.pipeline === newest?.pipeline && job.name === name && !job.finishedAt,
  );
  if (unfinished && (state === "pending" || state === unfinished.status)) {
    const event = state === "pending" ? "enqueue" : "run";
    return problem(400, `Cannot transition status via :${event} from :${unfinished.status}`);
  }
  const where = newest ? { ref: newest.ref, pipeline: newest.pipeline } : { ref: asked ?? "main" };
  const job = unfinished ?? lab.addJob(commit, name, "pending", { ...where, external: true });
  job.status = state;
  job.description = textIn(call, "description");
  job.url = textIn(call, "target_url");
  if (state === "running") job.startedAt = lab.now();
  if (FINISHED.includes(state)) job.finishedAt = lab.now();
  return { status: 201, body: jobJson(lab, job) };
}
