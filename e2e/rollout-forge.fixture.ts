import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Gitea } from "@chant/tools";
import { expect, vi } from "vitest";
import { type Project, run, tempDir, tempProject } from "./harness.js";
import { type Env, FORWARD, pinRollout, type Step } from "./rollout.fixture.js";

type Repository = Awaited<ReturnType<Gitea["createRepository"]>>;

interface Pull {
  readonly number: number;
  readonly state: "open" | "closed";
  readonly title: string;
  readonly body: string;
  readonly head: { readonly label: string; readonly sha: string };
}

/** A repository on Gitea, as its team sees it. Nothing here goes through chant's own forge client. */
export class Team {
  /** Where chant runs. It is never pulled, so chant must fetch for itself. */
  readonly user: Project;
  /** Where people commit and the pipeline applies. */
  readonly clone: Project;
  /** For chant. Its `git` logs each command line. */
  readonly env: Env;
  private readonly shim = tempDir();

  private constructor(
    private readonly gitea: Gitea,
    private readonly repository: Repository,
    files: Readonly<Record<string, string>>,
    env: Env,
  ) {
    this.clone = tempProject({ ".gitignore": ".terraform/\n", ...files }, { git: true });
    this.user = tempProject({});
    this.user.git("clone", "--quiet", this.clone.dir, ".");
    this.clone.git("remote", "add", "origin", repository.url);
    this.user.git("remote", "set-url", "origin", repository.url);

    const git = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
    writeFileSync(
      join(this.shim, "git"),
      `#!/bin/sh
echo "$*" >> '${this.shim}/log'
case " $* " in *" push "*)
  if [ -e '${this.shim}/die' ]; then '${git}' "$@"; kill -KILL $PPID; exit; fi
esac
exec '${git}' "$@"
`,
    );
    chmodSync(join(this.shim, "git"), 0o755);
    this.env = { ...env, GITEA_TOKEN: gitea.token, PATH: `${this.shim}${delimiter}${env.PATH}` };
  }

  static async create(
    gitea: Gitea,
    name: string,
    files: Readonly<Record<string, string>>,
    env: Env,
  ): Promise<Team> {
    const team = new Team(gitea, await gitea.createRepository(name), files, env);
    await team.git("push", "origin", "main");
    // Gitea learns of a push from a queue.
    await vi.waitFor(async () => expect(await team.api("GET", "")).toMatchObject({ empty: false }), 120_000);
    return team;
  }

  /** Runs chant's next step, and checks that the token did not get out. */
  async step(...args: string[]): Promise<Step> {
    const pins = args.includes("--module") ? [] : FORWARD;
    const step = await pinRollout(this.user, [...pins, "--forge", "gitea", ...args], this.env);
    this.expectNoToken(step.stdout + step.stderr);
    return step;
  }

  expectNoToken(output: string): void {
    const { token, user } = this.gitea;
    const seen = output + this.gitLog() + this.user.read(".git/config");
    const pairs = [`${user}:${token}`, `${token}:`, `x-access-token:${token}`, `oauth2:${token}`];
    for (const secret of [token, ...pairs.map(btoa)]) expect(seen).not.toContain(secret);
    expect(this.gitLog()).not.toMatch(/authorization/i);
  }

  /** The arguments of every git that chant started. */
  gitLog(): string {
    const file = join(this.shim, "log");
    return existsSync(file) ? readFileSync(file, "utf8") : "";
  }

  /** During `act`, a chant that pushes is killed as soon as the push is through. */
  async dyingAfterPush<T>(act: () => Promise<T>): Promise<T> {
    writeFileSync(join(this.shim, "die"), "");
    return await act().finally(() => rmSync(join(this.shim, "die")));
  }

  /** Runs git in `clone`, with access to the remote. */
  async git(...args: string[]): Promise<string> {
    return (await run("git", args, { cwd: this.clone.dir, env: this.gitea.gitEnv })).stdout.trim();
  }

  /** Puts `clone` at the tip of a branch of the remote. */
  async checkOut(branch: string): Promise<void> {
    await this.git("fetch", "origin", branch);
    await this.git("checkout", "-B", branch, "FETCH_HEAD");
  }

  /** Commits to a branch of the remote, as a person would. */
  async push(branch: string, files: Readonly<Record<string, string>>): Promise<string> {
    await this.checkOut(branch);
    this.clone.write(files);
    const commit = this.clone.commit("A person's change");
    await this.git("push", "origin", branch);
    return commit;
  }

  /** The commit of each branch of the remote. */
  async branches(): Promise<Record<string, string>> {
    const lines = (await this.git("ls-remote", "--heads", "origin")).split("\n");
    return Object.fromEntries(lines.map((line) => line.split("\trefs/heads/").reverse()));
  }

  pulls(state: "open" | "all" = "all"): Promise<Pull[]> {
    return this.api("GET", `/pulls?state=${state}`);
  }

  /** The one open pull request. */
  async open(): Promise<Pull> {
    const open = await this.pulls("open");
    expect(open).toHaveLength(1);
    return open[0] as Pull;
  }

  /** Merges the open pull request, deletes its branch, and gives the base's new tip. */
  async merge(style: "merge" | "squash" | "rebase"): Promise<string> {
    const { number } = await this.open();
    return await this.repository.merge(number, style, { deleteBranch: true });
  }

  async status(commit: string, context: string, state = "success"): Promise<void> {
    await this.repository.status(commit, context, state);
  }

  /** Reports roots as applied, as another pipeline would. */
  async applied(commit: string, ...roots: string[]): Promise<void> {
    await nextSecond();
    for (const root of roots) await this.status(commit, `apply/${root}`);
  }

  /** One of the longest pages of a commit's latest statuses. */
  async statuses(commit: string, page = 1): Promise<Record<string, string>> {
    const { statuses } = await this.api<{ statuses: { context: string; status: string }[] | null }>(
      "GET",
      `/commits/${commit}/status?limit=50&page=${page}`,
    );
    return Object.fromEntries((statuses ?? []).map(({ context, status }) => [context, status]));
  }

  api<T>(method: string, path: string, body?: object): Promise<T> {
    return this.gitea.api(method, this.repository.path + path, body);
  }
}

/** Gitea's times are whole seconds, so this sets what follows apart from what came before. */
export function nextSecond(): Promise<void> {
  return sleep(1020 - (Date.now() % 1000));
}
