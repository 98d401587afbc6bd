import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { engineEnv, engines, type Gitea, type GiteaRepository, program, startGitea } from "@chant/tools";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { chant, run, tempDir } from "./harness.js";
import { APPROVAL_KEY, Estate, expectJobs, HOSTILE } from "./pipelines.fixture.js";
import { GiteaRunner } from "./pipelines-gitea.fixture.js";

const tools = await engineEnv(["local"]);
const [engine] = tools === undefined ? [] : await engines();
const hasGitea = (await program("gitea")) !== undefined;

interface Item {
  readonly id: number;
  readonly number: number;
  readonly state: string;
  readonly title: string;
  readonly body: string;
}

// One story: each test starts where the last one ended.
describe.skipIf(engine === undefined || !hasGitea)("the pipelines on Gitea", { timeout: 480_000 }, () => {
  let gitea: Gitea;
  let repository: GiteaRepository;
  let runner: GiteaRunner;
  let estate: Estate;
  let pull: Item;

  const api = <T>(method: string, path: string, body?: object): Promise<T> =>
    gitea.api(method, repository.path + path, body);
  const git = (...args: string[]): Promise<unknown> =>
    run("git", args, { cwd: estate.project.dir, env: gitea.gitEnv });
  const dispatch = (name: string): Promise<unknown> =>
    api("POST", `/actions/workflows/chant-${name}.yml/dispatches`, { ref: "main" });
  const issues = (): Promise<Item[]> => api("GET", "/issues?type=issues&state=all");

  async function push(branch: string, files: Record<string, string>): Promise<string> {
    estate.project.write(files);
    const commit = estate.project.commit(HOSTILE);
    await git("push", "origin", `HEAD:refs/heads/${branch}`);
    return commit;
  }

  async function propose(head: string, files: Record<string, string>): Promise<Item> {
    await push(head, files);
    return await api("POST", "/pulls", { head, base: "main", title: HOSTILE, body: HOSTILE });
  }

  async function applyChecks(commit: string): Promise<string[]> {
    const { statuses } = await api<{ statuses: { context: string; status: string }[] | null }>(
      "GET",
      `/commits/${commit}/status`,
    );
    const all = (statuses ?? []).map(({ context, status }) => `${context} ${status}`);
    return all.filter((check) => check.startsWith("apply/"));
  }

  beforeAll(async () => {
    estate = new Estate(tools ?? {}, basename(engine?.path ?? ""), ["app", "web"]);
    const starting = async (): Promise<void> => {
      gitea = await startGitea({ actions: true });
      repository = await gitea.createRepository("infra");
      runner = await GiteaRunner.register(gitea, repository, estate.env);
      await api("PUT", "/actions/secrets/CHANT_APPROVAL_KEY", { data: APPROVAL_KEY });
      await api("PUT", "/actions/secrets/CHANT_ROLLOUT_TOKEN", { data: gitea.token });
    };
    await Promise.all([starting(), estate.adopt("gitea")]);
    await git("remote", "add", "origin", repository.url);
    await git("push", "origin", "main");
    await vi.waitFor(async () => expect(await api("GET", "")).toMatchObject({ empty: false }), 120_000);
  }, 480_000);

  afterAll(() => gitea?.stop());

  test("a pull request with a hostile branch and title gets one comment, which a push updates", async () => {
    pull = await propose(HOSTILE, estate.root("app", "two", "main"));
    // The audit finds a module that follows a branch, which does not hold up the plan.
    expectJobs(await runner.take(2), "audit failure", "plan success");
    const comments = (): Promise<Item[]> => api("GET", `/issues/${pull.number}/comments`);
    const first = await comments();
    expect(first).toHaveLength(1);
    expect(first[0]?.body).toContain("app/main.tf:12");
    expect(first[0]?.body).toContain("local_file.page");
    expect(first[0]?.body).not.toContain("terraform_data.more");

    await push(HOSTILE, {
      ...estate.root("app", "two"),
      "app/more.tf": 'resource "terraform_data" "more" {}\n',
    });
    expectJobs(await runner.take(2), "audit success", "plan success");
    const second = await comments();
    expect(second[0]?.body).not.toContain("app/main.tf:12");
    expect(second).toMatchObject([
      { id: first[0]?.id, body: expect.stringContaining("terraform_data.more") },
    ]);
    expect(estate.content("app")).toBe("one");
    expect(existsSync(estate.marker)).toBe(false);
  });

  test("the merge applies what was approved, and posts the root's check", async () => {
    const merged = await repository.merge(pull.number, "squash", { deleteBranch: true });
    const jobs = await runner.take(1);
    expectJobs(jobs, "apply success");
    const digest = /\+ chant lifecycle apply .*--digest (sha256:\w{64})/.exec(jobs[0]?.log ?? "")?.[1];
    expect(await api("GET", `/issues/${pull.number}/comments`)).toMatchObject([
      { body: expect.stringContaining(digest ?? "no --digest was given") },
    ]);
    expect(estate.content("app")).toBe("two");
    expect(estate.content("app.tfstate")).toContain('"more"');
    expect(await applyChecks(merged)).toEqual(["apply/app success"]);
    expect(existsSync(estate.marker)).toBe(false);
  });

  test("an approval other than the one in the comment is refused", async () => {
    await git("fetch", "origin", "main");
    await git("reset", "--hard", "FETCH_HEAD");
    const { number } = await propose("swap", estate.root("web", "two"));
    // It has the right key and covers the change, so only the digest tells it apart.
    const other = join(tempDir(), "approval.json");
    const env = { ...estate.env, CHANT_APPROVAL_KEY: APPROVAL_KEY };
    const planned = await chant(["lifecycle", "plan", "--out", other], { cwd: estate.project.dir, env });
    expect(planned.exitCode, planned.stderr).toBe(0);
    const swapped = await runner.take(2, () => ({ "approval.json": readFileSync(other) }));
    expectJobs(swapped, "audit success", "plan success");

    const merged = await repository.merge(number);
    const jobs = await runner.take(1);
    expectJobs(jobs, "apply failure");
    expect(jobs[0]?.log).toMatch(/^error: .*digest/m);
    expect(estate.content("web")).toBe("one");
    expect(await applyChecks(merged)).not.toContain("apply/web success");
  });

  test("the shards open an issue for a drifted root, and close it after the repair", async () => {
    const night = async (): Promise<void> => {
      await dispatch("drift");
      expectJobs(await runner.take(3), "drift success", "drift success", "report success");
    };
    rmSync(join(estate.live, "app"));
    await night();
    const opened = await issues();
    expect(opened).toMatchObject([
      {
        state: "open",
        title: expect.stringContaining("app"),
        body: expect.stringContaining("local_file.page"),
      },
    ]);

    writeFileSync(join(estate.live, "app"), "two");
    await night();
    expect(await issues()).toMatchObject([{ id: opened[0]?.id, state: "closed" }]);
  });

  test("a rollout's step opens its pull request", async () => {
    await dispatch("rollout");
    expectJobs(await runner.take(1), "rollout success");
    const open = await api<Item[]>("GET", "/pulls?state=open");
    expect(open).toMatchObject([{ title: expect.stringContaining("v1.1.0") }]);
    const files = await api<{ filename: string }[]>("GET", `/pulls/${open[0]?.number}/files`);
    expect(files.map(({ filename }) => filename)).toEqual(["app/main.tf", "web/main.tf"]);
  });

  test("a rebase merge fails for a root that the base gained after a plan of nothing", async () => {
    // The rollout's pull request has jobs waiting.
    await runner.take(2);
    await git("fetch", "origin", "main");
    await git("reset", "--hard", "FETCH_HEAD");
    const start = await push("main", { "modules/late/main.tf": "" });
    // Only the first of the two commits touches the module.
    estate.project.write({ "modules/late/main.tf": 'resource "terraform_data" "new" {}\n' });
    estate.project.commit("Change the module");
    const { number } = await propose("module", { "notes.txt": "" });
    expectJobs((await runner.take(2)).slice(1), "plan success");

    await git("reset", "--hard", start);
    const late = 'terraform {\n  backend "local" {}\n}\nmodule "m" {\n  source = "../modules/late"\n}\n';
    await push("main", { "late/main.tf": late, ...estate.root("web", "three") });
    const merged = await repository.merge(number, "rebase", { deleteBranch: true });
    const jobs = await runner.take(1);
    expectJobs(jobs, "apply failure");
    expect(jobs[0]?.log).toMatch(/\(exit 3\).*late: needs approval.*--unit\s+late/s);
    expect(jobs[0]?.log).not.toContain("--approved");
    expect(await applyChecks(merged)).toEqual(["apply/late pending"]);
  });
});
