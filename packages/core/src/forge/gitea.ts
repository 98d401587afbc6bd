import * as z from "zod";
import type { CommitCheck, Forge, PullRequest } from "./forge.js";
import { POSTED, pullFields, repoPath } from "./github-dialect.js";
import { type ForgeEffects, type ForgeSite, forgeHttp, type HttpOptions } from "./http.js";
import { newestFirst, time } from "./rows.js";

const side = z.object({ label: z.string(), sha: z.string(), repo_id: z.number() });

const pullSchema = z
  .object({
    ...pullFields,
    head: side,
    base: side,
    merged: z.boolean(),
    merge_commit_sha: z.string().nullish(),
    merged_at: time.nullish(),
  })
  .refine((pull) => !pull.merged || pull.merged_at, { path: ["merged_at"] });

const refsSchema = z.tuple([z.object({ object: z.object({ sha: z.string() }) })]);

const statusSchema = z.object({
  id: z.number(),
  context: z.string(),
  status: z.string(),
  created_at: time,
  target_url: z.string().nullish(),
});

/** Gitea stores any word as a state, and counts `warning` and `skipped` as success. */
const STATES: ReadonlyMap<string, CommitCheck["state"]> = new Map([
  ["success", "passed"],
  ["failure", "failed"],
  ["error", "failed"],
  ["warning", "skipped"],
  ["skipped", "skipped"],
]);

/** A repository on Gitea or Forgejo. */
export function giteaForge(site: ForgeSite, effects: ForgeEffects, options?: HttpOptions): Forge {
  const http = forgeHttp(site, effects, options);
  const repo = repoPath(site);

  // The list has no filter by branch, and `pulls/BASE/HEAD` gives the oldest when a name was used twice.
  const readPulls = async (state: "all" | "open"): Promise<PullRequest[]> => {
    // Gitea lists null for a pull request that it cannot load.
    const all = await http.list(`${repo}/pulls`, pullSchema.nullable(), { query: { state } });
    return newestFirst(all.flatMap((each) => (each && ownPull(each)) ?? []));
  };

  // A step asks about many branches, so one reading answers for each of them once.
  let reading: { readonly pulls: Promise<PullRequest[]>; readonly asked: Set<string> } | undefined;
  const write: typeof http.send = (...request) =>
    // Even a write that is refused or fails may mean that the list has changed.
    http.send(...request).finally(() => {
      reading = undefined;
    });

  // Gitea gives the branch's tip even after the merge. This ref stays where it was.
  const asMerged = async (pull: PullRequest): Promise<PullRequest> => {
    if (pull.state !== "merged") return pull;
    const answer = await http.send("GET", `${repo}/git/refs/pull/${pull.number}/head`, { accept: [404] });
    return answer.ok ? { ...pull, headCommit: answer.parse(refsSchema)[0].object.sha } : pull;
  };

  return {
    kind: "gitea",
    // It sets no limit of its own, but a MySQL column may hold 65,535 bytes.
    maxBodyLength: 60_000,
    gitEnv: site.gitEnv,
    async pullRequests(branch) {
      if (!reading || reading.asked.has(branch)) reading = { pulls: readPulls("all"), asked: new Set() };
      reading.asked.add(branch);
      try {
        return await Promise.all(
          (await reading.pulls).filter((each) => each.branch === branch).map(asMerged),
        );
      } catch (error) {
        reading = undefined;
        throw error;
      }
    },
    async openPullRequest({ branch, base, title, body }) {
      const answer = await write("POST", `${repo}/pulls`, {
        body: { head: branch, base, title, body },
        accept: [409],
      });
      const made = answer.ok ? pullOf(answer.parse(pullSchema)) : undefined;
      // Its check for a duplicate takes no lock, so two at once can both succeed. The oldest stands.
      const pull =
        (await readPulls("open")).findLast((each) => each.branch === branch && each.base === base) ?? made;
      if (!pull) throw answer.error();
      if (made && made.number !== pull.number) {
        await write("PATCH", `${repo}/pulls/${made.number}`, { body: { state: "closed" } });
      }
      return { pull, created: made?.number === pull.number };
    },
    async updatePullRequest(number, { title, body }) {
      await write("PATCH", `${repo}/pulls/${number}`, { body: { title, body } });
    },
    async pullRequestOf(commit) {
      const path = `${repo}/commits/${encodeURIComponent(commit)}/pull`;
      const answer = await http.send("GET", path, { accept: [404] });
      if (answer.ok) {
        const pull = ownPull(answer.parse(pullSchema));
        return pull && asMerged(pull);
      }
      // A repository that we may not see is 404 too.
      await http.send("GET", repo);
      return undefined;
    },
    async checks(commit) {
      // The answer's own `state` covers one page, so it is never read.
      const path = `${repo}/commits/${encodeURIComponent(commit)}/status`;
      const statuses = await http.list(path, statusSchema, { field: "statuses" });
      const latest = new Map(statuses.sort((a, b) => a.id - b.id).map((each) => [each.context, each]));
      return [...latest.values()].map(({ context, status, created_at, target_url }) => ({
        name: context,
        state: STATES.get(status) ?? "pending",
        at: created_at,
        ...(target_url && URL.canParse(target_url) && { url: target_url }),
      }));
    },
    async postCheck(commit, _branch, { name, state, description, url }) {
      await http.send("POST", `${repo}/statuses/${encodeURIComponent(commit)}`, {
        body: { context: name, state: POSTED[state], description, target_url: url },
        repeatable: true,
      });
    },
  };
}

/** Anyone can give a fork's branch the name of ours. */
function ownPull(pull: z.infer<typeof pullSchema>): PullRequest | undefined {
  return pull.head.repo_id === pull.base.repo_id ? pullOf(pull) : undefined;
}

function pullOf(pull: z.infer<typeof pullSchema>): PullRequest {
  const { merged, merge_commit_sha: commit, merged_at: at } = pull;
  return {
    number: pull.number,
    url: pull.html_url,
    state: merged ? "merged" : pull.state,
    title: pull.title,
    body: pull.body ?? "",
    // `ref` loses the name once the branch is deleted.
    branch: pull.head.label,
    base: pull.base.label,
    headCommit: pull.head.sha,
    ...(merged && commit && at && { merge: { commit, at } }),
  };
}
