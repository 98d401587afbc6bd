import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, join, resolve } from "node:path";
import { cliPath } from "@chant/tools";
import { run, tempDir, tryRun } from "./harness.js";
import { allows, interpolate, type Scope } from "./pipelines-expression.fixture.js";

export type Env = Readonly<Record<string, string>>;
/** The files of an artifact, by name. */
export type Files = Record<string, Uint8Array>;

interface Step {
  readonly name?: string;
  readonly if?: string;
  readonly run?: string;
  readonly uses?: string;
  readonly with?: Readonly<Record<string, unknown>>;
  readonly env?: Env;
}

interface Job {
  readonly if?: string;
  readonly env?: Env;
  readonly steps: readonly Step[];
}

/** A workflow of GitHub or Gitea. */
export interface Workflow {
  readonly env?: Env;
  readonly jobs: Readonly<Record<string, Job>>;
}

/** What a forge gives one job. */
export interface Assignment {
  readonly github: Readonly<Record<string, unknown>>;
  readonly secrets: Env;
  readonly matrix?: Readonly<Record<string, unknown>>;
  readonly needsFailed?: boolean;
  /** The runner's own variables. Its PATH has the engines. */
  readonly env: Env;
  /** Lets git reach the repository. */
  gitEnv(token: string): Env;
  upload(name: string, files: Files): Promise<void>;
  /** The run's artifacts whose names start with `prefix`. */
  download(prefix: string): Promise<Files[]>;
}

export interface JobResult {
  readonly job: string;
  readonly result: "success" | "failure" | "skipped";
  readonly log: string;
}

const FROM_CONTEXT = `sha ref ref_name head_ref base_ref event_name repository server_url api_url run_id
  run_number`.split(/\s+/);

/** A folder that holds the built CLI as `chant`, in place of the installed one. It logs its arguments. */
export function chantOnPath(): string {
  const dir = tempDir();
  const script = `#!/bin/sh\necho "+ chant $*" >&2\nexec '${process.execPath}' '${cliPath()}' "$@"\n`;
  writeFileSync(join(dir, "chant"), script, { mode: 0o755 });
  return dir;
}

/** Runs a job's steps in order, in a new workspace. Installs are left out, and actions are emulated. */
export async function runJob(workflow: Workflow, id: string, given: Assignment): Promise<JobResult> {
  const job = workflow.jobs[id];
  if (job === undefined) throw new Error(`There is no job ${id}.`);
  const [cwd, temp] = [tempDir(), tempDir()];
  const { github, secrets, matrix } = given;
  const contexts = { github, secrets, matrix, runner: { temp } };
  if (!allows(job.if, { contexts, failed: given.needsFailed ?? false })) {
    return { job: id, result: "skipped", log: "" };
  }
  writeFileSync(join(temp, "event.json"), JSON.stringify(github.event));
  const own = {
    CI: "true",
    ...given.env,
    ...Object.fromEntries(FROM_CONTEXT.map((key) => [`GITHUB_${key.toUpperCase()}`, `${github[key] ?? ""}`])),
    GITHUB_ACTIONS: "true",
    GITHUB_EVENT_PATH: join(temp, "event.json"),
    GITHUB_STEP_SUMMARY: join(temp, "summary.md"),
    GITHUB_WORKSPACE: cwd,
    RUNNER_TEMP: temp,
    PATH: `${chantOnPath()}${delimiter}${given.env.PATH}`,
  };
  let failed = false;
  let log = "";
  for (const step of job.steps) {
    const scope: Scope = { contexts, failed };
    if (!allows(step.if, scope) || /^(?:Install|Wait for) /.test(step.name ?? "")) continue;
    const filled = (texts: object = {}): Record<string, string> =>
      Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, interpolate(text, scope)]));
    if (step.run === undefined) {
      const problem = await act(step.uses ?? "", filled(step.with), cwd, given);
      log += problem ?? "";
      failed ||= problem !== undefined;
      continue;
    }
    const env = { ...own, ...filled({ ...workflow.env, ...job.env, ...step.env }) };
    // As on a real runner, an expression is pasted into the script, so hostile text would run here too.
    const script = interpolate(step.run, scope);
    const { exitCode, stdout, stderr } = await tryRun("bash", ["-eo", "pipefail", "-c", script], {
      cwd,
      env,
    });
    log += `--- ${step.name} (exit ${exitCode})\n${stdout}${stderr}`;
    failed ||= exitCode !== 0;
  }
  return { job: id, result: failed ? "failure" : "success", log };
}

/** Does what an action would, and gives the reason if the action would fail. */
async function act(uses: string, inputs: Env, cwd: string, given: Assignment): Promise<string | undefined> {
  if (uses.includes("/checkout@")) {
    await checkOut(inputs, cwd, given);
  } else if (uses.includes("upload-artifact@")) {
    const paths = (inputs.path ?? "").trim().split("\n");
    const found = paths.map((path) => resolve(cwd, path)).filter(existsSync);
    if (found.length === 0)
      return inputs["if-no-files-found"] === "error" ? "No file to upload.\n" : undefined;
    const files = Object.fromEntries(found.map((path) => [basename(path), readFileSync(path)]));
    await given.upload(inputs.name ?? "artifact", files);
  } else if (uses.includes("download-artifact@") && inputs["merge-multiple"] === "true") {
    const dir = resolve(cwd, inputs.path ?? ".");
    mkdirSync(dir, { recursive: true });
    for (const files of await given.download((inputs.pattern ?? "").replace(/\*$/, ""))) {
      for (const [name, bytes] of Object.entries(files)) writeFileSync(join(dir, name), bytes);
    }
  } else if (!uses.includes("/setup-node@")) {
    throw new Error(`The runner does not know the action ${uses}.`);
  }
  return undefined;
}

async function checkOut(inputs: Env, cwd: string, { github, gitEnv }: Assignment): Promise<void> {
  if (inputs["persist-credentials"] !== "false") throw new Error("The checkout would keep its token.");
  const env = gitEnv(inputs.token || String(github.token));
  const git = (...args: string[]): Promise<unknown> => run("git", args, { cwd, env });
  const ref = inputs.ref || String(github.ref);
  const commit = /^[\da-f]{40}$/.test(ref);
  const branch = commit ? undefined : /^(?:refs\/heads\/|(?!refs\/))(.+)/.exec(ref)?.[1];
  const rest = inputs["fetch-depth"] === "0" ? ["+refs/heads/*:refs/remotes/origin/*"] : ["--depth=1"];
  await git("init", "--quiet");
  await git("remote", "add", "origin", `${github.server_url}/${github.repository}`);
  await git("fetch", "--quiet", "origin", inputs.ref || String(github.sha), ...rest);
  await git("checkout", "--quiet", ...(branch ? ["-B", branch] : ["--detach"]), "FETCH_HEAD");
}
