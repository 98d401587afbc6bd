import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Gitea, type GiteaRepository, program, startGitea } from "@chant/tools";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { git } from "../files/folder.fixture.js";
import { repositoryWith } from "../git/repository.fixture.js";
import { downloadApproval, reviewedFor } from "../notify/approval.js";
import { postSection } from "../notify/comment.js";
import { approvalOf, section, syncUnits, unitOf } from "../notify/notify.fixture.js";
import { applyExitCode } from "../plan/apply.js";
import { applyWithChecks } from "../plan/apply-checks.js";
import { openRound } from "../plan/round.fixture.js";
import { planRound } from "../plan/round.js";
import type { Environment } from "../process/effects.js";
import type { Forge, PullRequest } from "./forge.js";
import { takeGiteaJob } from "./gitea-runner.fixture.js";
import { openBoard } from "./open.js";

describe.skipIf(!(await program("gitea")))("with a real Gitea", { timeout: 120_000 }, () => {
  let gitea: Gitea;
  let repo: GiteaRepository;
  let forge: Forge;
  let reader: string;

  const forgeWith = (env: Environment, send: typeof fetch = fetch): ReturnType<typeof openBoard> =>
    openBoard(
      { remoteUrl: repo.url, choice: { kind: "gitea" } },
      { env, fetch: send, signal: new AbortController().signal, log: { step: () => {}, warn: () => {} } },
    );
  const commitOn = async (branch: string, file: string, path = repo.path): Promise<string> => {
    const body = { branch: "main", new_branch: branch, content: btoa(file) };
    return (await gitea.api<{ commit: { sha: string } }>("POST", `${path}/contents/${file}`, body)).commit
      .sha;
  };
  const open = (branch: string): ReturnType<Forge["openPullRequest"]> =>
    forge.openPullRequest({ branch, base: "main", title: "Move é", body: "Why" });
  const latest = async (branch: string): Promise<PullRequest | undefined> =>
    (await forge.pullRequests(branch))[0];

  beforeAll(async () => {
    gitea = await startGitea({ actions: true });
    [repo, reader] = await Promise.all([
      gitea.createRepository("infra", { readme: true }),
      gitea.newToken("read:repository"),
    ]);
    forge = await forgeWith({ GITEA_TOKEN: gitea.token });
  }, 300_000);
  afterAll(() => gitea?.stop());

  it("follows a branch name through a merge, its deletion, its reuse and a close", async () => {
    const head = await commitOn("chant/wave-1", "a");
    const { pull, created } = await open("chant/wave-1");
    expect([created, pull]).toMatchObject([true, { state: "open", headCommit: head, base: "main" }]);
    expect(await open("chant/wave-1")).toEqual({ pull, created: false });
    const text = { title: "New", body: "é".repeat(forge.maxBodyLength) };
    await forge.updatePullRequest(pull.number, text);
    expect(await forge.pullRequestOf(head)).toBeUndefined();

    const commit = await repo.merge(pull.number, "squash", { deleteBranch: true });
    const merged = { ...pull, ...text, state: "merged", merge: { commit, at: expect.stringMatching(/Z$/) } };
    expect(await latest("chant/wave-1")).toEqual(merged);
    expect(await forge.pullRequestOf(commit)).toEqual(merged);

    await commitOn("chant/wave-1", "b");
    const again = (await open("chant/wave-1")).pull;
    await gitea.api("PATCH", `${repo.path}/pulls/${again.number}`, { state: "closed" });
    expect(await forge.pullRequests("chant/wave-1")).toEqual([{ ...again, state: "closed" }, merged]);
    expect(await forge.pullRequests("chant/wave")).toEqual([]);
  });

  it("keeps a merged pull request's last commit when its branch is pushed again", async () => {
    const head = await commitOn("moved", "moved-1");
    const commit = await repo.merge((await open("moved")).pull.number, "squash");
    await gitea.api("POST", `${repo.path}/contents/moved-2`, { branch: "moved", content: btoa("later") });
    expect((await latest("moved"))?.headCommit).toBe(head);
    expect((await forge.pullRequestOf(commit))?.headCommit).toBe(head);
  });

  it("leaves one pull request open when two runs race", async () => {
    await commitOn("race", "c");
    const both = await Promise.all([open("race"), open("race")]);
    expect(both.map((each) => each.created).sort()).toEqual([false, true]);
    const left = (await forge.pullRequests("race")).filter((each) => each.state === "open");
    expect(both.map((each) => each.pull.number)).toEqual([...left, ...left].map((each) => each.number));
  });

  it("reads the list once for many branches, and again after a refusal, a write or a second asking", async () => {
    let reads = 0;
    const step = await forgeWith({ GITEA_TOKEN: gitea.token }, (input, init) => {
      const query = new URL(input instanceof Request ? input.url : input).searchParams;
      if (query.get("state") === "all" && (query.get("page") ?? "1") === "1") reads++;
      return fetch(input, init);
    });
    await commitOn("late", "f");
    for (const branch of ["x/1", "x/2", "x/3"]) expect(await step.pullRequests(branch)).toEqual([]);
    expect(reads).toBe(1);
    const { pull } = await open("late");
    expect(await step.openPullRequest(pull)).toEqual({ pull, created: false });
    expect(await step.pullRequests("late")).toEqual([pull]);
    await step.updatePullRequest(pull.number, { title: "New", body: "" });
    await step.pullRequests("x/1");
    expect(reads).toBe(3);
    await step.pullRequests("x/1");
    expect(reads).toBe(4);
  });

  it("does not take a fork's branch for ours", async () => {
    await gitea.api("POST", "/orgs", { username: "others" });
    await gitea.api("POST", `${repo.path}/forks`, { organization: "others" });
    await commitOn("forked", "d", "/repos/others/infra");
    await gitea.api("POST", `${repo.path}/pulls`, { head: "others:forked", base: "main", title: "Fork" });
    const fresh = await forgeWith({ GITEA_TOKEN: gitea.token });
    expect(await fresh.pullRequests("forked")).toEqual([]);
  });

  it("gives the latest of each check on every page, and passes only a success", async () => {
    // Each push starts Gitea's program anew for its hooks, so this takes a commit that is there.
    const { id: commit } = (await gitea.api<{ commit: { id: string } }>("GET", `${repo.path}/branches/main`))
      .commit;
    expect(await forge.checks(commit, "main")).toEqual([]);
    await repo.status(commit, "old", "success");
    await forge.postCheck(commit, "main", { name: "old", state: "failed", description: "No." });
    for (const state of ["error", "warning", "skipped", "constructor"])
      await repo.status(commit, state, state);
    for (let at = 0; at < 52; at += 4) {
      await Promise.all([0, 1, 2, 3].map((more) => repo.status(commit, `apply/${at + more}`, "success")));
    }
    const page = await gitea.api<{ state: string }>("GET", `${repo.path}/commits/${commit}/status?limit=50`);
    expect(page.state).toBe("success");
    const checks = await forge.checks(commit, "main");
    expect(checks).toHaveLength(57);
    expect(
      checks.filter(({ state }) => state !== "passed").map(({ name, state }) => `${name}:${state}`),
    ).toEqual(["old:failed", "error:failed", "warning:skipped", "skipped:skipped", "constructor:pending"]);
  });

  it("says which variable and scope is lacking", async () => {
    const hint = (pattern: RegExp): object => ({ diagnostics: [{ hint: expect.stringMatching(pattern) }] });
    await expect((await forgeWith({})).pullRequestOf("0".repeat(40))).rejects.toMatchObject(
      hint(/Set GITEA_TOKEN/),
    );
    const wrong = await forgeWith({ FORGEJO_TOKEN: "f".repeat(40) });
    await expect(wrong.pullRequests("x")).rejects.toMatchObject(hint(/wrong or has expired.*FORGEJO_TOKEN/));
    const weak = await forgeWith({ GITEA_TOKEN: reader });
    await expect(weak.updatePullRequest(1, { title: "x", body: "" })).rejects.toMatchObject(
      hint(/write:repository/),
    );
  });

  it("lets git in, past the header that a checkout left, and at this remote only", async () => {
    const cwd = repositoryWith({});
    git(cwd, "config", `http.${gitea.url}/.extraheader`, `AUTHORIZATION: basic ${btoa("x:stale")}`);
    const reach = (url: string, extra: Environment): number | null => {
      const env = { PATH: process.env.PATH, GIT_TERMINAL_PROMPT: "0", ...extra };
      return spawnSync("git", ["ls-remote", url], { cwd, env }).status;
    };
    const other = await gitea.createRepository("infra2");
    expect([reach(repo.url, {}), reach(repo.url, forge.gitEnv), reach(other.url, forge.gitEnv)]).toEqual([
      128, 0, 128,
    ]);
  });

  it("carries an approval from a job's comment and artifact to the merge, and keeps the job's issues", async () => {
    const workflow = "on: pull_request\njobs: {plan: {runs-on: any, steps: [{run: plan}]}}\n";
    const file = { branch: "main", new_branch: "planned", content: btoa(workflow) };
    await gitea.api("POST", `${repo.path}/contents/.gitea/workflows/plan.yml`, file);
    const { number, headCommit: head } = (await open("planned")).pull;
    const job = await takeGiteaJob(gitea, repo);
    const bot = await forgeWith({ GITEA_TOKEN: job.token });
    const person = await forgeWith({ GITEA_TOKEN: gitea.token });
    const approval = approvalOf("reviewed");
    await postSection(person, "", number, section("plan", head, approvalOf("copied").digest));
    const both = [section("plan", head, approval.digest), section("audit", head)];
    for (const each of both) await postSection(bot, "", number, each);
    await bot.addComment(number, (await bot.ownComments(number))[0]?.body ?? "");
    await postSection(bot, "", number, section("audit", head));
    expect(await postSection(bot, "", number, section("plan", "0".repeat(40)))).toBe("superseded");
    expect(await gitea.api("GET", `${repo.path}/issues/${number}/comments`)).toMatchObject([
      { user: { login: gitea.user } },
      { user: { login: "gitea-actions" }, body: expect.stringMatching(/audit of.*plan of/s) },
    ]);
    await job.upload(`chant-approval-${head}`, JSON.stringify(approval));
    const commit = await repo.merge(number, "squash");
    expect(await postSection(bot, "", number, section("plan", head))).toBe("closed");
    // The branch outlives the merge, and moves on.
    await gitea.api("POST", `${repo.path}/contents/later`, { branch: "planned", content: "" });
    const reviewed = { pullRequest: number, headCommit: head, digest: approval.digest };
    expect(await reviewedFor(bot, "", commit)).toEqual(reviewed);
    expect(await downloadApproval(bot, reviewed)).toEqual(approval);
    await expect(reviewedFor(bot, "", head)).rejects.toThrow(/pushed directly/);

    const drifted = [unitOf("envs/é", "drifted")];
    expect(await syncUnits(person, drifted)).toEqual(["opened envs/é"]);
    await Promise.all([syncUnits(bot, drifted), syncUnits(bot, drifted)]);
    expect((await bot.ownIssues()).filter(({ open }) => open)).toHaveLength(1);
    expect(await syncUnits(bot, drifted)).toEqual([]);
    expect(await syncUnits(bot, drifted, { render: () => "More" })).toEqual(["updated envs/é"]);
    expect(await syncUnits(bot, [unitOf("envs/é", "clean")])).toEqual(["closed envs/é"]);
    expect(await syncUnits(bot, drifted)).toEqual(["reopened envs/é"]);
    expect(await person.ownIssues()).toMatchObject([{ open: true }]);
  });

  it("gets the results of an apply, once the token may post them", async () => {
    const root = repositoryWith({});
    const target = await gitea.createRepository("applied");
    git(root, "remote", "add", "origin", target.url);
    const env = { PATH: process.env.PATH, ...gitea.gitEnv };
    expect(spawnSync("git", ["push", "origin", "main"], { cwd: root, env }).status).toBe(0);
    writeFileSync(join(root, "approval.json"), "untracked");
    const run = async (GITEA_TOKEN: string): Promise<number> => {
      const project = await openRound({ a: [] }, {}, { PATH: process.env.PATH, GITEA_TOKEN });
      const { approval } = await planRound(project);
      const onDisk = { ...project, host: Object.create(project.host, { root: { value: root } }) };
      return applyExitCode(await applyWithChecks(onDisk, approval, {}, { forge: { kind: "gitea" } }));
    };
    await expect(run(reader)).rejects.toThrow(/^Nothing was applied.*403/);
    expect(await run(gitea.token)).toBe(0);
    expect(await gitea.api("GET", `${target.path}/commits/main/status`)).toMatchObject({
      statuses: [{ context: "apply/a", status: "success", description: "Applied." }],
    });
  });
});
