import * as z from "zod";
import { ChantError } from "../diagnostics/error.js";
import type { Board, Issue } from "./board.js";
import { giteaIdentity, githubIdentity, type Identity, isIdentity, userSchema } from "./board-identity.js";
import { GITHUB_HEADERS } from "./github.js";
import { repoPath } from "./github-dialect.js";
import { type ForgeEffects, type ForgeSite, forgeHttp, type HttpOptions } from "./http.js";
import { nameOf } from "./http-errors.js";
import { oldestFirst } from "./rows.js";
import { shorten } from "./shorten.js";
import { jsonFilesIn } from "./zip.js";

const MAX_TITLE = 255;

const pullSchema = z.object({ state: z.string(), head: z.object({ sha: z.string() }) });
const refSchema = z.object({ object: z.object({ sha: z.string() }) });
const commitSchema = z.object({
  commit: z.object({ message: z.string(), author: z.object({ date: z.string() }) }),
});
const commentSchema = z.object({ id: z.number(), body: z.string().nullish(), user: userSchema.nullable() });
const issueSchema = z.object({
  number: z.number(),
  html_url: z.string(),
  state: z.string(),
  body: z.string().nullish(),
  user: userSchema.nullable(),
  pull_request: z.object({}).nullish(),
});
const artifactSchema = z.object({
  id: z.number(),
  name: z.string(),
  expired: z.boolean(),
  workflow_run: z
    .object({
      head_sha: z.string().nullish(),
      repository_id: z.number().nullish(),
      head_repository_id: z.number().nullish(),
    })
    .nullish(),
});

const NEEDS = {
  github: {
    comments: "write access to pull requests",
    issues: "write access to issues",
    artifacts: "read access to Actions",
  },
  gitea: {
    comments: "the write:issue scope",
    issues: "the write:issue scope",
    artifacts: "the read:repository scope",
  },
} as const;

/** The board of GitHub, and of Gitea, which follows GitHub's API here. */
export function githubBoard(site: ForgeSite, effects: ForgeEffects, options: HttpOptions = {}): Board {
  const gitea = site.kind === "gitea";
  const http = forgeHttp(site, effects, gitea ? options : { ...options, headers: GITHUB_HEADERS });
  const repo = repoPath(site);
  const needs = NEEDS[gitea ? "gitea" : "github"];
  let identity: Promise<Identity> | undefined;
  const whoAmI = (): Promise<Identity> => {
    identity ??= gitea ? giteaIdentity(http, site) : githubIdentity(http, site, effects, options);
    return identity;
  };

  /** What we could not find again would be written anew by every run. */
  const requireOwn = async (user: z.infer<typeof userSchema> | null): Promise<void> => {
    if (isIdentity(await whoAmI(), user)) return;
    throw new ChantError({
      code: "forge-identity",
      message: `${nameOf(site)} does not say whom the token writes as, so chant cannot find what it wrote.`,
      hint: "Use the job's own token, or that of a user.",
    });
  };

  return {
    async pullHead(pull) {
      const { head, state } = await http.get(`${repo}/pulls/${pull}`, pullSchema);
      if (!gitea || state === "open") return { commit: head.sha, open: state === "open" };
      // Gitea gives the branch's tip even after the merge. This ref stays where it was.
      const [ref] = await http.get(`${repo}/git/refs/pull/${pull}/head`, z.tuple([refSchema]));
      return { commit: ref.object.sha, open: false };
    },
    async pullCommits(pull) {
      // Or Gitea works out the files and the signature of each.
      const query = gitea ? { files: "false", verification: "false" } : {};
      const all = await http.list(`${repo}/pulls/${pull}/commits`, commitSchema, { query });
      return all.map(({ commit }) => ({ authoredAt: commit.author.date, message: commit.message }));
    },
    async ownComments(pull) {
      const me = await whoAmI();
      const path = `${repo}/issues/${pull}/comments`;
      // Gitea gives them all at once, whichever page is asked for.
      const all = gitea
        ? await http.get(path, z.array(commentSchema), { needs: "the read:issue scope" })
        : await http.list(path, commentSchema);
      const own = all.filter(({ user }) => isIdentity(me, user));
      return oldestFirst(own, ({ id }) => id).map(({ id, body }) => ({ id, body: body ?? "" }));
    },
    async addComment(pull, body) {
      const path = `${repo}/issues/${pull}/comments`;
      const answer = await http.send("POST", path, { body: { body }, needs: needs.comments });
      await requireOwn(answer.parse(commentSchema).user);
    },
    async editComment(_pull, id, body) {
      await http.send("PATCH", `${repo}/issues/comments/${id}`, { body: { body }, needs: needs.comments });
    },
    async deleteComment(_pull, id) {
      await http.send("DELETE", `${repo}/issues/comments/${id}`, { accept: [404], needs: needs.comments });
    },
    async ownIssues() {
      const me = await whoAmI();
      // Gitea cannot look up the user of Actions by name.
      const filter = gitea
        ? { type: "issues", created_by: (me.id ?? 0) > 0 ? me.login : undefined }
        : { creator: me.login, direction: "asc" };
      const query = { state: "all", ...filter };
      const all = await http.list(`${repo}/issues`, issueSchema, { query, needs: needs.issues });
      const own = all.filter((each) => !each.pull_request && isIdentity(me, each.user));
      return oldestFirst(own, ({ number }) => number).map(issueOf);
    },
    async openIssue(title, text) {
      const body = { title: shorten(title, MAX_TITLE), body: text };
      const answer = await http.send("POST", `${repo}/issues`, { body, needs: needs.issues });
      const made = answer.parse(issueSchema);
      await requireOwn(made.user);
      return issueOf(made);
    },
    async changeIssue(number, { body, open }) {
      const state = open === undefined ? undefined : open ? "open" : "closed";
      await http.send("PATCH", `${repo}/issues/${number}`, { body: { body, state }, needs: needs.issues });
    },
    async noteOnIssue(number, body) {
      await http.send("POST", `${repo}/issues/${number}/comments`, { body: { body }, needs: needs.issues });
    },
    async *artifactFiles(_pull, commit, name) {
      const path = `${repo}/actions/artifacts`;
      const all = await http.list(path, artifactSchema, {
        field: "artifacts",
        query: { name },
        needs: needs.artifacts,
      });
      for (const { id, workflow_run: run, ...artifact } of oldestFirst(all, ({ id }) => id).reverse()) {
        if (artifact.name !== name || artifact.expired || run?.head_sha !== commit) continue;
        // Gitea does not say whose commit a run was for. There, the caller's digest alone decides.
        const from = run.head_repository_id;
        if (from ? from !== run.repository_id : !gitea) continue;
        const zip = await http.download(`${path}/${id}/zip`, { needs: needs.artifacts });
        if (zip) yield* jsonFilesIn(zip);
      }
    },
  };
}

function issueOf({ number, html_url: url, state, body }: z.infer<typeof issueSchema>): Issue {
  return { number, url, open: state === "open", body: body ?? "" };
}
