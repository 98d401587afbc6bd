import { createHash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { Gitea, GiteaRepository } from "@chant/tools";
import { strToU8, zipSync } from "fflate";

export interface GiteaJob {
  /** What a workflow gets as `GITHUB_TOKEN`. */
  readonly token: string;
  /** Uploads `approval.json`, as version 4 of upload-artifact does. */
  upload(name: string, text: string): Promise<void>;
}

interface Task {
  readonly context: { token: string; gitea_runtime_token: string; run_id: string };
}

/** Registers as a runner with the label `any`, and takes the repository's waiting job. */
export async function takeGiteaJob(gitea: Gitea, repo: GiteaRepository): Promise<GiteaJob> {
  const call = async <T>(path: string, body: object, headers: Record<string, string> = {}): Promise<T> => {
    const response = await fetch(gitea.url + path, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return (await response.json()) as T;
  };
  const runners = "/api/actions/runner.v1.RunnerService";
  const { token } = await gitea.api<{ token: string }>(
    "POST",
    `${repo.path}/actions/runners/registration-token`,
  );
  const { runner } = await call<{ runner: { uuid: string; token: string } }>(`${runners}/Register`, {
    name: "runner",
    token,
    labels: ["any"],
  });
  const asRunner = { "x-runner-uuid": runner.uuid, "x-runner-token": runner.token };
  let task: Task | undefined;
  for (let tries = 0; !task; tries++) {
    if (tries > 600) throw new Error("Gitea started no job.");
    if (tries > 0) await setTimeout(100);
    ({ task } = await call<{ task?: Task }>(`${runners}/FetchTask`, {}, asRunner));
  }
  const { context } = task;
  return {
    token: context.token,
    async upload(name, text) {
      const artifacts = "/twirp/github.actions.results.api.v1.ArtifactService";
      const asJob = { authorization: `Bearer ${context.gitea_runtime_token}` };
      const artifact = { name, workflowRunBackendId: context.run_id };
      const zip = zipSync({ "approval.json": strToU8(text) });
      const { signedUploadUrl } = await call<{ signedUploadUrl: string }>(
        `${artifacts}/CreateArtifact`,
        { ...artifact, version: 4 },
        asJob,
      );
      await fetch(`${signedUploadUrl}&comp=block`, { method: "PUT", body: zip });
      const hash = `sha256:${createHash("sha256").update(zip).digest("hex")}`;
      await call(`${artifacts}/FinalizeArtifact`, { ...artifact, size: zip.length, hash }, asJob);
    },
  };
}
