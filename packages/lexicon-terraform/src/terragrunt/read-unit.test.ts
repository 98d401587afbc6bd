import type { Value } from "@chant/hcl";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { call, type Files, modelOf, summary } from "../root/project.fixture.js";
import { entriesOf, fieldOf, textOf } from "./partial.js";
import type { TerragruntUnit } from "./unit.js";

const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';
const source = (text: string): string => `terraform {\n  source = "${text}"\n}\n`;

function unitOf(files: Files, env: Record<string, string> = {}): TerragruntUnit {
  const unit = modelOf(files, {}, { env }).root("live/app")?.terragrunt;
  if (!unit) throw new Error("live/app is not a unit");
  return unit;
}

function watches({ uses }: TerragruntUnit, path: string): boolean {
  return uses.some(({ use }) => {
    if (use.kind === "unknown") return true;
    if (use.kind === "file") return use.path === path;
    if (use.kind === "prefix") return path.startsWith(use.path);
    const folder = use.path === "." ? "" : `${use.path}/`;
    return path.startsWith(folder) && use.matches(path.slice(folder.length));
  });
}

const reasonOf = (value: Value | undefined): string => (value?.kind === "unknown" ? value.reason : "known");

describe("discovery", () => {
  test.each<[string, Files, string[]]>([
    [
      "a source with an empty backend, and what it calls",
      {
        "live/a/terragrunt.hcl": source("../..//stack/a"),
        "stack/a/main.tf": `terraform {\n  backend "s3" {}\n}\n${call("../b")}`,
        "stack/b/main.tf": "",
      },
      ["live/a"],
    ],
    [
      "a terragrunt.hcl that is only included",
      { "terragrunt.hcl": "", "a/terragrunt.hcl": "include {\n  path = find_in_parent_folders()\n}\n" },
      ["a"],
    ],
    ["the cache", { "a/terragrunt.hcl": "", "a/.terragrunt-cache/x/terragrunt.hcl": "" }, ["a"]],
    [
      "JSON, with and without a label",
      {
        "root.hcl": source("../m"),
        "a/terragrunt.hcl.json": '{"include": {"path": "../root.hcl"}}',
        "b/terragrunt.hcl.json": '{"include": {"root": {"path": "../root.hcl"}}}',
        "m/main.tf": "",
      },
      ["a", "b"],
    ],
  ])("%s", (_, files, ids) => {
    const { roots, diagnostics } = modelOf(files).roots();
    expect(roots.map(({ id }) => id)).toEqual(ids);
    expect(diagnostics).toEqual([]);
  });

  test("a broken unit stays listed, and a stack is reported", () => {
    const { roots, diagnostics } = modelOf({
      "a/terragrunt.hcl": "inputs = {",
      "b/terragrunt.hcl": INCLUDE,
      "c/terragrunt.stack.hcl": "",
    }).roots();
    expect(roots.map(({ id }) => id)).toEqual(["a", "b"]);
    expect(diagnostics.map(({ file }) => file)).toEqual([
      "a/terragrunt.hcl",
      "b/terragrunt.hcl",
      "c/terragrunt.stack.hcl",
    ]);
  });

  test("the engine comes from terraform_binary or the unit's lock file", () => {
    const { roots } = modelOf({
      "root.hcl": 'terraform_binary = "terraform"',
      "a/terragrunt.hcl": INCLUDE,
      "b/terragrunt.hcl": source("tfr:///a/b/c?version=1.0.0"),
      "b/.terraform.lock.hcl": 'provider "registry.terraform.io/a/b" {}',
      "c/terragrunt.hcl": "",
    }).roots();
    expect(roots.map(({ engine }) => engine)).toEqual(["terraform", "terraform", "opentofu"]);
  });
});

test.each([
  ["../../m", "local", "m"],
  ["sub", "local", "live/app/sub"],
  [`\${get_repo_root()}//m/x?ref=v1`, "local", "m/x"],
  ["tfr:///a/b/c?version=1.0.0", "registry", undefined],
  ["git@example.invalid:a/b.git//m?ref=v1", "remote", undefined],
  [`\${run_cmd("where")}`, "unknown", undefined],
])("the source %s is %s", (text, kind, moduleDir) => {
  const unit = unitOf({ "live/app/terragrunt.hcl": source(text) });
  expect([unit.source?.kind, unit.moduleDir]).toEqual([kind, moduleDir]);
});

test("a unit uses what it reads, names and would find", () => {
  const unit = unitOf({
    "root.hcl": `locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl"))
  who = run_cmd("\${get_parent_terragrunt_dir()}/bin/who.py", get_original_terragrunt_dir())
}
terraform {
  extra_arguments "vars" {
    commands           = get_terraform_commands_that_need_vars()
    arguments          = ["-var-file=\${get_terragrunt_dir()}/../a.tfvars"]
    optional_var_files = ["\${get_parent_terragrunt_dir()}/vars/absent.tfvars"]
  }
  before_hook "check" {
    commands = ["plan"]
    execute  = ["sh", "-c", "\${get_parent_terragrunt_dir()}/bin/check.sh --fast"]
  }
}`,
    "live/env.hcl": 'locals {\n  tags = file("../data/tags.json")\n}',
    "live/app/terragrunt.hcl": INCLUDE + source("../../m"),
    "live/app/nested/terragrunt.hcl": "",
    "data/tags.json": "{}",
    "bin/check.sh": "",
    "bin/who.py": "",
    "m/main.tf": "",
  });
  const used =
    `root.hcl live/root.hcl live/env.hcl data/tags.json live/a.tfvars vars/absent.tfvars bin/check.sh
    bin/who.py live/account.json live/app/extra.tf live/app/terragrunt.hcl`.split(/\s+/);
  const unused = [
    "live/app/README.md",
    "live/app/nested/main.tf",
    "bin/other.sh",
    "live/db/main.tf",
    "env.hcl",
  ];
  expect([...used, ...unused].filter((path) => watches(unit, path))).toEqual(used);
  expect(unit.uses.find(({ use }) => use.kind === "file" && use.path === "data/tags.json")?.via).toEqual([
    "live/env.hcl",
    "root.hcl",
    "live/app/terragrunt.hcl",
  ]);
  expect(unit.varFiles).toEqual(["live/a.tfvars"]);
  expect(unit.diagnostics).toEqual([]);
});

test("what needs a program, a key or a state is unknown and says why", () => {
  const { inputs } = unitOf(
    {
      "live/app/terragrunt.hcl": `dependency "db" {
  config_path  = "../db"
  mock_outputs = { id = "mock" }
}
inputs = {
  a = run_cmd("date")
  b = sops_decrypt_file("s.yaml")
  c = dependency.db.outputs.id
  d = get_env("ABSENT")
  e = get_env("API_TOKEN")
  f = get_env("constructor", "fallback")
}`,
    },
    { API_TOKEN: "planted" },
  );
  expect(["a", "b", "c", "d"].map((name) => reasonOf(fieldOf(inputs, name)))).toEqual(
    ["run_cmd", "sops", '"db"', "ABSENT"].map((word) => expect.stringContaining(word)),
  );
  expect([...entriesOf(inputs)].flatMap(([name, value]) => (value.sensitive ? name : []))).toEqual([
    "b",
    "e",
  ]);
  expect(textOf(fieldOf(inputs, "f"))).toBe("fallback");
});

test.each<[string, Files]>([
  ["locals", { "live/app/terragrunt.hcl": "locals {\n  a = local.b\n  b = local.a\n}" }],
  [
    "files",
    {
      "live/app/terragrunt.hcl": 'inputs = read_terragrunt_config("x.hcl")',
      "live/app/x.hcl": 'inputs = read_terragrunt_config("terragrunt.hcl")',
    },
  ],
  ["includes", { "live/app/terragrunt.hcl": 'include {\n  path = "terragrunt.hcl"\n}' }],
])("a cycle of %s is an error", (_, files) => {
  expect(summary(unitOf(files).diagnostics)).toEqual([expect.stringMatching(/^error /)]);
});

test("no unit, however it is cut, throws", () => {
  const text = `${INCLUDE}locals {\n  a = include.root.locals.b\n}\n${source("../m//x")}dependencies {\n  paths = ["../a"]\n}
generate "b" {\n  contents = "terraform { backend \\"s3\\" { key = \\"\${local.a}\\" } }"\n}\ninputs = { a = [local.a] }`;
  const at = fc.nat(text.length);
  fc.assert(
    fc.property(at, at, (from, to) => {
      const unit = unitOf({
        "root.hcl": text,
        "live/app/terragrunt.hcl": text.slice(0, from) + text.slice(to),
      });
      const fields = [unit.inputs, unit.backend, unit.generated, unit.dependencies, unit.diagnostics];
      return fields.length > 0 && watches(unit, unit.file);
    }),
    { seed: 1, numRuns: 200 },
  );
});
