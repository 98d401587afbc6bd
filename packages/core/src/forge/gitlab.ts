import { setTimeout } from "node:timers/promises";
import * as z from "zod";
import type { CommitCheck, Forge, PullRequest } from "./forge.js";
import { type ForgeEffects, type ForgeSite, forgeHttp, type HttpOptions } from "./http.js";
import { newestFirst, time } from "./rows.js";
import { shorten } from "./shorten.js";

/** Of a title, and of a status's description and URL. */
const MAX_FIELD = 255;
const MAX_CONFLICTS = 4;
const POSTED = { passed: "success", failed: "failed", pending: "pending" } as const;

/** `allow_failure` is never read: it turns a pipeline green, but the job has still failed. */
const STATES: ReadonlyMap<string, CommitCheck["state"]> = new Map([
  ["success", "passed"],
  ["failed", "failed"],
  ["canceled", "failed"],
  ["skipped", "skipped"],
]);

const requestSchema = z.object({
  iid: z.number(),
  web_url: z.string(),
  state: z.enum(["opened", "locked", "closed", "merged"]),
  title: z.string(),
  description: z.string().nullish(),
  source_branch: z.string(),
  target_branch: z.string(),
  source_project_id: z.number().nullable(),
  target_project_id: z.number(),
  sha: z.string().nullable(),
  merge_commit_sha: z.string().nullish(),
  squash_commit_sha: z.string().nullish(),
  merged_at: time.nullish(),
  updated_at: time,
});

const statusSchema = z.object({
  id: z.number(),
  name: z.string(),
  status: z.string(),
  created_at: time,
  started_at: time.nullish(),
  finished_at: time.nullish(),
  target_url: z.string().nullish(),
});

/** A project on GitLab. */
export function gitlabForge(site: ForgeSite, effects: ForgeEffects, options: HttpOptions = {}): Forge {
  const http = forgeHttp(site, effects, options);
  const project = `/projects/${encodeURIComponent(site.repository)}`;
  const requests = `${project}/merge_requests`;
  const commitPath = (commit: string): string =>
    `${project}/repository/commits/${encodeURIComponent(commit)}`;
  const sleep = (ms: number): Promise<void> =>
    options.sleep?.(ms) ?? setTimeout(ms, undefined, { signal: effects.signal }).catch(() => {});

  const pullsFrom = async (branch: string, state: "all" | "opened"): Promise<PullRequest[]> => {
    const all = await http.list(requests, requestSchema, { query: { state, source_branch: branch } });
    return ownPulls(all).filter((pull) => pull.branch === branch);
  };

  return {
    kind: "gitlab",
    maxBodyLength: 1_048_576,
    gitEnv: site.gitEnv,
    pullRequests: (branch) => pullsFrom(branch, "all"),
    async openPullRequest({ branch, base, title, body }) {
      const answer = await http.send("POST", requests, {
        body: {
          source_branch: branch,
          target_branch: base,
          title: shorten(title, MAX_FIELD),
          description: body,
        },
        accept: [409],
        needs: "the api scope and the Developer role (a job token will not do)",
      });
      const made = answer.ok ? pullOf(answer.parse(requestSchema)) : undefined;
      // Should two at once both get past the check for a duplicate, the oldest stands.
      const pull = (await pullsFrom(branch, "opened")).findLast((each) => each.base === base) ?? made;
      if (!pull) throw answer.error();
      if (made && made.number > pull.number) {
        await http.send("PUT", `${requests}/${made.number}`, { body: { state_event: "close" } });
      }
      return { pull, created: made?.number === pull.number };
    },
    async updatePullRequest(number, { title, body }) {
      await http.send("PUT", `${requests}/${number}`, {
        body: { title: shorten(title, MAX_FIELD), description: body },
      });
    },
    async pullRequestOf(commit) {
      const all = await http.list(`${commitPath(commit)}/merge_requests`, requestSchema);
      const merged = ownPulls(all).filter((pull) => pull.merge);
      return merged.findLast((pull) => pull.merge?.commit === commit) ?? merged.at(-1);
    },
    async checks(commit, branch) {
      // Without `ref`, the list covers the pipelines of every branch and merge request.
      const all = await http.list(`${commitPath(commit)}/statuses`, statusSchema, { query: { ref: branch } });
      const latest = new Map<string, CommitCheck>();
      for (const status of all.sort((a, b) => b.id - a.id)) {
        const check = checkOf(status);
        const newer = latest.get(check.name);
        // A job of an older pipeline can run last, as when it is started by hand. It may take a pass away.
        const spoils =
          status.status === "running" || (check.state === "failed" && check.at >= (newer?.at ?? ""));
        if (!newer || (newer.state === "passed" && spoils)) latest.set(check.name, check);
      }
      return [...latest.values()].reverse();
    },
    async postCheck(commit, branch, { name, state, description, url }) {
      const body = {
        name,
        state: POSTED[state],
        ref: branch,
        description: shorten(description, MAX_FIELD),
        target_url: url && url.length <= MAX_FIELD ? url : undefined,
      };
      for (let conflicts = 0; ; conflicts++) {
        const answer = await http.send("POST", `${project}/statuses/${encodeURIComponent(commit)}`, {
          body,
          accept: [400, 409],
          repeatable: true,
          needs: "the api scope, and a role that may merge to the branch if it is protected",
        });
        const pendingAlready = state === "pending" && /cannot transition status/i.test(answer.message);
        if (answer.ok || pendingAlready) return;
        // 409 means that another status of the commit is being written.
        if (answer.status !== 409 || conflicts === MAX_CONFLICTS) throw answer.error();
        await sleep(500 * 2 ** conflicts);
      }
    },
  };
}

/** Anyone can give a fork's branch the name of ours. */
function ownPulls(all: readonly z.infer<typeof requestSchema>[]): PullRequest[] {
  const own = all.filter((each) => each.source_project_id === each.target_project_id);
  return newestFirst(own.map(pullOf));
}

function pullOf(request: z.infer<typeof requestSchema>): PullRequest {
  const { state } = request;
  // A fast-forward has neither of the first two.
  const commit = request.merge_commit_sha || request.squash_commit_sha || request.sha;
  // `merged_at` can be missing. The last update is no earlier, so no stale check gets through.
  const at = request.merged_at ?? request.updated_at;
  return {
    number: request.iid,
    url: request.web_url,
    // It is locked while it is being merged.
    state: state === "opened" || state === "locked" ? "open" : state,
    title: request.title,
    body: request.description ?? "",
    branch: request.source_branch,
    base: request.target_branch,
    headCommit: request.sha ?? "",
    ...(state === "merged" && commit && { merge: { commit, at } }),
  };
}

function checkOf(status: z.infer<typeof statusSchema>): CommitCheck {
  const { started_at: startedAt, target_url: url } = status;
  return {
    name: status.name,
    state: STATES.get(status.status) ?? "pending",
    at: status.finished_at ?? startedAt ?? status.created_at,
    ...(startedAt && { startedAt }),
    ...(url && URL.canParse(url) && { url }),
  };
}
