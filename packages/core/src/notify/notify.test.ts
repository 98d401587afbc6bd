import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { PARTIAL_NOTE } from "../drift/read-unit.js";
import type { ForgeKind } from "../forge/forge.js";
import { openBoard } from "../forge/open.js";
import { serveGithubBoard, serveGitlabBoard } from "../forge/stand-in/board.fixture.js";
import { type Departure, departuresFrom, descriptionsIn } from "../forge/stand-in/description.fixture.js";
import { startGithub } from "../forge/stand-in/github.fixture.js";
import { startGitlab } from "../forge/stand-in/gitlab.fixture.js";
import { startStandIn } from "../forge/stand-in/server.fixture.js";
import { downloadApproval, reviewedFor } from "./approval.js";
import { postSection } from "./comment.js";
import { writeComment } from "./comment-text.js";
import { approvalOf, section, syncUnits, unitOf } from "./notify.fixture.js";

const [OLD, HEAD, MERGE] = ["a", "b", "c"].map((digit) => digit.repeat(40)) as [string, string, string];
const [approval, other] = [approvalOf("a"), approvalOf("b")];
const { digest } = approval;

const storage = await startStandIn({ apiPath: "", prefix: "", refuse: () => undefined });
const [hub, lab] = [await startGithub(), await startGitlab()];
afterAll(() => Promise.all([hub.close(), lab.close(), storage.close()]));

function open(
  kind: ForgeKind,
  { siteUrl, repository }: typeof hub | typeof lab,
): ReturnType<typeof openBoard> {
  const env = { GH_ENTERPRISE_TOKEN: hub.token, GITLAB_TOKEN: lab.token };
  return openBoard(
    { remoteUrl: `${siteUrl}/${repository}.git`, choice: { kind } },
    { env, fetch, log: { step() {}, warn() {} }, signal: new AbortController().signal },
  );
}

const hubBoard = serveGithubBoard(hub, storage);
const forges = [
  {
    name: "GitHub",
    server: hub,
    forge: await open("github", hub),
    ...hubBoard,
    pulls: hub.pulls,
    addPull: () => hub.addPull({ branch: "work", headCommit: HEAD }),
    merge: () => hub.merge(1, MERGE),
  },
  {
    name: "GitLab",
    server: lab,
    forge: await open("gitlab", lab),
    ...serveGitlabBoard(lab),
    pulls: lab.mergeRequests,
    addPull: () => lab.addMergeRequest({ branch: "work", headCommit: HEAD }),
    merge: () => lab.merge(1, { mergeCommit: MERGE }),
  },
];

describe.each(forges)("$name", ({ server, forge, comments, issues, artifacts, pulls, addPull, merge }) => {
  const writes = (): number => server.exchanges.filter(({ call }) => call.method !== "GET").length;
  const plant = (id: number, body: string, foreign = false): unknown =>
    comments.push({ id, body, foreign, on: "pull/1" });
  beforeEach(() => {
    for (const rows of [comments, issues, artifacts, pulls]) rows.length = 0;
    addPull();
  });

  test("one comment is found on a later page, and another's copy is left alone", async () => {
    const copy = writeComment("", HEAD, [section("plan", HEAD, other.digest)]);
    for (let id = 1; id <= 101; id++) plant(id, copy, true);
    await postSection(forge, "", 1, section("plan", HEAD, digest));
    await postSection(forge, "", 1, section("audit", HEAD));
    const before = writes();
    await postSection(forge, "", 1, section("audit", HEAD));
    expect(writes()).toBe(before);
    expect(comments.filter(({ body }) => body !== copy)).toMatchObject([
      { body: expect.stringMatching(new RegExp(`${HEAD}.*audit of.*plan of.*${digest}`, "s")) },
    ]);
  });

  test("an older commit's run writes nothing, and a newer one takes the old digest off show", async () => {
    plant(1, writeComment("", OLD, [section("plan", OLD, digest)]));
    expect(await postSection(forge, "", 1, section("audit", HEAD))).toBe("posted");
    expect(await postSection(forge, "", 1, section("plan", OLD, digest))).toBe("superseded");
    expect(comments).toMatchObject([{ body: expect.not.stringContaining(digest) }]);
    merge();
    await expect(reviewedFor(forge, "", MERGE)).rejects.toThrow(/no comment .* shows a plan/);
  });

  test("duplicates are joined, a crossed edit is redone, and another project has its own", async () => {
    const audit = writeComment("", HEAD, [section("audit", HEAD)]);
    plant(1, writeComment("infra", HEAD, []));
    plant(2, writeComment("", HEAD, []));
    plant(3, audit);
    const crossing = [audit];
    await postSection(forge, "", 1, section("plan", HEAD), async () => {
      for (const body of crossing.splice(0)) Object.assign(comments[1] ?? {}, { body });
    });
    expect(comments).toMatchObject([{ id: 1 }, { id: 2, body: expect.stringMatching(/audit of.*plan of/s) }]);
  });

  test("the approval is the one shown, from a live artifact of our own run of that commit", async () => {
    await postSection(forge, "", 1, section("plan", HEAD, digest));
    await expect(reviewedFor(forge, "", MERGE)).rejects.toThrow(/pushed directly/);
    merge();
    await expect(reviewedFor(forge, "", HEAD)).rejects.toThrow(/was merged as/);
    const reviewed = { pullRequest: 1, headCommit: HEAD, digest };
    expect(await reviewedFor(forge, "", MERGE)).toEqual(reviewed);

    const good = { name: `chant-approval-${HEAD}`, commit: HEAD, text: JSON.stringify(approval) };
    artifacts.push({ ...good, fork: true }, { ...good, expired: true });
    artifacts.push({ ...good, commit: OLD }, { ...good, name: "other" });
    await expect(downloadApproval(forge, reviewed)).rejects.toThrow(/never uploaded, or has expired/);
    artifacts.push({ ...good, text: JSON.stringify(other) });
    await expect(downloadApproval(forge, reviewed)).rejects.toThrow(/is not the approval that #1 shows/);
    artifacts.unshift(good);
    expect(await downloadApproval(forge, reviewed)).toEqual(approval);
    expect(storage.exchanges.filter(({ call }) => call.headers.authorization)).toEqual([]);
  });

  test("a failed plan or an edited digest approves nothing, and an empty plan has no digest", async () => {
    merge();
    const after = (more: object): Promise<unknown> => {
      comments.length = 0;
      plant(1, writeComment("", HEAD, [{ ...section("plan", HEAD), ...more }]));
      return reviewedFor(forge, "", MERGE);
    };
    await expect(after({ outcome: "failed" })).rejects.toThrow(/its plan failed/);
    await expect(after({ digest, text: other.digest })).rejects.toThrow(/was edited/);
    expect(await after({ outcome: "nothing" })).toMatchObject({ digest: null });
  });

  test("an issue changes with its drift, and only a whole, clean read closes it", async () => {
    const drifted = [unitOf("__proto__", "drifted")];
    const as = (...args: [status: "clean" | "drifted" | "pending" | "unread", more?: object]) =>
      syncUnits(forge, [unitOf("__proto__", ...args)], { render: () => "More" });
    expect(await syncUnits(forge, drifted)).toEqual(["opened __proto__"]);
    const before = writes();
    await syncUnits(forge, drifted);
    await syncUnits(forge, [unitOf("other", "clean")]);
    await syncUnits(forge, [unitOf("__proto__", "clean")], { project: "other" });
    for (const status of ["unread", "pending"] as const) await as(status);
    for (const more of [{ read: "state" }, { notes: [PARTIAL_NOTE] }]) {
      for (const status of ["clean", "drifted"] as const) await as(status, more);
    }
    expect(writes()).toBe(before);
    expect(await as("drifted")).toEqual(["updated __proto__"]);
    expect(await as("clean")).toEqual(["closed __proto__"]);
    expect([issues, comments]).toMatchObject([[{ closed: true }], [{ body: "`__proto__` is clean again." }]]);
    expect(await as("drifted")).toEqual(["reopened __proto__"]);
    expect(issues).toMatchObject([{ closed: false, body: expect.stringMatching(/More$/) }]);
  });

  test("new issues are capped, duplicates closed, and one refusal holds up no other", async () => {
    const units = ["a", "b", "c"].map((id) => unitOf(id, "drifted"));
    expect(await syncUnits(forge, units, { maxNew: 1 })).toEqual(["opened a", "issues-capped"]);
    const body = issues[0]?.body ?? "";
    issues.push({ id: 2000, body }, { id: 2001, body, foreign: true });
    const refusal = { status: 422, body: { message: "No" } };
    server.interrupt(refusal, ({ method, route }) => method === "POST" && /issues$/.test(route ?? ""));
    expect(await syncUnits(forge, units)).toEqual(["closed as a duplicate a", "opened c", "forge-failed"]);
    expect(issues.filter(({ closed }) => closed)).toMatchObject([{ id: 2000 }]);
  });
});

test("an app's token learns its name from GraphQL, and does not take a workflow's comment for its own", async () => {
  hubBoard.comments.splice(0, Infinity, { id: 1, body: "", on: "pull/1" });
  const asking = async (login: string): Promise<readonly unknown[]> => {
    const answer = { status: 200, body: { data: { viewer: { login } } } };
    hub.interrupt(answer, ({ url }) => url.pathname === "/api/graphql");
    return (await open("github", hub)).ownComments(1);
  };
  expect(await asking("deployer[bot]")).toEqual([]);
  expect(await asking("github-actions[bot]")).toHaveLength(1);
});

const hubFiles = descriptionsIn("CHANT_TEST_GITHUB_API");
test.skipIf(hubFiles.length === 0)("all the exchanges above fit GitHub's API description", () => {
  const rest = hub.exchanges.filter(({ call }) => call.url.pathname !== "/api/graphql");
  for (const file of hubFiles) expect(departuresFrom(file, rest)).toEqual([]);
});

/** Where GitLab's description is known to differ from GitLab. */
function misdescribed({ operation, part, field, problem, value }: Departure): boolean {
  // It leaves out notes and the current user, and has the path of an artifact as a wildcard.
  if (/\/(?:user$|notes\b|artifacts\/)/.test(operation)) return problem === "undescribed" && field === "";
  // It calls these lists objects, and does not say that they are paged.
  if (/^GET .*\/(?:issues|pipelines|jobs)$/.test(operation) && problem === "must be object")
    return field === "";
  if (part === "request") return operation.endsWith("/pipelines") && /^(?:per_)?page$/.test(field);
  // The stand-in gives only those fields of an issue, a pipeline and a job that chant reads.
  if (problem === "missing") return /\/(?:issues|pipelines)\b/.test(operation);
  return value === null || (/^(?:assignees|reviewers)$/.test(field) && Array.isArray(value));
}

const labFiles = descriptionsIn("CHANT_TEST_GITLAB_API");
test.skipIf(labFiles.length === 0)("all the exchanges above fit GitLab's API description", () => {
  for (const file of labFiles) {
    expect(departuresFrom(file, lab.exchanges).filter((each) => !misdescribed(each))).toEqual([]);
  }
});
