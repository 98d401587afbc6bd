import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { githubForge } from "./github.js";
import { openForge } from "./open.js";
import { clientOf, statesOf } from "./stand-in/client.fixture.js";
import { type Departure, departuresFrom, descriptionsIn } from "./stand-in/description.fixture.js";
import { startGithub } from "./stand-in/github.fixture.js";

const [SHA, HEAD, OTHER] = ["a", "b", "c"].map((digit) => digit.repeat(40)) as [string, string, string];
const branch = "chant/vpc+é/wave-1";
const request = { branch, base: "main", title: "Wave 1", body: "Roots" };

const hub = await startGithub({
  headOf: (name) => (name === "missing" ? undefined : HEAD),
  hasCommit: (commit) => commit !== OTHER,
});
const { forge, sleeps } = clientOf("github", githubForge, hub);
const iso = (time: string | null | undefined): string => new Date(time ?? "").toISOString();
beforeEach(() => {
  for (const rows of [hub.pulls, hub.statuses, hub.runs, sleeps]) rows.length = 0;
});
afterAll(() => hub.close());

describe("pull requests", () => {
  test("one is opened, updated and merged, and has no merge commit until then", async () => {
    const { pull, created } = await forge.openPullRequest(request);
    const url = `${hub.siteUrl}/acme/infra/pull/1`;
    expect({ pull, created }).toEqual({
      pull: { ...request, number: 1, url, state: "open", headCommit: HEAD },
      created: true,
    });
    await forge.updatePullRequest(1, { title: "é".repeat(300), body: "" });
    hub.merge(1, SHA);
    const merge = { commit: SHA, at: iso(hub.pulls[0]?.merge?.at) };
    expect(await forge.pullRequests(branch)).toEqual([
      { ...pull, title: `${"é".repeat(255)}…`, body: "", state: "merged", merge },
    ]);
  });

  test("a closed one is not merged, though it has a trial commit", async () => {
    hub.addPull({ branch, state: "closed" });
    const [pull] = await forge.pullRequests(branch);
    expect([pull?.state, pull?.merge]).toEqual(["closed", undefined]);
  });

  test("the list is whole and newest first, without forks or other branches", async () => {
    for (let count = 0; count < 101; count++) hub.addPull({ branch, state: "closed" });
    for (const fork of ["acme/infra-fork", "stranger/infra"]) hub.addPull({ branch, fork });
    hub.addPull({ branch: "other" });
    const numbers = (await forge.pullRequests(branch)).map((pull) => pull.number);
    expect(numbers).toEqual(Array.from({ length: 101 }, (_, index) => 101 - index));
    expect(hub.exchanges.at(-1)?.call.url.searchParams.get("head")).toBe(`acme:${branch}`);
  });

  test("two at once give one", async () => {
    hub.addPull({ branch, base: "release" });
    const both = await Promise.all([forge.openPullRequest(request), forge.openPullRequest(request)]);
    expect(both.map(({ pull, created }) => `${pull.number} ${created}`).sort()).toEqual([
      "2 false",
      "2 true",
    ]);
  });

  test("any other 422 is an error in GitHub's words", async () => {
    const body = "x".repeat(forge.maxBodyLength);
    await expect(forge.openPullRequest({ ...request, body: `${body}x` })).rejects.toThrow(/body is too long/);
    await expect(forge.openPullRequest({ ...request, branch: "missing" })).rejects.toThrow(/422/);
    expect((await forge.openPullRequest({ ...request, body })).created).toBe(true);
    hub.interrupt({ status: 422, body: { message: "No commits between main and the branch" } });
    await expect(forge.openPullRequest(request)).rejects.toThrow(/No commits between/);
  });

  test("a commit leads to the merged one that brought it", async () => {
    for (const pull of [{ fork: null }, {}, { base: "release" }]) hub.addPull({ branch, ...pull });
    hub.merge(1, SHA);
    expect(await forge.pullRequestOf(SHA)).toBeUndefined();
    expect(await forge.pullRequestOf(HEAD)).toBeUndefined();
    hub.merge(2, SHA, ["d".repeat(40)]);
    hub.merge(3, "e".repeat(40), [SHA, "d".repeat(40)]);
    for (const [digit, number] of [
      ["a", 2],
      ["d", 2],
      ["e", 3],
    ] as const) {
      expect((await forge.pullRequestOf(digit.repeat(40)))?.number).toBe(number);
    }
  });

  test("a server that drops the merge commit is an error", async () => {
    hub.merge(hub.addPull({ branch }).number, SHA);
    const headers = { "x-github-api-version": "2026-03-10" };
    const other = await startGithub({ enterprise: false });
    other.pulls.push(...hub.pulls);
    const later = clientOf("github", (site, effects) => githubForge(site, effects, { headers }), other);
    await expect(later.forge.pullRequests(branch).finally(other.close)).rejects.toThrow(/merge_commit_sha/);
  });
});

describe("checks", () => {
  test("only success passes", async () => {
    expect(await forge.checks(SHA, "main")).toEqual([]);
    for (const state of ["success", "failure", "error", "pending"])
      hub.addStatus(SHA, `status ${state}`, state);
    const conclusions = [
      "success",
      "failure",
      "neutral",
      "cancelled",
      "skipped",
      "timed_out",
      "action_required",
    ];
    for (const conclusion of conclusions) hub.addRun(SHA, conclusion, conclusion);
    hub.addRun(SHA, "running", null);
    hub.addRun(SHA, "queued", null, { startedAt: null });
    hub.addStatus(SHA, "unknown", "constructor");
    expect(await statesOf(forge, SHA)).toEqual({
      "status success": "passed",
      "status failure": "failed",
      "status error": "failed",
      "status pending": "pending",
      success: "passed",
      failure: "failed",
      neutral: "skipped",
      cancelled: "failed",
      skipped: "skipped",
      timed_out: "failed",
      action_required: "failed",
      running: "pending",
      queued: "pending",
      unknown: "pending",
    });
  });

  test("a run gives its times and its page", async () => {
    const run = hub.addRun(SHA, "a", "success");
    const url = `${hub.siteUrl}/acme/infra/runs/1`;
    expect(await forge.checks(SHA, "main")).toEqual([
      { name: "a", state: "passed", at: iso(run.completedAt), startedAt: iso(run.startedAt), url },
    ]);
  });

  test("a failure on the second page of any list is seen", async () => {
    hub.addStatus(SHA, "status", "failure");
    hub.addRun(SHA, "run", "failure");
    for (let count = 0; count < 100; count++) {
      hub.addStatus(SHA, `status ${count}`, "success");
      hub.addRun(SHA, `run ${count}`, "success");
    }
    const states = await statesOf(forge, SHA);
    expect([Object.keys(states).length, states.status, states.run]).toEqual([202, "failed", "failed"]);
  });

  const status =
    (state: string, name = "a") =>
    (): unknown =>
      hub.addStatus(SHA, name, state);
  const run =
    (conclusion: string | null, more = {}) =>
    (): unknown =>
      hub.addRun(SHA, "a", conclusion, more);
  const instant = "2030-01-01T00:00:00Z";
  const atInstant = (state: string) => (): unknown => hub.addStatus(SHA, "a", state, { at: instant });
  const [suite, app] = [{ suite: 1 }, { suite: 2, app: "other", branch: "topic" }];
  test.each<[string, (() => unknown)[], string | undefined]>([
    ["the later status in one second", [atInstant("failure"), atInstant("success")], "passed"],
    ["a status after a failed run", [run("failure"), status("success")], "passed"],
    ["a failed run after a status", [status("success"), run("failure")], "failed"],
    [
      "a failure posted by a run that passes",
      [run("success", { completedAt: instant }), status("failure")],
      "failed",
    ],
    [
      "a pass posted by a run that fails",
      [run("failure", { completedAt: instant }), status("success")],
      "failed",
    ],
    ["a pass posted by a run that goes on", [run(null), status("success")], "pending"],
    ["a tie", [run("failure", { completedAt: instant }), atInstant("success")], "failed"],
    ["a re-run that passes", [run("failure", suite), run("success", suite)], "passed"],
    ["a re-run in the queue", [run("success", suite), run(null, { ...suite, startedAt: null })], "pending"],
    [
      "two jobs of one name",
      [run("failure", { ...suite, completedAt: instant }), run("success", suite)],
      "failed",
    ],
    ["a skip after a failure", [run("failure"), run("skipped")], "failed"],
    ["a skip after a pass", [run("success"), run("skipped")], "passed"],
    ["a job for another branch", [run("success", { branch: "topic" })], undefined],
    ["a job for a fork", [run("failure"), run("success", { branch: null })], "failed"],
    ["another app's abandoned run", [run(null, app), run("success", app)], "passed"],
    ["a later failure in another case", [status("success"), status("failure", "A")], "failed"],
    ["a later pass in another case", [status("failure"), status("success", "A")], "failed"],
  ])("%s", async (_, steps, expected) => {
    for (const step of steps) step();
    expect((await statesOf(forge, SHA)).a).toBe(expected);
  });

  test("a posted check fits GitHub's limits and is read back", async () => {
    const url = "https://ci.example/1";
    for (const state of ["pending", "failed", "passed"] as const) {
      await forge.postCheck(SHA, "main", {
        name: "apply/é",
        state,
        description: `🚀${"x".repeat(200)}`,
        url,
      });
      expect(await forge.checks(SHA, "main")).toMatchObject([{ name: "apply/é", state, url }]);
    }
    expect(hub.statuses[0]?.description).toBe(`\ufffd${"x".repeat(138)}…`);
    const check = { name: "a", state: "passed", description: "" } as const;
    await expect(forge.postCheck(OTHER, undefined, check)).rejects.toThrow(/No commit found/);
  });

  test("statuses alone are no answer when check runs are forbidden", async () => {
    hub.addStatus(SHA, "a", "success");
    const body = { message: "Resource not accessible by integration" };
    hub.interrupt({ status: 403, body }, (call) => call.url.pathname.endsWith("check-runs"));
    await expect(forge.checks(SHA, "main")).rejects.toMatchObject({
      diagnostics: [{ code: "forge-forbidden", hint: expect.stringContaining("read access to checks") }],
    });
  });
});

test("each kind of rate limit is waited out", async () => {
  const date = new Date(2_000_000_000_000).toUTCString();
  const spent = { date, "x-ratelimit-remaining": "0", "x-ratelimit-reset": "2000000020" };
  hub.interrupt({ status: 403, body: { message: "You have exceeded a secondary rate limit." } });
  hub.interrupt({ status: 429, headers: { "retry-after": "7" } });
  hub.interrupt({ status: 403, headers: spent, body: { message: "API rate limit exceeded" } });
  expect((await forge.openPullRequest(request)).created).toBe(true);
  expect(sleeps).toEqual([60_000, 7000, 21_000]);
});

test("Enterprise Server is reached from the remote, and a wrong token is not shown", async () => {
  const open = (token: string): ReturnType<typeof openForge> =>
    openForge(
      { remoteUrl: `${hub.siteUrl}/Acme/Infra.git`, choice: { kind: "github" } },
      {
        env: { GH_ENTERPRISE_TOKEN: token },
        fetch,
        log: { step() {}, warn() {} },
        signal: new AbortController().signal,
      },
    );
  hub.addPull({ branch });
  expect(await (await open(hub.token)).pullRequests(branch)).toHaveLength(1);
  const error: unknown = await (await open("wrong-secret")).pullRequests(branch).catch((thrown) => thrown);
  expect(error).toMatchObject({ diagnostics: [{ code: "forge-unauthorized" }] });
  expect(JSON.stringify(error)).not.toContain("wrong-secret");
});

/** GitHub gives these answers, but its description does not list them. */
function leftOut({ operation, part, field, problem, value }: Departure): boolean {
  if (field === "head.repo") return value === null;
  return (
    problem === "undescribed" && (part === 401 || (part === 422 && operation.endsWith("/statuses/{sha}")))
  );
}

const files = descriptionsIn("CHANT_TEST_GITHUB_API");
test.skipIf(files.length === 0)("all the exchanges above fit GitHub's API description", () => {
  const used = new Set(hub.exchanges.map(({ call }) => `${call.method} ${call.route}`));
  expect(used).toEqual(new Set(hub.routes.map(({ method, path }) => `${method} ${path}`)));
  const broken = hub.exchanges
    .filter(({ call, answer }) => call.body?.context && answer.status === 201)
    .map(({ call, answer }) => ({
      call: { ...call, body: { state: "passed", name: "a" } },
      answer: { ...answer, body: { ...(answer.body as object), id: "1" } },
      injected: false,
    }));
  for (const file of files) {
    expect(departuresFrom(file, hub.exchanges).filter((each) => !leftOut(each))).toEqual([]);
    expect(departuresFrom(file, broken).map(({ field }) => field)).toEqual(["state", "name", "id"]);
  }
});
