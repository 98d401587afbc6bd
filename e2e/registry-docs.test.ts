import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { chant, tempProject } from "./harness.js";

const MAIN = `variable "size" {
  type        = object({ disk = optional(number, 20) })
  default     = null
  description = "How large"
}
variable "key" {
  default   = "s3cr3t-value"
  sensitive = true
}
output "id" { value = 1 }
`;

test("docs describe a module as JSON and text", async () => {
  const { dir: cwd } = tempProject({ "modules/a/main.tf": MAIN, "modules/bad/main.tf": 'variable "x" {' });
  const [json, text, bad] = await Promise.all([
    chant(["registry", "docs", "modules/a", "--json"], { cwd }),
    chant(["-C", "modules/a", "registry", "docs", "."], { cwd }),
    chant(["registry", "docs", "modules/bad", "--json"], { cwd }),
  ]);
  expect(JSON.parse(json.stdout)).toMatchObject({
    inputs: [
      { name: "key", type: "any", required: false, description: "", sensitive: true },
      { name: "size", required: false, default: null, description: "How large" },
    ],
    outputs: [{ name: "id" }],
  });
  expect(text.stdout).toMatch(/size\.disk +number +20 +no/);
  expect(json.stdout + text.stdout).not.toContain("s3cr3t");
  expect(bad.exitCode).toBe(1);
  expect(bad.stderr).toContain("modules/bad/main.tf:1");
  expect(JSON.parse(bad.stdout).inputs).toBeUndefined();
});

test("--check fails until --inject has run", async () => {
  const readme = "\uFEFF# Café\r\n";
  const project = tempProject({ "modules/a b/main.tf": MAIN, "modules/a b/README.md": readme });
  const docs = (flag: string): ReturnType<typeof chant> =>
    chant(["registry", "docs", "modules/a b", flag], { cwd: project.dir });
  const stale = await docs("--check");
  expect(stale.exitCode).toBe(2);
  expect(stale.stderr).toContain("chant registry docs 'modules/a b' --inject");
  expect(project.read("modules/a b/README.md")).toBe(readme);
  expect((await docs("--inject")).exitCode).toBe(0);
  expect(project.read("modules/a b/README.md")).toMatch(
    /^\uFEFF# Café\r\n\r\n<!-- BEGIN.*\r\n\r\n## Inputs\r\n/,
  );
  expect((await docs("--check")).exitCode).toBe(0);
});

test("reads a folder that is named outside the project, as publish does", async () => {
  const other = tempProject({ "m/main.tf": MAIN }, { git: true });
  const { dir } = tempProject({}, { git: true });
  expect(await chant(["registry", "docs", other.path("m"), "--inject"], { cwd: dir })).toMatchObject({
    exitCode: 0,
  });
  expect(other.read("m/README.md")).toContain("## Inputs");
});

test("--inject writes neither in terraform-docs' block nor outside the project", async () => {
  const theirs = "<!-- BEGIN_TF_DOCS -->\n## Inputs\n| size |\n<!-- END_TF_DOCS -->\n";
  const outside = tempProject({ "notes.md": "mine" });
  const project = tempProject({ "a/main.tf": MAIN, "a/README.md": theirs, "b/main.tf": MAIN });
  symlinkSync(outside.path("notes.md"), project.path("b/README.md"));
  const [a, b] = await Promise.all(
    ["a", "b"].map((dir) => chant(["registry", "docs", dir, "--inject"], { cwd: project.dir })),
  );
  expect(a).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("lacks the input key") });
  expect(b).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("not a Markdown file in the project"),
  });
  expect([project.read("a/README.md"), outside.read("notes.md")]).toEqual([theirs, "mine"]);
});
