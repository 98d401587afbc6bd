import { lstatSync, readdirSync, symlinkSync } from "node:fs";
import type { DriftReport } from "@chant/core";
import { engineEnv, program } from "@chant/tools";
import { beforeAll, expect, it } from "vitest";
import { chant, type Project, type RunResult, run, tempDir, tempProject } from "./harness.js";

const root = (name: string, input: number): string =>
  `resource "terraform_data" "${name}" {\n  input = ${input}\n}\n`;
const SHARDS = ["1.json", "2.json", "3.json"];

let project: Project;
let env: Record<string, string>;
let whole: RunResult;
let shards: RunResult[];

/** From another folder, so that every path has to follow -C. */
function lifecycle(...args: string[]): Promise<RunResult> {
  return chant(["-C", project.dir, "lifecycle", ...args], { cwd: tempDir(), env });
}

beforeAll(async () => {
  const tofu = await program("tofu");
  env = { ...(await engineEnv([])), CHANT_TERRAFORM_BINARY: tofu };
  project = tempProject({
    "chant.config.yaml": "terraform:\n  roots:\n    app: { dir: app, dependsOn: [net] }\n",
    "app/main.tf": root("app", 1),
    "net/main.tf": root("net", 1),
  });
  for (const dir of ["app", "net"])
    await run(tofu, ["apply", "-auto-approve"], { cwd: project.path(dir), env });
  project.write({ "app/main.tf": root("app", 2) });
  const outputs = ["all.json", "all.html", "all.sarif", "all.ndjson", "all.txt", "markdown=a summary"];
  [whole, ...shards] = (await Promise.all([
    lifecycle("drift", "--format", "markdown", ...outputs.flatMap((each) => ["--output", each])),
    ...SHARDS.map((file, at) => lifecycle("drift", "--json", "--shard", `${at + 1}/3`, "--output", file)),
  ])) as [RunResult, ...RunResult[]];
});

it("writes several formats from one run", () => {
  expect(whole.exitCode, whole.stderr).toBe(0);
  expect(project.read("a summary")).toBe(whole.stdout);
  expect(JSON.parse(project.read("all.json")).units).toMatchObject([
    { id: "app", status: "pending", dependsOn: ["net"] },
    { id: "net", status: "clean", dependsOn: [] },
  ]);
  expect(JSON.parse(project.read("all.sarif")).version).toBe("2.1.0");
  expect(project.read("all.html")).toMatch(/^<!doctype html>/i);
  expect(project.read("all.txt")).toContain("terraform_data.app");
  expect(project.read("all.ndjson").match(/drift-settle/g)).toHaveLength(2);
  expect(readdirSync(project.dir).filter((name) => name.startsWith(".chant"))).toEqual([]);
});

it("merges shards, one of them empty, into the unsharded report with no engine or project", async () => {
  expect(shards.map((each) => [each.exitCode, each.json<DriftReport>().units.length])).toEqual([
    [0, 1],
    [0, 1],
    [0, 0],
  ]);
  const files = SHARDS.map((file) => project.path(file));
  const merged = await chant(["lifecycle", "merge", ...files, "--json", "--fail-on", "pending"], {
    cwd: tempDir(),
    env: { PATH: "" },
  });
  expect([merged.exitCode, merged.stdout]).toEqual([2, project.read("all.json")]);
});

it("never takes a missing, cut or repeated shard for clean", async () => {
  project.write({ "cut.json": project.read("2.json").slice(0, 90) });
  const [missing, cut, twice, none] = await Promise.all([
    lifecycle("merge", "1.json", "3.json", "--json"),
    lifecycle("merge", "1.json", "cut.json", "3.json", "--json"),
    lifecycle("merge", "1.json", "1.json"),
    lifecycle("merge", "nowhere.json"),
  ]);
  expect([missing, cut, twice, none].map((each) => each.exitCode)).toEqual([1, 1, 1, 1]);
  for (const each of [missing, cut]) {
    expect(each.json<DriftReport>().units.flatMap(({ error }) => error?.code ?? [])).toEqual([
      "missing-shard",
    ]);
  }
  expect(cut.stderr).toContain("cut.json");
  expect(twice.stderr).toContain("duplicate-shard");
  expect(none.stderr).toContain("nowhere.json does not exist");
});

it("reads a baseline before it replaces it, through a link", async () => {
  project.write({ "kept.json": project.read("all.json") });
  symlinkSync("kept.json", project.path("last.json"));
  const flags = ["--baseline", "last.json", "--output", "last.json", "--only-new", "--fail-on", "pending"];
  expect((await lifecycle("drift", "--unit", "app", ...flags)).exitCode).toBe(0);
  expect(JSON.parse(project.read("kept.json")).units[0].resources[0].baseline).toBe("continuing");
  expect(lstatSync(project.path("last.json")).isSymbolicLink()).toBe(true);
});

it("does not call a root clean where --resource matches nothing", async () => {
  const { stdout } = await lifecycle(
    "drift",
    "--resource",
    "terraform_data.net",
    "--format",
    "ndjson",
    "--output",
    "one.json",
  );
  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const settled = lines
    .filter(({ type }) => type === "drift-settle")
    .map(({ unit, status }) => [unit, status]);
  expect(Object.fromEntries(settled)).toEqual({ app: "skipped", net: "clean" });
  expect(JSON.parse(project.read("one.json")).units).toMatchObject([{ id: "net" }]);
});

it.concurrent.each([
  ["--shard 0/2", "I from 1 to N"],
  ["--output nowhere/a.json", "does not exist"],
  ["--output a.pdf", "does not tell a format"],
  ["--output htm=a", 'Did you mean "html"?'],
  ["--output json=app", "is a folder"],
  ["--output a.json --output html=./a.json", "twice"],
  ["--only-new", "needs --baseline"],
  ["--baseline app/main.tf", "is not JSON"],
])("refuses %s before it reads a root", async (flags, message) => {
  const { exitCode, stderr } = await lifecycle("drift", ...flags.split(" "));
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toContain("Reading");
});
