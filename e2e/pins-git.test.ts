import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { chant, tempProject } from "./harness.js";

test("a commit pin with its tag in a comment is listed as outdated, and moves with its comment", async () => {
  const module = tempProject({ "main.tf": 'variable "a" {\n  default = 1\n}\n' }, { git: true });
  const release = (tag: string): string => {
    module.git("commit", "--allow-empty", "-m", tag);
    module.git("tag", "-a", tag, "-m", tag);
    return module.git("rev-parse", "HEAD").trim();
  };
  const source = `git::${pathToFileURL(module.dir).href}`;
  const filesAt = (tag: string): Record<string, string> => {
    const line = `  source = "${source}?ref=${release(tag)}" # ${tag}\n`;
    return {
      "a/main.tf": `terraform {\n  backend "local" {}\n}\nmodule "m" {\n${line}}\n`,
      "b/terragrunt.hcl": `terraform {\n${line}}\n`,
    };
  };
  const project = tempProject(filesAt("v1.0.0"), { git: true });
  const after = filesAt("v1.1.0");

  const listed = await chant(["terraform", "pins", "--outdated"], { cwd: project.dir });
  expect(listed).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("1 newer, up to v1.1.0") });
  const flags = ["--module", source, "--from", "v1.0.0", "--to", "v1.1.0", "--write"];
  expect(await chant(["terraform", "pin-rollout", ...flags], { cwd: project.dir })).toMatchObject({
    exitCode: 0,
  });
  for (const [file, text] of Object.entries(after)) expect(project.read(file)).toBe(text);
});
