import type { Approval } from "@chant/core";
import { engineEnv, type Gitea, program, startGitea } from "@chant/tools";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readComment } from "../packages/core/src/notify/comment-text.js";
import { trailerOf } from "../packages/core/src/rollout/marker.js";
import { sample, sampleFiles, samplePath } from "./formats.fixture.js";
import { chant } from "./harness.js";
import { cliConfig, REGISTRY_HOST, serveRegistry } from "./registry.fixture.js";
import { Team } from "./rollout-forge.fixture.js";

const tools = await engineEnv([]);
const hasGitea = (await program("gitea")) !== undefined;

test("a version 1 comment still names its approval", () => {
  const { digest } = JSON.parse(sample("approval-keyed.json")) as Approval;
  expect(readComment("", sample("forge/comment.md"))).toMatchObject([
    { name: "audit", outcome: "done" },
    { name: "plan", outcome: "done", digest, text: expect.stringContaining(digest) },
  ]);
});

test("a newer marker is refused, and not passed over", () => {
  const newer = sample("forge/comment.md").replace('"schemaVersion":1', '"schemaVersion":2');
  expect(() => readComment("", newer)).toThrow(/schemaVersion 2/);
});

describe.skipIf(!hasGitea || !tools)("what version 1 left on a forge", () => {
  let gitea: Gitea;
  beforeAll(async () => {
    gitea = await startGitea();
  });
  afterAll(() => gitea?.stop());

  test("is taken up, and not made a second time", async () => {
    const served = await serveRegistry(samplePath("store"));
    onTestFinished(async () => void (await served.stop()));
    const files = sampleFiles("rollout");
    const env = cliConfig({ [REGISTRY_HOST]: { url: served.url } }, tools);
    const team = await Team.create(gitea, "fleet", files, env);
    const onForge = (...args: string[]) =>
      chant([...args, "--forge", "gitea"], { cwd: team.clone.dir, env: team.env });

    const { branch, title, body, commitMessage } = JSON.parse(sample("forge/rollout.json"));
    await team.git("checkout", "-b", branch);
    team.clone.write({ "prod/main.tf": files["prod/main.tf"]?.replace("1.0.0", "1.1.0") ?? "" });
    team.clone.commit(commitMessage);
    await team.git("push", "origin", branch);
    await team.api("POST", "/pulls", { title, body, head: branch, base: "main" });
    const step = await team.step("--plan", "waves.yaml", "--pull-request");
    expect(step.summary).toMatch(/^3 waiting prod:open /);
    expect(await team.pulls()).toHaveLength(1);
    expect(commitMessage).toContain(trailerOf(branch));

    await team.api("POST", "/issues/1/comments", { body: sample("forge/comment.md") });
    await onForge("audit", "--comment", "1");
    expect(await team.api("GET", "/issues/1/comments")).toMatchObject([
      { body: expect.stringContaining(await team.git("rev-parse", "HEAD")) },
    ]);

    await team.api("POST", "/issues", { title: "Drift", body: sample("forge/issue.md") });
    await team.api("PATCH", "/issues/2", { state: "closed" });
    await onForge("lifecycle", "merge", samplePath("drift/report.json"), "--issues");
    expect(await team.api("GET", "/issues?type=issues&state=all")).toMatchObject([
      { number: 2, state: "open" },
    ]);
  });
});
