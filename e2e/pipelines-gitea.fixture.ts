import { createHash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { Gitea, GiteaRepository } from "@chant/tools";
import { unzipSync, zipSync } from "fflate";
import { parse } from "yaml";
import { type Env, type Files, type JobResult, runJob, type Workflow } from "./pipelines-job.fixture.js";

interface Task {
  readonly id: string;
  readonly workflowPayload: string;
  readonly context: Readonly<Record<string, unknown>>;
  readonly secrets: Env;
  readonly needs?: Readonly<Record<string, { readonly result: string }>>;
}

/** Gitea sends one job, with its matrix narrowed to one value for each key. */
type Payload = Workflow & { jobs: Record<string, { strategy?: { matrix?: Record<string, unknown[]> } }> };

const RUNNERS = "/api/actions/runner.v1.RunnerService";
const ARTIFACTS = "/twirp/github.actions.results.api.v1.ArtifactService";

/**
 * A runner that speaks Gitea's own protocol. So Gitea decides which jobs an event starts,
 * and the events, the jobs' tokens and the artifacts are all real.
 */
export class GiteaRunner {
  private constructor(
    private readonly url: string,
    private readonly identity: Env,
    private readonly env: Env,
  ) {}

  static async register(gitea: Gitea, repository: GiteaRepository, env: Env): Promise<GiteaRunner> {
    const path = `${repository.path}/actions/runners/registration-token`;
    const { token } = await gitea.api<{ token: string }>("POST", path);
    const request = { name: "test", token, labels: ["ubuntu-latest", "chant-apply"] };
    const { runner } = await post<{ runner: Env }>(`${gitea.url}${RUNNERS}/Register`, {}, request);
    const identity = { "x-runner-uuid": runner.uuid ?? "", "x-runner-token": runner.token ?? "" };
    return new GiteaRunner(gitea.url, identity, env);
  }

  /** Runs the next `count` jobs, side by side where Gitea allows. `swap` can change what they upload. */
  async take(count: number, swap: (files: Files) => Files = (files) => files): Promise<JobResult[]> {
    const running: Promise<JobResult>[] = [];
    const deadline = Date.now() + 180_000;
    while (running.length < count) {
      const { task } = await post<{ task?: Task }>(`${this.url}${RUNNERS}/FetchTask`, this.identity, {});
      if (task) running.push(this.run(task, swap));
      else if (Date.now() > deadline) throw new Error(`Gitea started ${running.length} of ${count} jobs.`);
      else await Promise.race([setTimeout(100), ...running.map((job) => job.then(() => setTimeout(100)))]);
    }
    return (await Promise.all(running)).sort((a, b) => a.job.localeCompare(b.job));
  }

  private async run(task: Task, swap: (files: Files) => Files): Promise<JobResult> {
    const workflow: Payload = parse(Buffer.from(task.workflowPayload, "base64").toString());
    const [id = ""] = Object.keys(workflow.jobs);
    const matrix = Object.entries(workflow.jobs[id]?.strategy?.matrix ?? {});
    const bearer = { authorization: `Bearer ${task.context.gitea_runtime_token}` };
    const artifacts = <T>(method: string, body: object): Promise<T> =>
      post(`${this.url}${ARTIFACTS}/${method}`, bearer, {
        workflowRunBackendId: task.context.run_id,
        ...body,
      });

    const ended = await runJob(workflow, id, {
      github: { ...task.context, server_url: this.url },
      secrets: task.secrets,
      matrix: Object.fromEntries(matrix.map(([key, [value]]) => [key, value])),
      needsFailed: Object.values(task.needs ?? {}).some(({ result }) => result !== "RESULT_SUCCESS"),
      // With CI set, each comment waits two seconds for a rival job, and here there is none.
      env: { ...this.env, GITEA_ACTIONS: "true", CI: "" },
      gitEnv: (token) => ({
        GIT_CONFIG_COUNT: "1",
        GIT_CONFIG_KEY_0: `http.${this.url}/.extraHeader`,
        GIT_CONFIG_VALUE_0: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
      }),
      async upload(name, files) {
        const zip = zipSync(swap(files));
        const { signedUploadUrl } = await artifacts<Env>("CreateArtifact", { name, version: 4 });
        await send(`${signedUploadUrl}&comp=block`, { method: "PUT", body: Buffer.from(zip) });
        const hash = `sha256:${createHash("sha256").update(zip).digest("hex")}`;
        await artifacts("FinalizeArtifact", { name, size: zip.length, hash });
      },
      async download(prefix) {
        const listed = await artifacts<{ artifacts?: { name: string }[] }>("ListArtifacts", {});
        const wanted = (listed.artifacts ?? []).filter(({ name }) => name.startsWith(prefix));
        return await Promise.all(
          wanted.map(async ({ name }) => {
            const { signedUrl = "" } = await artifacts<Env>("GetSignedArtifactURL", { name });
            return unzipSync(new Uint8Array(await (await send(signedUrl)).arrayBuffer()));
          }),
        );
      },
    });
    for (const secret of Object.values(task.secrets)) {
      if (ended.log.includes(secret)) throw new Error(`The job ${id} printed a secret.`);
    }
    const state = { id: task.id, result: `RESULT_${ended.result.toUpperCase()}`, stoppedAt: new Date() };
    await post(`${this.url}${RUNNERS}/UpdateTask`, this.identity, { state });
    return ended;
  }
}

async function send(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`Gitea answered ${response.status} to ${url}: ${await response.text()}`);
  return response;
}

async function post<T>(url: string, headers: Env, body: object): Promise<T> {
  const init = { method: "POST", headers: { ...headers, "content-type": "application/json" } };
  return (await (await send(url, { ...init, body: JSON.stringify(body) })).json()) as T;
}
