import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { documentSchemas } from "@chant/core/internal";
import { cliPath } from "@chant/tools";
import { expect, it } from "vitest";
import { chant, tempDir, tempProject, tryRun } from "./harness.js";

const ROOT = 'resource "terraform_data" "x" {}\n';

it("keeps the published schemas current", async () => {
  const cwd = tempDir();
  const names = (await chant(["schema"], { cwd })).stdout.trim().split("\n");
  expect(names).toEqual(expect.arrayContaining(["config", "drift", "list"]));
  for (const name of names) {
    const file = fileURLToPath(new URL(`../schemas/${name}.json`, import.meta.url));
    await expect((await chant(["schema", name], { cwd })).stdout).toMatchFileSnapshot(file);
  }
});

it.each([
  ["list", ["list"]],
  ["build", ["build"]],
  ["doctor", ["doctor"]],
  ["init", ["init"]],
  ["init", ["init", "--schema-only"]],
  ["drift", ["lifecycle", "drift"]],
  ["error", ["list", "--unit", "none"]],
  ["error", ["lifecycle", "drift", "--timeout", "soon"]],
])("writes the %s document as its schema says", async (name, args) => {
  const { dir } = tempProject({ "a/main.tf": ROOT });
  const document = (await chant([...args, "--json", "--untrusted"], { cwd: dir })).json();
  // Parsing drops unknown fields, so this also finds a field that the schema lacks.
  expect(documentSchemas[name].parse(document)).toEqual(document);
});

it("finds the project from any folder in it, and from -C", async () => {
  const project = tempProject({ "a b/main.tf": ROOT, "café/main.tf": ROOT }, { git: true });
  const inside = await chant(["list"], { cwd: project.path("a b") });
  const outside = await chant(["-C", project.path("café"), "list"], { cwd: tempDir() });
  expect([inside.stdout, outside.stdout]).toEqual(["a b\ncafé\n", "a b\ncafé\n"]);
});

it.each([
  [["lsit"], "Did you mean list"],
  [["drift"], 'Did you mean "chant lifecycle drift"'],
  [["list", "--unti", "a"], "Did you mean --unit"],
  [["list", "--version", "1"], "Unknown option"],
  [["list", "--format", "xml"], "Allowed choices"],
  [["list", "--unit", "b"], 'No unit matches "b"'],
  [["-C", "nowhere", "list"], "is not a folder"],
  [["lifecycle", "drift", "--concurrency", "0"], "1 or more"],
  [["lifecycle", "drift", "--timeout", "soon"], "seconds"],
  [["lifecycle", "drift", "--resource", "module."], "is not an address"],
])("refuses %j in plain words", async (args, words) => {
  const result = await chant(args, { cwd: tempProject({ "a/main.tf": ROOT }).dir });
  expect(result).toMatchObject({ exitCode: 1, stdout: "", stderr: expect.stringContaining(words) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

it("loads a project's own lexicon, but not under --untrusted", async () => {
  const project = tempProject({
    "a/main.tf": ROOT,
    "chant.config.yaml": "lexicons: [terraform, ./own.mjs]\nown: {}\n",
    "own.mjs": 'import { writeFileSync } from "node:fs"; writeFileSync("loaded", "yes");',
  });
  const untrusted = await chant(["list", "--json", "--untrusted"], { cwd: project.dir });
  expect(untrusted.json()).toMatchObject({
    units: [{ id: "a" }],
    diagnostics: [{ code: "lexicon-untrusted" }],
  });
  expect(() => readFileSync(project.path("loaded"))).toThrow();

  const trusted = await chant(["list", "--json"], { cwd: project.dir });
  expect(trusted.json()).toMatchObject({
    units: [{ id: "a" }],
    diagnostics: [{ code: "lexicon-invalid", line: 1 }],
  });
  expect([trusted.exitCode, project.read("loaded")]).toEqual([1, "yes"]);
});

it("is quiet when its reader leaves early", async () => {
  const many = Array.from({ length: 5000 }, (_, at) => `resource "terraform_data" "r${at}" {}\n`).join("");
  const script = '"$0" "$1" build | head -n 1';
  const { dir } = tempProject({ "a/main.tf": many });
  const result = await tryRun("sh", ["-c", script, process.execPath, cliPath()], { cwd: dir });
  expect([result.stdout, result.stderr]).toEqual(["a\n", ""]);
});
