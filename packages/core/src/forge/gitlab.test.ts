import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { gitlabForge } from "./gitlab.js";
import { openForge } from "./open.js";
import { clientOf, statesOf } from "./stand-in/client.fixture.js";
import { type Departure, departuresFrom, descriptionsIn } from "./stand-in/description.fixture.js";
import { startGitlab } from "./stand-in/gitlab.fixture.js";

const [SHA, HEAD, SQUASH] = ["a", "b", "c"].map((digit) => digit.repeat(40)) as [string, string, string];
const branch = "chant/vpc+é/wave-1";
const request = { branch, base: "main", title: "Wave 1", body: "Roots" };
const check = { name: "apply/é", state: "pending", description: "Applying" } as const;

const lab = await startGitlab({ headOf: () => HEAD });
const { forge, sleeps } = clientOf("gitlab", gitlabForge, lab);
beforeEach(() => {
  for (const rows of [lab.mergeRequests, lab.jobs, sleeps]) rows.length = 0;
});
afterAll(() => lab.close());

describe("merge requests", () => {
  test("one is opened and updated by its iid", async () => {
    const { pull, created } = await forge.openPullRequest(request);
    const url = `${lab.siteUrl}/acme/platform/infra/-/merge_requests/1`;
    expect({ pull, created }).toEqual({
      pull: { ...request, number: 1, url, state: "open", headCommit: HEAD },
      created: true,
    });
    await forge.updatePullRequest(1, { title: "🚀".repeat(300), body: "New" });
    expect(await forge.pullRequests(branch)).toEqual([
      { ...pull, title: `${"🚀".repeat(254)}…`, body: "New" },
    ]);
  });

  test.each([
    ["a merge", { mergeCommit: SHA }, SHA],
    ["a squash with a merge", { mergeCommit: SHA, squashCommit: SQUASH }, SHA],
    ["a squash", { squashCommit: SQUASH }, SQUASH],
    ["a fast-forward", {}, HEAD],
  ])("the commit of %s is found, and leads back", async (_, commits, commit) => {
    lab.merge(lab.addMergeRequest({ branch, fork: 8 }).iid, commits);
    const row = lab.addMergeRequest({ branch });
    expect(await forge.pullRequestOf(commit)).toBeUndefined();
    lab.merge(row.iid, commits);
    const [pull] = await forge.pullRequests(branch);
    expect(pull).toMatchObject({ number: 2, state: "merged", merge: { commit, at: row.mergedAt } });
    expect(await forge.pullRequestOf(commit)).toEqual(pull);
  });

  test("only a merged one has a merge, even with no time for it", async () => {
    lab.addMergeRequest({ branch, state: "closed" });
    lab.addMergeRequest({ branch, state: "locked", squashCommit: SQUASH });
    const { createdAt } = lab.addMergeRequest({ branch, state: "merged" });
    expect((await forge.pullRequests(branch)).map(({ state, merge }) => [state, merge?.at])).toEqual([
      ["merged", createdAt],
      ["open", undefined],
      ["closed", undefined],
    ]);
  });

  test("the list is whole with no totals, and has no forks or other branches", async () => {
    for (let count = 0; count < 101; count++) lab.addMergeRequest({ branch, state: "closed" });
    for (const fork of [8, null]) lab.addMergeRequest({ branch, fork });
    lab.addMergeRequest({ branch: "other" });
    const numbers = (await forge.pullRequests(branch)).map((pull) => pull.number);
    expect(numbers).toEqual(Array.from({ length: 101 }, (_, index) => 101 - index));
  });

  test("two at once give one", async () => {
    lab.addMergeRequest({ branch, fork: 8 });
    const both = await Promise.all([forge.openPullRequest(request), forge.openPullRequest(request)]);
    expect(both.map(({ pull, created }) => `${pull.number} ${created}`).sort()).toEqual([
      "2 false",
      "2 true",
    ]);
  });

  test("if GitLab lets a duplicate through, ours is closed", async () => {
    const older = lab.addMergeRequest({ branch, state: "locked" });
    lab.interrupt({ status: 503 }, ({ method }) => {
      if (method === "GET") older.state = "opened";
      return method === "GET";
    });
    expect(await forge.openPullRequest(request)).toMatchObject({ pull: { number: 1 }, created: false });
    expect(lab.mergeRequests.map((row) => row.state)).toEqual(["opened", "closed"]);
  });

  test("other refusals are errors in GitLab's words", async () => {
    const body = "x".repeat(forge.maxBodyLength + 1);
    await expect(forge.openPullRequest({ ...request, body })).rejects.toThrow(/is too long/);
    lab.interrupt({ status: 409, body: { message: ["Source project is not a fork"] } });
    await expect(forge.openPullRequest(request)).rejects.toThrow(/not a fork/);
    expect((await forge.openPullRequest({ ...request, body: body.slice(1) })).created).toBe(true);
  });
});

describe("checks", () => {
  test("only success passes, whether or not a failure is allowed", async () => {
    const states = {
      success: "passed",
      failed: "failed",
      canceled: "failed",
      skipped: "skipped",
      manual: "pending",
      created: "pending",
      running: "pending",
      waiting_for_resource: "pending",
    };
    for (const status of Object.keys(states)) lab.addJob(SHA, status, status, { allowFailure: true });
    expect(await statesOf(forge, SHA)).toEqual(states);
  });

  test("the branch's newest job counts, on whichever page", async () => {
    lab.addJob(SHA, "worse", "success");
    lab.addJob(SHA, "better", "failed");
    for (let count = 0; count < 100; count++) lab.addJob(SHA, "filler", "success");
    lab.addJob(SHA, "worse", "failed");
    const job = lab.addJob(SHA, "better", "success");
    for (const name of ["worse", "elsewhere"]) lab.addJob(SHA, name, "success", { ref: branch });
    expect(await statesOf(forge, SHA)).toEqual({ worse: "failed", better: "passed", filler: "passed" });
    expect(await forge.checks(SHA, "main")).toContainEqual({
      name: "better",
      state: "passed",
      at: job.finishedAt,
      startedAt: job.startedAt,
    });
  });

  test("an older pipeline's job that runs later takes the pass away", async () => {
    const older = lab.addJob(SHA, "a", "manual");
    lab.addJob(SHA, "a", "success");
    expect(await statesOf(forge, SHA)).toEqual({ a: "passed" });
    Object.assign(older, { status: "running", startedAt: lab.now() });
    expect(await statesOf(forge, SHA)).toEqual({ a: "pending" });
    Object.assign(older, { status: "failed", finishedAt: lab.now() });
    expect(await statesOf(forge, SHA)).toEqual({ a: "failed" });
  });

  test("a check goes to the branch's pipeline, and pending may be repeated", async () => {
    lab.addJob(SHA, "test", "success", { ref: branch });
    const url = "https://ci.example/1";
    for (const state of ["pending", "pending", "failed", "pending", "passed"] as const) {
      await forge.postCheck(SHA, "main", { ...check, state, url });
      expect(await forge.checks(SHA, "main")).toMatchObject([{ name: check.name, state, url }]);
    }
  });

  test("a long description is cut and a long URL left out, but a long name is an error", async () => {
    const long = "x".repeat(256);
    await forge.postCheck(SHA, undefined, { ...check, description: long, url: `https://ci.example/${long}` });
    expect(lab.jobs).toMatchObject([{ description: `${"x".repeat(254)}…`, url: undefined }]);
    await expect(forge.postCheck(SHA, "main", { ...check, name: long })).rejects.toThrow(/is too long/);
  });

  test("a result that GitLab will not take is an error", async () => {
    lab.interrupt({ status: 400, body: { message: "Cannot transition status via :drop from :success" } });
    await expect(forge.postCheck(SHA, "main", { ...check, state: "failed" })).rejects.toThrow(
      /Cannot transition/,
    );
  });

  test("a conflict is tried again, but not for ever", async () => {
    const conflict = {
      status: 409,
      body: { message: "Another update to this commit status is in progress" },
    };
    for (let count = 0; count < 7; count++) lab.interrupt(conflict);
    await expect(forge.postCheck(SHA, "main", check)).rejects.toThrow(/Another update/);
    await forge.postCheck(SHA, "main", check);
    expect(sleeps).toEqual([500, 1000, 2000, 4000, 500, 1000]);
    expect(lab.jobs).toHaveLength(1);
  });
});

test("a rate limit is waited out", async () => {
  lab.interrupt({ status: 429, headers: { "retry-after": "9", "ratelimit-remaining": "0" } });
  expect((await forge.openPullRequest(request)).created).toBe(true);
  expect(sleeps).toEqual([9000]);
});

test("a project in a subgroup is reached from the remote, and a wrong token is not shown", async () => {
  const open = (token: string): ReturnType<typeof openForge> =>
    openForge(
      { remoteUrl: `${lab.siteUrl}/${lab.repository}.git`, choice: { kind: "gitlab" } },
      {
        env: { GITLAB_TOKEN: token },
        fetch,
        log: { step() {}, warn() {} },
        signal: new AbortController().signal,
      },
    );
  lab.addMergeRequest({ branch });
  expect(await (await open(lab.token)).pullRequests(branch)).toHaveLength(1);
  const error: unknown = await (await open("wrong-secret")).pullRequests(branch).catch((thrown) => thrown);
  expect(error).toMatchObject({ diagnostics: [{ code: "forge-unauthorized" }] });
  expect(JSON.stringify(error)).not.toContain("wrong-secret");
});

/** Where GitLab's description is known to differ from GitLab. */
function misdescribed({ operation, part, field, problem, value }: Departure): boolean {
  if (part === "request") return false;
  if (problem === "undescribed") return part === 201 && operation.endsWith("/statuses/{sha}");
  // It marks no field as nullable, and calls two lists objects.
  return value === null || (/^(?:assignees|reviewers)$/.test(field) && Array.isArray(value));
}

const files = descriptionsIn("CHANT_TEST_GITLAB_API");
test.skipIf(files.length === 0)("all the exchanges above fit GitLab's API description", () => {
  const used = new Set(lab.exchanges.map(({ call }) => `${call.method} ${call.route}`));
  expect(used).toEqual(new Set(lab.routes.map(({ method, path }) => `${method} ${path}`)));
  const broken = lab.exchanges
    .filter(({ call, answer }) => call.body?.name && answer.status === 201)
    .map(({ call, answer }) => ({
      call: { ...call, body: { state: "passed", branch: "main" } },
      answer: { ...answer, body: { ...(answer.body as object), id: "1" } },
      injected: false,
    }));
  for (const file of files) {
    const found = departuresFrom(file, [...lab.exchanges, ...broken]).filter((each) => !misdescribed(each));
    expect(found.map(({ part, field }) => `${part} ${field}`)).toEqual([
      "request state",
      "request branch",
      "201 id",
    ]);
  }
});
