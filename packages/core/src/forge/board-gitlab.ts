import * as z from "zod";
import type { Board, Issue } from "./board.js";
import { type ForgeEffects, type ForgeSite, forgeHttp, type HttpOptions } from "./http.js";
import { oldestFirst } from "./rows.js";
import { shorten } from "./shorten.js";

const MAX_TITLE = 255;
const needs = "the api scope and the Reporter role (a job token will not do)";

const userSchema = z.object({ id: z.number() });
const requestSchema = z.object({ state: z.string(), sha: z.string().nullable(), project_id: z.number() });
const commitSchema = z.object({ message: z.string(), authored_date: z.string() });
const noteSchema = z.object({
  id: z.number(),
  body: z.string().nullish(),
  system: z.boolean(),
  author: userSchema.nullish(),
});
const issueSchema = z.object({
  iid: z.number(),
  web_url: z.string(),
  state: z.string(),
  description: z.string().nullish(),
  author: userSchema.nullish(),
});
const pipelineSchema = z.object({
  id: z.number(),
  sha: z.string(),
  ref: z.string(),
  project_id: z.number(),
});
const jobSchema = z.object({ id: z.number(), artifacts_file: z.object({}).nullish() });

/** The board of a project on GitLab. */
export function gitlabBoard(site: ForgeSite, effects: ForgeEffects, options: HttpOptions = {}): Board {
  const http = forgeHttp(site, effects, options);
  const project = `/projects/${encodeURIComponent(site.repository)}`;
  const request = (pull: number): string => `${project}/merge_requests/${pull}`;
  let identity: Promise<number> | undefined;
  const whoAmI = (): Promise<number> => {
    identity ??= http.get("/user", userSchema, { needs }).then(({ id }) => id);
    return identity;
  };

  return {
    async pullHead(pull) {
      const { sha, state } = await http.get(request(pull), requestSchema);
      return { commit: sha ?? "", open: state === "opened" };
    },
    async pullCommits(pull) {
      const all = await http.list(`${request(pull)}/commits`, commitSchema);
      return all.map(({ authored_date, message }) => ({ authoredAt: authored_date, message }));
    },
    async ownComments(pull) {
      const me = await whoAmI();
      const all = await http.list(`${request(pull)}/notes`, noteSchema, { query: { sort: "asc" } });
      const own = all.filter(({ system, author }) => !system && author?.id === me);
      return oldestFirst(own, ({ id }) => id).map(({ id, body }) => ({ id, body: body ?? "" }));
    },
    async addComment(pull, body) {
      await http.send("POST", `${request(pull)}/notes`, { body: { body }, needs });
    },
    async editComment(pull, id, body) {
      await http.send("PUT", `${request(pull)}/notes/${id}`, { body: { body }, needs });
    },
    async deleteComment(pull, id) {
      await http.send("DELETE", `${request(pull)}/notes/${id}`, { accept: [404], needs });
    },
    async ownIssues() {
      const me = await whoAmI();
      const query = { author_id: me, state: "all", scope: "all", sort: "asc" };
      const all = await http.list(`${project}/issues`, issueSchema, { query });
      const own = all.filter(({ author }) => author?.id === me);
      return oldestFirst(own, ({ iid }) => iid).map(issueOf);
    },
    async openIssue(title, description) {
      const body = { title: shorten(title, MAX_TITLE), description };
      return issueOf((await http.send("POST", `${project}/issues`, { body, needs })).parse(issueSchema));
    },
    async changeIssue(number, { body: description, open }) {
      const event = open === undefined ? undefined : open ? "reopen" : "close";
      const body = { description, state_event: event };
      await http.send("PUT", `${project}/issues/${number}`, { body, needs });
    },
    async noteOnIssue(number, body) {
      await http.send("POST", `${project}/issues/${number}/notes`, { body: { body }, needs });
    },
    async *artifactFiles(pull, commit, name) {
      const { project_id: ours } = await http.get(request(pull), requestSchema);
      const pipelines = await http.list(`${request(pull)}/pipelines`, pipelineSchema);
      for (const { id, sha, ref, project_id } of oldestFirst(pipelines, ({ id }) => id).reverse()) {
        // A pipeline for merged results has a commit of its own, so only the file's name tells.
        const merged = ["merge", "train"].some((end) => ref === `refs/merge-requests/${pull}/${end}`);
        if (project_id !== ours || (sha !== commit && !merged)) continue;
        for (const job of await http.list(`${project}/pipelines/${id}/jobs`, jobSchema)) {
          for (const path of job.artifacts_file ? [`${name}/approval.json`, `${name}.json`] : []) {
            const file = await http.download(`${project}/jobs/${job.id}/artifacts/${path}`);
            if (file) yield file;
          }
        }
      }
    },
  };
}

function issueOf({ iid, web_url: url, state, description }: z.infer<typeof issueSchema>): Issue {
  return { number: iid, url, open: state === "opened", body: description ?? "" };
}
