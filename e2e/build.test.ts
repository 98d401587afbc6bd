import { symlinkSync } from "node:fs";
import { engineEnv, engines } from "@chant/tools";
import { describe, expect, it } from "vitest";
import { chant, run, tempDir, tempProject } from "./harness.js";

interface Built {
  entities: { address: string; kind: string; file: string; line: number; attributes: { input?: unknown } }[];
  diagnostics: { code: string; severity: string; file?: string; line?: number }[];
}

interface Plan {
  resource_changes: { address: string; change: { after: { input: unknown } } }[];
}

const env = await engineEnv([]);
const data = (name: string, input: string): string =>
  `resource "terraform_data" "${name}" {\n  input = ${input}\n}\n`;
const json = (name: string, input: string): string =>
  JSON.stringify({ resource: { terraform_data: { [name]: { "//": "note", input } } } });
const call = (name: string, source: string): string => `module "${name}" {\n  source = "${source}"\n}\n`;

describe.each(await engines())("against $name", (engine) => {
  it("build finds the resources and values that a plan does", async () => {
    const remote = tempProject(
      { "pkg/main.tf": call("inner", "../inner"), "inner/main.tf": data("remote", '"git"') },
      { git: true },
    );
    const project = tempProject({
      "app/main.tf": `\uFEFF${data("a", '"base"')}${call("linked", "./link")}${call("far", `git::file://${remote.dir}//pkg`)}`,
      "app/x.tf": data("x", '"tf"'),
      "app/x.tofu": data("x", '"tofu"'),
      "app/x.tf.json": json("j", "json"),
      "app/.hidden.tf": data("hidden", "1"),
      "app/upper.TF": data("upper", "1"),
      "app/Z_override.tf": data("a", '"first"') + data("j", "{ n = -1.50, l = [true] }"),
      "app/a_override.tf.json": json("a", "last"),
      "modules/a/main.tf": call("b", "../b"),
      "modules/b/main.tf": data("b", "<<-EOT\n    café\n  EOT").replaceAll("\n", "\r\n"),
      "shared/common.txt": data("common", '"shared"'),
    });
    symlinkSync("../modules/a", project.path("app/link"));
    symlinkSync("../shared/common.txt", project.path("app/common.tf"));
    const outside = { ...env, TF_DATA_DIR: tempDir() };
    const inRoot = { cwd: project.path("app"), env: outside };
    await run(engine.path, ["init", "-input=false"], inRoot);
    await run(engine.path, ["plan", "-input=false", "-out=plan"], inRoot);
    const plan = (await run(engine.path, ["show", "-json", "plan"], inRoot)).json<Plan>();

    const result = await chant(["build", "--json"], {
      cwd: project.dir,
      env: { ...outside, CHANT_TERRAFORM_BINARY: engine.name },
    });
    const built = result.json<Built>();
    const resources = built.entities.filter((each) => each.kind === "resource");
    expect(built.diagnostics).toEqual([]);
    expect(resources).toHaveLength(6);
    expect(Object.fromEntries(resources.map((each) => [each.address, each.attributes.input]))).toEqual(
      Object.fromEntries(plan.resource_changes.map((each) => [each.address, each.change.after.input])),
    );
  });
});

describe("with no engine run", () => {
  const project = tempProject(
    {
      ".gitignore": "ignored/\n",
      "chant.config.yaml": "terraform:\n  roots:\n    prod: { dir: app, dependsOn: [broken] }\n",
      "app/main.tf": `variable "pw" {\n  sensitive = true\n  default = "CANARY-default"\n}\n${data("copy", '"CANARY-default"')}`,
      "broken/main.tf": `locals {\n  password = "CANARY-open\n}\n${call("m", "../lib")}`,
      "lib/main.tf": data("lib", "1"),
      "ignored/main.tf": data("ignored", "1"),
    },
    { git: true },
  );

  it("list keeps a broken root and leaves out ignored folders", async () => {
    const result = await chant(["list", "--json"], { cwd: project.dir });
    expect(result.exitCode).toBe(0);
    expect(result.json()).toMatchObject({
      units: [{ id: "broken" }, { id: "prod", dir: "app", dependsOn: ["broken"] }],
      diagnostics: [{ severity: "warning", file: "broken/main.tf", line: 2 }],
    });
  });

  it.each([[[]], [["--json"]]])("build %j fails on the broken file and shows no secret", async (flags) => {
    const { exitCode, stdout, stderr } = await chant(["build", ...flags], { cwd: project.dir });
    expect(exitCode).toBe(1);
    expect(stdout + stderr).toContain("broken/main.tf");
    expect(stdout + stderr).not.toContain("CANARY");
  });
});
