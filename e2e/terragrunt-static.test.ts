import { existsSync } from "node:fs";
import { engineEnv, engines, program } from "@chant/tools";
import { describe, expect, test } from "vitest";
import { chant, run, tempProject } from "./harness.js";

const terragrunt = await program("terragrunt");
const [engine] = await engines();

const NAMES = ["paths", "read", "text", "tags", "shallow", "exposed", "flag", "vars", "commands"];
const ROOT = 'include "root" {\n  path   = find_in_parent_folders("root.hcl")\n  expose = true\n}\n';

const FILES = {
  "modules/app/main.tf": NAMES.map(
    (name) => `variable "${name}" {\n  type = ${name === "text" ? "string" : "any"}\n}\n`,
  ).join(""),
  "root.hcl": `locals {
  read = read_terragrunt_config("\${get_parent_terragrunt_dir()}/common/read.hcl")
}
terraform {
  source = "../../modules//app"
}
feature "fast" {
  default = true
}
inputs = {
  paths = [
    get_terragrunt_dir(), get_parent_terragrunt_dir(), path_relative_to_include(), path_relative_from_include(),
    get_repo_root(), get_path_from_repo_root(), get_path_to_repo_root(), abspath("x"),
    find_in_parent_folders("absent.hcl", "fallback"), get_env("STAGE"), get_env("ABSENT", "default"),
  ]
  read     = local.read.locals
  text     = file("note.txt")
  shallow  = { lost = 1 }
  flag     = feature.fast.value
  vars     = jsondecode(read_tfvars_file("\${get_repo_root()}/common/a.tfvars"))
  commands = [
    get_terraform_commands_that_need_vars(), get_terraform_commands_that_need_locking(),
    get_terraform_commands_that_need_input(), get_terraform_commands_that_need_parallelism(),
  ]
}
`,
  "note.txt": "top",
  "common/note.txt": "common",
  "common/a.tfvars": 'size = 3\nzones = ["a"]\n',
  "common/read.hcl": `locals {
  dirs = [get_terragrunt_dir(), get_original_terragrunt_dir(), path_relative_to_include()]
  text = [file("note.txt"), find_in_parent_folders("note.txt")]
  none = read_terragrunt_config("absent.hcl", { a = 1 })
}
`,
  "common/deep.hcl": `dependencies {
  paths = ["../dns"]
}
inputs = { tags = { team = "a", list = ["base"], inner = { a = 1 } } }
`,
  "common/unmerged.hcl": 'dependencies {\n  paths = ["../off"]\n}\ninputs = { text = "unmerged" }\n',
  "live/app/terragrunt.hcl": `${ROOT}include "deep" {
  path           = "../../common/deep.hcl"
  merge_strategy = "deep"
}
include "unmerged" {
  path           = "../../common/unmerged.hcl"
  merge_strategy = "no_merge"
}
dependency "db" {
  config_path  = "\${get_terragrunt_dir()}/../db"
  skip_outputs = true
}
dependency "off" {
  config_path = "../off"
  enabled     = false
}
inputs = {
  tags    = { team = "b", list = ["own"], inner = { b = 2 } }
  shallow = { kept = 2 }
  exposed = [include.root.inputs.text, path_relative_to_include("deep")]
}
`,
  "live/db/terragrunt.hcl": `${ROOT}dependencies {\n  paths = ["../dns"]\n}\n`,
  "live/dns/terragrunt.hcl": ROOT,
  "live/off/terragrunt.hcl": ROOT,
};

describe.skipIf(!terragrunt || !engine)("against the real Terragrunt", () => {
  const project = tempProject(FILES, { git: true });
  const real = async <T>(dir: string, ...args: string[]): Promise<T> => {
    const env = { ...(await engineEnv([])), STAGE: "prod", TG_TF_PATH: engine?.path };
    return (await run(terragrunt ?? "", args, { cwd: project.path(dir), env })).json<T>();
  };

  test("the units and their dependencies are those of find", async () => {
    const found = await real<{ path: string; dependencies?: string[] }[]>(
      ".",
      "find",
      "--json",
      "--dependencies",
    );
    const listed = await chant(["list", "--json"], { cwd: project.dir });
    const { units } = listed.json<{ units: { id: string; dependsOn: string[] }[] }>();
    expect(units).toHaveLength(4);
    expect(Object.fromEntries(units.map(({ id, dependsOn }) => [id, dependsOn]))).toEqual(
      Object.fromEntries(found.map(({ path, dependencies = [] }) => [path, dependencies.sort()])),
    );
  });

  test("the inputs are those of render", async () => {
    const { inputs } = await real<{ inputs: unknown }>("live/app", "render", "--format", "json");
    const expression = `{ ${NAMES.map((name) => `${name} = var.${name}`).join(", ")} }`;
    const evaluated = await chant(["terraform", "eval", expression, "--unit", "live/app", "--json"], {
      cwd: project.dir,
      env: { STAGE: "prod" },
    });
    expect(evaluated.json()).toEqual(expect.objectContaining({ value: inputs }));
  });
});

test("run_cmd is not run", async () => {
  const project = tempProject({
    "a/terragrunt.hcl": 'dependency "b" {\n  config_path = run_cmd("touch", "ran")\n}\n',
  });
  const result = await chant(["graph", "--json"], { cwd: project.dir });
  expect(result.json()).toMatchObject({
    diagnostics: [{ code: "dependency-unknown", file: "a/terragrunt.hcl", line: 1 }],
  });
  expect(["ran", "a/ran"].filter((file) => existsSync(project.path(file)))).toEqual([]);
});
