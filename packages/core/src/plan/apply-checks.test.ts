import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { git } from "../files/folder.fixture.js";
import { commitAll, repositoryWith } from "../git/repository.fixture.js";
import type { PlansCapability } from "../lexicon/plans.js";
import { applyExitCode } from "./apply.js";
import { applyWithChecks, type CheckOptions } from "./apply-checks.js";
import type { ApplyReport } from "./approval.js";
import { creates, openRound } from "./round.fixture.js";
import { planRound } from "./round.js";

const NEEDS = { a: [], broken: [], child: ["broken"], done: [], wider: [] };

interface Scene {
  readonly root: string;
  /** Posts and applies, in order. */
  readonly events: string[];
  readonly bodies: string[];
  run(checks?: CheckOptions): Promise<ApplyReport>;
}

async function scene(
  refuses: (event: string) => boolean = () => false,
  stop?: AbortController,
): Promise<Scene> {
  const root = repositoryWith({ "main.toy": "one" });
  git(root, "remote", "add", "origin", "http://127.0.0.1:1/team/infra.git");
  const [events, bodies]: [string[], string[]] = [[], []];
  vi.stubGlobal("fetch", async (_url: string, { body }: { body: string }) => {
    const { context, state } = JSON.parse(body);
    if (refuses(`${context} ${state}`)) return Response.json({ message: "No" }, { status: 403 });
    events.push(`${context} ${state}`);
    bodies.push(body);
    return Response.json({}, { status: 201 });
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const apply: PlansCapability<unknown>["apply"] = async (_model, { id }, { approve }) => {
    events.push(`run ${id}`);
    const applied = approve(id === "done" ? creates(id) : creates(id, id === "wider" ? "z" : "x"));
    stop?.abort();
    return id === "broken" ? { error: { code: "apply-failed", message: "engine words" } } : { applied };
  };
  const project = await openRound(NEEDS, { apply }, { PATH: process.env.PATH, GITEA_TOKEN: "t0ken-value" });
  const { approval } = await planRound(project);
  const onDisk = { ...project, host: Object.create(project.host, { root: { value: root } }) };
  const run: Scene["run"] = (checks) =>
    applyWithChecks(onDisk, approval, { signal: stop?.signal }, { forge: { kind: "gitea" }, ...checks });
  return { root, events, bodies, run };
}

const results = (events: readonly string[]): string[] =>
  events
    .slice(5)
    .filter((each) => each.startsWith("apply/"))
    .sort();

it("posts pending first, and passes only what is applied or has nothing to do", async () => {
  const { events, bodies, run } = await scene();
  await run();
  expect(events.slice(0, 5).sort()).toEqual(Object.keys(NEEDS).map((id) => `apply/${id} pending`));
  expect(results(events)).toEqual([
    "apply/a success",
    "apply/broken failure",
    "apply/child pending",
    "apply/done success",
    "apply/wider failure",
  ]);
  expect(bodies.join()).not.toContain("engine words");
});

it("applies nothing when a pending check is refused", async () => {
  const { events, run } = await scene((event) => event === "apply/done pending");
  await expect(run()).rejects.toThrow(/^Nothing was applied/);
  expect(events.join()).not.toContain("run ");
});

it("goes on when a result is refused, and reports an error", async () => {
  const { events, run } = await scene((event) => event === "apply/a success");
  const report = await run();
  expect(events).toEqual(expect.arrayContaining(["run done", "apply/done success"]));
  expect(report.diagnostics).toMatchObject([
    { code: "check-not-posted", message: expect.stringContaining("apply/a") },
  ]);
  expect(applyExitCode({ ...report, units: [] })).toBe(1);
});

it("still posts what was applied after Ctrl-C", async () => {
  const { events, run } = await scene(undefined, new AbortController());
  await run();
  expect(results(events).filter((each) => !each.endsWith("pending"))).toEqual(["apply/a success"]);
});

it("does not vouch for a commit that the tracked files differ from", async () => {
  const { root, events, run } = await scene();
  writeFileSync(join(root, "main.toy"), "two");
  await expect(run()).rejects.toThrow(/differ from it: main\.toy\./);
  commitAll(root);
  await expect(run({ commit: "HEAD~1" })).rejects.toThrow(/differ from it: main\.toy\./);
  writeFileSync(join(root, "new.toy"), "");
  await expect(run()).rejects.toThrow(/differ from it: new\.toy\./);
  git(root, "add", "new.toy");
  await expect(run()).rejects.toThrow(/differ from it: new\.toy\./);
  expect(events).toEqual([]);
});

it("refuses a shared name and a missing remote", async () => {
  const { events, run } = await scene();
  await expect(run({ name: "apply" })).rejects.toThrow(/a check of its own/);
  await expect(run({ remote: "upstream" })).rejects.toThrow(/no remote "upstream"/);
  expect(events).toEqual([]);
});
