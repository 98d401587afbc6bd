import { describe, expect, test } from "vitest";
import { drift, envFor, initAndApply, realEngines } from "./drift.fixture.js";
import { chant, type Project, type RunResult, run, tempDir, tempProject } from "./harness.js";

const call = (source: string): string => `module "m" {\n  source = "${source}"\n}\n`;
const output = (value: number): string => `output "n" {\n  value = ${value}\n}\n`;

function repository(): Project {
  const files = {
    "chant.config.yaml": "terraform:\n  roots:\n    web: { dependsOn: [café] }\n",
    "café/main.tf": call("../modules/a"),
    "web/main.tf": output(1),
    "old/main.tf": output(1),
    "modules/a/main.tf": call("../b"),
    "modules/b/main.tf": output(1),
  };
  return tempProject(files, { git: true });
}

function affected(cwd: string, ...args: string[]): Promise<RunResult> {
  return chant(["affected", "--base", "main", ...args], { cwd });
}

describe("affected", () => {
  const project = repository();
  project.git("checkout", "--quiet", "-b", "topic");
  project.write({ "modules/b/main.tf": output(2) });
  project.commit();
  project.remove("old");
  project.write({ "new/main.tf": output(1) });

  test("gives each unit with its status and chains", async () => {
    const result = await affected(project.dir, "--dependents", "--json");
    expect(result.exitCode).toBe(0);
    expect(result.json()).toMatchObject({
      schemaVersion: 1,
      mergeBase: project.git("rev-parse", "main"),
      units: [
        {
          id: "café",
          dir: "café",
          lexicon: "terraform",
          status: "changed",
          reasons: [{ chain: ["modules/b/main.tf", "modules/b", "modules/a", "café"] }],
        },
        { id: "new", status: "added" },
        { id: "old", dir: "old", status: "removed" },
        { id: "web", status: "dependent", reasons: [{ chain: ["café", "web"] }] },
      ],
    });
  });

  test("reads commits alone with --head", async () => {
    const { stdout } = await affected(project.dir, "--head", "topic");
    expect(stdout).toContain("~ café  changed\n    modules/b/main.tf -> modules/b -> modules/a -> café");
    expect(stdout).toMatch(/\n1 unit affected since \w{10}: 1 changed\.\n$/);
  });

  test("writes a matrix on one line, without removed units", async () => {
    const result = await affected(project.dir, "--format", "matrix");
    expect(result.stdout.split("\n")).toHaveLength(2);
    expect(result.json()).toMatchObject({ include: [{ id: "café" }, { id: "new" }] });
    expect(result.stderr).toContain("leaves out 1 removed unit: old");
    const empty = await affected(project.dir, "--format", "matrix", "--unit", "web");
    expect(empty).toMatchObject({ exitCode: 0, stdout: '{"include":[]}\n' });
    expect(empty.stderr).toContain("[matrix-empty]");
  });

  test("refuses a matrix that GitHub Actions would", async () => {
    const large = tempProject({ "README.md": "" }, { git: true });
    large.write(Object.fromEntries(Array.from({ length: 257 }, (_, at) => [`r${at}/main.tf`, output(at)])));
    const result = await affected(large.dir, "--format", "matrix");
    expect(result).toMatchObject({ exitCode: 1, stdout: "" });
    expect(result.stderr).toContain("257 units are affected");
  });

  test("says how to deepen a shallow clone", async () => {
    const cwd = tempDir();
    await run("git", ["clone", "--depth=1", "--no-single-branch", "--no-local", project.dir, "."], { cwd });
    const result = await chant(["affected", "--base", "origin/main", "--json"], { cwd });
    expect(result.exitCode).toBe(1);
    expect(result.json()).not.toHaveProperty("units");
    expect(result.stderr).toContain("git fetch --unshallow");
  });

  test("sees a module above a project in a subfolder", async () => {
    const files = {
      "infra/chant.config.yaml": "terraform: { moduleRoot: .. }",
      "infra/a/main.tf": call("../../shared"),
      "infra/b/main.tf": output(1),
      "shared/main.tf": output(1),
    };
    const nested = tempProject(files, { git: true });
    nested.write({ "shared/main.tf": output(2) });
    expect((await affected(nested.path("infra/b"), "--json")).json()).toMatchObject({
      units: [{ id: "a", reasons: [{ chain: ["../shared/main.tf", "../shared", "a"] }] }],
    });
  });
});

test.each(realEngines.slice(0, 1))("drift --base reads only what is affected, on $name", async (engine) => {
  const project = repository();
  project.write({ ".gitignore": ".terraform*\n*.tfstate*\n" });
  const env = envFor(engine);
  await Promise.all(["café", "web"].map((dir) => initAndApply(engine, project.path(dir), env)));

  const none = await chant(["lifecycle", "drift", "--base", "main", "--dependents"], {
    cwd: project.dir,
    env,
  });
  expect(none.exitCode).toBe(0);
  expect(none.stderr).toContain("Nothing is affected since main, so nothing was read.");

  project.write({ "modules/b/main.tf": output(2) });
  project.remove("old");
  expect(Object.keys((await drift(project, ["--base", "main"], env)).outcomes())).toEqual(["café"]);
  const wider = await drift(project, ["--base", "main", "--dependents"], env);
  expect(Object.keys(wider.outcomes())).toEqual(["café", "web"]);
});

describe("--dependents", () => {
  const writer = (key: string): string =>
    `terraform {\n  backend "s3" {\n    bucket = "b"\n    key = "${key}"\n  }\n}\n`;
  const reader = (key: string): string =>
    `variable "env" {}\ndata "terraform_remote_state" "up" {\n  backend = "s3"\n  config = { bucket = "b", key = "${key}" }\n}\n`;

  test.each([
    ["whose state moved", "net/dev", writer("moved"), "It depends on dev, which changed."],
    [
      "that is one of several that fit",
      `net/\${var.env}`,
      writer("net/dev") + output(1),
      "It may depend on dev, which changed.",
    ],
  ])("counts the reader of a root %s", async (_, key, edited, message) => {
    const files = {
      "dev/main.tf": writer("net/dev"),
      "prod/main.tf": writer("net/prod"),
      "app/main.tf": reader(key),
    };
    const project = tempProject(files, { git: true });
    project.write({ "dev/main.tf": edited });
    expect((await affected(project.dir, "--dependents", "--json")).json()).toMatchObject({
      units: [{ id: "app", status: "dependent", reasons: [{ message }] }, { id: "dev" }],
    });
  });
});
