import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { documentSchemas } from "@chant/core/internal";
import { afterAll, expect, test } from "vitest";
import { driftReport } from "../packages/core/src/drift/report.js";
import { serveGitlabBoard } from "../packages/core/src/forge/stand-in/board.fixture.js";
import { startGitlab } from "../packages/core/src/forge/stand-in/gitlab.fixture.js";
import { unitOf } from "../packages/core/src/notify/notify.fixture.js";
import { chant, type RunResult, tempDir, tempProject } from "./harness.js";

// The paths of failure. pipelines.test.ts runs the same commands against Gitea.
const lab = await startGitlab();
const { comments, issues } = serveGitlabBoard(lab);
afterAll(() => lab.close());

const project = tempProject({ "app/main.tf": 'terraform {\n  backend "local" {}\n}\n' }, { git: true });
project.git("remote", "add", "origin", `${lab.siteUrl}/${lab.repository}.git`);
const head = project.git("rev-parse", "HEAD").trim();

function run(args: string, env: Record<string, string> = {}): Promise<RunResult> {
  const known = { GITLAB_TOKEN: lab.token, CI_SERVER_URL: lab.siteUrl };
  return chant(args.split(" "), { cwd: project.dir, env: { ...known, ...env } });
}

test("a failed plan replaces the summary, and one that affects nothing says so", async () => {
  lab.addMergeRequest({ branch: "work", headCommit: head });
  const event = join(tempDir(), "event.json");
  writeFileSync(event, JSON.stringify({ pull_request: { number: 1, head: { sha: head } } }));
  const ci = { CI_MERGE_REQUEST_IID: "1", CI_COMMIT_SHA: head };
  const plan = "lifecycle plan --out approval.json --comment --base";

  await run("audit --base HEAD --comment", { GITHUB_EVENT_PATH: event });
  expect((await run(`${plan} missing`, ci)).exitCode).toBe(1);
  expect(comments).toMatchObject([{ body: expect.stringMatching(/## Audit.*affected.*The plan failed/s) }]);
  expect((await run(`${plan} HEAD`, ci)).exitCode).toBe(0);
  expect(comments).toMatchObject([{ body: expect.stringMatching(/## Plan\n\nNothing is affected.*$/) }]);
  const elsewhere = await run(`${plan} HEAD`, { ...ci, CI_COMMIT_SHA: "a".repeat(40) });
  expect(elsewhere).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("wrong-checkout") });

  lab.merge(1);
  const found = await run("lifecycle approval --commit HEAD --out approval.json");
  expect(JSON.parse(found.stdout)).toMatchObject({
    pullRequest: 1,
    headCommit: head,
    digest: null,
    file: null,
  });
  expect(documentSchemas["approval-lookup"].parse(found.json())).toEqual(found.json());
  expect(() => project.read("approval.json")).toThrow(/ENOENT/);
});

test("a forge that refuses issues is exit 1, after the report is written", async () => {
  const resources = [{ address: "toy.a", status: "deleted", severity: "high", attributes: [] }] as const;
  const report = driftReport([unitOf("@team #1", "drifted", { resources })], []);
  writeFileSync(project.path("drift.json"), JSON.stringify(report));
  const merge = "lifecycle merge drift.json --output drift.md --issues";
  const refused = await run(merge, { GITLAB_TOKEN: "wrong" });
  expect(refused).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("forge-unauthorized") });
  expect(project.read("drift.md")).toContain("toy.a");
  expect(await run(merge)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Issue opened") });
  expect(issues).toMatchObject([{ body: expect.stringMatching(/`@team #1` drifted.*`toy.a`/s) }]);
});
