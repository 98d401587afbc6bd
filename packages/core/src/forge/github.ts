import * as z from "zod";
import type { Forge, PullRequest } from "./forge.js";
import { githubChecks } from "./github-checks.js";
import { POSTED, pullFields, repoPath } from "./github-dialect.js";
import { type ForgeEffects, type ForgeSite, forgeHttp, type HttpOptions } from "./http.js";
import { newestFirst } from "./rows.js";
import { shorten } from "./shorten.js";

export const GITHUB_HEADERS = {
  accept: "application/vnd.github+json",
  // Later versions have no `merge_commit_sha`.
  "x-github-api-version": "2022-11-28",
};

const MAX_TITLE = 256;
const MAX_DESCRIPTION = 140;

// `repo` is null once a fork is deleted.
const side = z.object({ ref: z.string(), sha: z.string(), repo: z.object({ id: z.number() }).nullable() });

const pullSchema = z
  .object({
    ...pullFields,
    head: side,
    base: side,
    merge_commit_sha: z.string().nullish(),
    merged_at: z.iso.datetime({ offset: true }).nullable(),
  })
  .refine((pull) => !pull.merged_at || pull.merge_commit_sha !== undefined, { path: ["merge_commit_sha"] });

/** A repository on GitHub or GitHub Enterprise. */
export function githubForge(site: ForgeSite, effects: ForgeEffects, options: HttpOptions = {}): Forge {
  const http = forgeHttp(site, effects, { ...options, headers: { ...GITHUB_HEADERS, ...options.headers } });
  const repo = repoPath(site);
  const [owner] = site.repository.split("/");

  const pullsFrom = async (branch: string, state: "all" | "open"): Promise<PullRequest[]> => {
    // Without the owner, the filter is ignored in silence.
    const all = await http.list(`${repo}/pulls`, pullSchema, {
      query: { state, head: `${owner}:${branch}` },
    });
    return ownPulls(all).filter((pull) => pull.branch === branch);
  };

  return {
    kind: "github",
    maxBodyLength: 65_536,
    gitEnv: site.gitEnv,
    pullRequests: (branch) => pullsFrom(branch, "all"),
    async openPullRequest({ branch, base, title, body }) {
      const answer = await http.send("POST", `${repo}/pulls`, {
        body: { head: branch, base, title: shorten(title, MAX_TITLE), body },
        accept: [422],
        // A second one is refused as a duplicate.
        repeatable: true,
        needs: "write access to pull requests (GITHUB_TOKEN also needs Actions to be allowed to create them)",
      });
      if (answer.ok) return { pull: pullOf(answer.parse(pullSchema)), created: true };
      // A long body and a missing branch are 422 too.
      const open = /pull request already exists/i.test(answer.message) ? await pullsFrom(branch, "open") : [];
      const pull = open.find((each) => each.base === base);
      if (!pull) throw answer.error();
      return { pull, created: false };
    },
    async updatePullRequest(number, { title, body }) {
      await http.send("PATCH", `${repo}/pulls/${number}`, {
        body: { title: shorten(title, MAX_TITLE), body },
      });
    },
    async pullRequestOf(commit) {
      const path = `${repo}/commits/${encodeURIComponent(commit)}/pulls`;
      // The list holds open ones too, and those that took the commit on to another branch.
      const merged = ownPulls(await http.list(path, pullSchema)).filter((pull) => pull.merge);
      return merged.findLast((pull) => pull.merge?.commit === commit) ?? merged.at(-1);
    },
    checks: (commit, branch) => githubChecks(http, `${repo}/commits/${encodeURIComponent(commit)}`, branch),
    async postCheck(commit, _branch, { name, state, description, url }) {
      // GitHub refuses characters of four bytes here.
      const plain = description.replace(/[\u{10000}-\u{10ffff}]/gu, "\ufffd");
      await http.send("POST", `${repo}/statuses/${encodeURIComponent(commit)}`, {
        body: {
          context: name,
          state: POSTED[state],
          description: shorten(plain, MAX_DESCRIPTION),
          target_url: url,
        },
        repeatable: true,
        needs: "write access to commit statuses",
      });
    },
  };
}

/** Anyone can give a fork's branch the name of ours. */
function ownPulls(all: readonly z.infer<typeof pullSchema>[]): PullRequest[] {
  const own = all.filter(({ head, base }) => head.repo !== null && head.repo.id === base.repo?.id);
  return newestFirst(own.map(pullOf));
}

function pullOf(pull: z.infer<typeof pullSchema>): PullRequest {
  const { merge_commit_sha: commit, merged_at: at } = pull;
  return {
    number: pull.number,
    url: pull.html_url,
    state: at ? "merged" : pull.state,
    title: pull.title,
    body: pull.body ?? "",
    branch: pull.head.ref,
    base: pull.base.ref,
    headCommit: pull.head.sha,
    // Until the merge, the commit is a trial that no branch holds.
    ...(at && commit && { merge: { commit, at: new Date(at).toISOString() } }),
  };
}
