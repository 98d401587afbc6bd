import { parseHcl } from "@chant/hcl";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { call, type Files } from "../../root/project.fixture.js";
import { type Found, findingsOf } from "../audit.fixture.js";
import { moduleRules } from "./modules.js";

function found(id: string, files: Files, machine?: Parameters<typeof findingsOf>[3]): Found[] {
  const rule = moduleRules.find((each) => each.id === id);
  if (!rule) throw new Error(`There is no rule ${id}.`);
  return findingsOf(rule, files, {}, machine);
}
const subjects = (id: string, files: Files): string[] => found(id, files).map(({ subject }) => subject);
const unused = (files: Files): string[] => subjects("unused-declaration", files);
const locals = (...lines: string[]): string => `locals {\n${lines.join("\n")}\n}\n`;
const output = (value: string): string => `output "o" {\n  value = ${value}\n}\n`;

describe("the inputs of a call", () => {
  const child = { "modules/m/main.tf": 'variable "name" {}\nvariable "size" { default = null }\n' };

  it("finds a misspelt input on both sides, even with count = 0", () => {
    const files = { ...child, "main.tf": call("./modules/m", "m", 'count = 0\nnaem = "x"') };
    expect(found("unknown-input", files)).toMatchObject([{ text: "naem", hint: 'Did you mean "name"?' }]);
    expect(found("missing-input", files)).toMatchObject([{ subject: "module.m.name", text: 'module "m"' }]);
  });

  it("reads JSON, and calls inside modules", () => {
    const inner = JSON.stringify({ module: { m: { "//": "note", source: "../m", name: "x", extra: 1 } } });
    const files = { ...child, "main.tf": call("./modules/a"), "modules/a/main.tf.json": inner };
    expect(subjects("unknown-input", files)).toEqual(["module.m.extra"]);
    expect(subjects("missing-input", files)).toEqual([]);
  });

  const meta = 'name = "x"\nfor_each = {}\nproviders = {}\ndepends_on = []';
  const bad = call("./modules/m", "m", "other = 1");
  it.each<[string, Files]>([
    ["meta-arguments", { "main.tf": call("./modules/m", "m", meta) }],
    ["an override", { "main.tf": call("./modules/m"), "override.tf": 'module "m" { name = "x" }' }],
    ["a remote module", { "main.tf": call("acme/m/aws", "m", "other = 1") }],
    ["a broken module", { "main.tf": bad, "modules/m/broken.tf": "variable {{" }],
    ["a file of the other engine", { "main.tf": bad, "modules/m/main.tofu": 'variable "other" {}' }],
  ])("is quiet about %s", (_, files) => {
    for (const id of ["unknown-input", "missing-input"])
      expect(subjects(id, { ...child, ...files })).toEqual([]);
  });
});

describe("unused-declaration", () => {
  it("finds each kind, in roots and in modules that nothing calls", () => {
    const text = `variable "a" {}\nvariable "b" {}\ndata "t" "c" {}\n# var.a\n${locals('d = "var.a"')}${output("var.b")}`;
    expect(unused({ "main.tf": text })).toEqual(["var.a", "data.t.c", "local.d"]);
    expect(unused({ "modules/m/main.tf.json": '{"locals": {"a": 1, "b": "${local.a}"}}' })).toEqual([
      "local.b",
    ]);
  });

  it("counts a validation only when it reads something else", () => {
    const guarded = (name: string, condition: string): string =>
      `variable "${name}" {\n validation {\n condition = ${condition}\n }\n}\n`;
    const text = `${guarded("a", "var.a > 0")}${guarded("b", "var.b > var.c")}variable "c" {}`;
    expect(unused({ "main.tf": text })).toEqual(["var.a"]);
  });

  const a = 'variable "a" {}\n';
  const unit = 'terraform {\n source = "../modules/m"\n}\n';
  const generate = (contents: string): string =>
    `${unit}generate "p" {\n path = "p.tf"\n contents = ${contents}\n}\n`;
  it.each<[string, Files]>([
    ["a lifecycle", { "main.tf": `${a}resource "t" "r" {\n lifecycle {\n enabled = var.a\n }\n}` }],
    ["an import", { "main.tf": `${a}import {\n id = var.a\n}` }],
    ["a backend", { "main.tf": `${a}terraform {\n backend "s3" {\n key = var.a\n }\n}` }],
    ["a template", { "main.tf": a + output('"%{ for x in var["a"] }${x}%{ endfor }"') }],
    ["depends_on", { "main.tf": 'data "t" "d" {}\nresource "t" "r" {\n depends_on = [data.t.d]\n}' }],
    ["an overridden use", { "main.tf": a + output("var.a"), "override.tf": output("1") }],
    ["a hidden file", { "main.tofu": a, "main.tf": a + output("var.a") }],
    ["a test", { "main.tf": locals("a = 1"), "tests/a.tftest.hcl": 'run "r" {\n x = local.a\n}' }],
    ["a broken file", { "main.tf": a, "broken.tf": "output {{" }],
    ["a deprecated variable", { "main.tf": 'variable "a" { deprecated = "Use b." }' }],
    ["an assertion", { "main.tf": locals('a = true ? 0 : file("wrong workspace")') }],
    ["a postcondition", { "main.tf": 'data "t" "d" {\n lifecycle {\n postcondition {}\n }\n}' }],
    ["a shared variable file", { "app/main.tf": a, "vars/all.tfvars": "a = 1" }],
    ["generated code", { "modules/m/main.tf": a, "app/terragrunt.hcl": generate('"x = var.a"') }],
    ["unknown generated code", { "modules/m/main.tf": a, "app/terragrunt.hcl": generate('run_cmd("x")') }],
    [
      "a unit's own file",
      { "modules/m/main.tf": a, "app/terragrunt.hcl": unit, "app/x.tf": output("var.a") },
    ],
  ])("is quiet about %s", (_, files) => {
    expect(unused(files)).toEqual([]);
  });

  it("names the root's own variable file", () => {
    const [finding] = found("unused-declaration", { "app/main.tf": a, "app/prod.tfvars": "a = 1" });
    expect(finding?.hint).toContain("app/prod.tfvars");
    expect(finding?.fix).toBeUndefined();
  });

  it("judges a linked file by all of the folders that hold it", () => {
    const findings = found("unused-declaration", {
      "a/shared.tf": locals("x = 1", "y = 2"),
      "b/shared.tf": { link: "../a/shared.tf" },
      "b/main.tf": output("local.x"),
    });
    const expected = ["a/shared.tf", "local.y", undefined];
    expect(findings.map(({ file, subject, fix }) => [file, subject, fix])).toEqual([expected, expected]);
  });

  it.each([
    ["may fail", locals('a = regex("x", "y")')],
    ["has a comment", locals("# Why.", "a = 1")],
    ["shares its line", "locals { a = 1 }\n"],
  ])("offers no fix for a local that %s", (_, text) => {
    expect(found("unused-declaration", { "main.tf": text }).map(({ fix }) => fix)).toEqual([undefined]);
  });

  it("removes the unused locals and nothing else", () => {
    const value = fc.constantFrom(
      "1",
      '"é}"',
      "{\n a = [1,\n 2]\n}",
      "<<-T\n  x }\n  T",
      "merge(\n{}, # why\n{})",
    );
    const entry = fc.record({ value, used: fc.boolean(), indent: fc.constantFrom("", "  ", "\t") });
    const shape = [
      fc.array(entry, { minLength: 1 }),
      fc.constantFrom("\n", "\r\n"),
      fc.constantFrom("", "\uFEFF"),
    ] as const;
    const property = fc.property(...shape, (entries, eol, bom) => {
      const named = entries.map((each, index) => ({ ...each, name: `l${index}` }));
      const uses = named.filter(({ used }) => used);
      const write = (some: typeof named): string =>
        `${bom}locals {\n${some.map((each) => `${each.indent}${each.name} = ${each.value}\n`).join("")}}\n${output(`[${uses.map(({ name }) => `local.${name}`)}]`)}`.replaceAll(
          "\n",
          eol,
        );
      let text = write(named);
      const edits = found("unused-declaration", { "main.tf": text }).flatMap(({ fix }) => fix?.edits ?? []);
      for (const edit of edits.toReversed())
        text = text.slice(0, edit.start) + edit.text + text.slice(edit.end);
      expect(parseHcl(text).diagnostics).toEqual([]);
      expect(text).toBe(write(uses));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

it("finds variables with no type or description, after overrides", () => {
  const files = {
    "main.tf": 'variable "a" { description = " " }\nvariable "b" { description = "B." }',
    "override.tf": 'variable "a" { type = any }',
  };
  expect(subjects("untyped-variable", files)).toEqual(["var.b"]);
  expect(subjects("undescribed-variable", files)).toEqual(["var.a"]);
});

it("finds a provider with settings only in a module that is called", () => {
  const providers = 'provider "aws" { region = "x" }\nprovider "aws" { alias = "proxy" }\n';
  const files = {
    "main.tf": providers + call("./modules/m"),
    "modules/m/main.tf": providers,
    "modules/n/main.tf": providers,
  };
  expect(found("provider-in-child", files)).toMatchObject([
    { file: "modules/m/main.tf", line: 1, callers: [{ address: "module.m", file: "main.tf", line: 3 }] },
  ]);
});

describe("Terragrunt", () => {
  const allowed = "mock_outputs_allowed_terraform_commands";
  const dependency = (rest: string): string =>
    `dependency "vpc" {\n config_path = "../vpc"\n mock_outputs = { id = "x" }\n${rest}\n}\n`;
  it.each([
    ["", ["mock_outputs"]],
    [`${allowed} = []`, ["mock_outputs"]],
    [`${allowed} = ["plan", "apply"]`, [allowed]],
    [`${allowed} = ["plan"]`, []],
    [`${allowed} = [get_env("COMMAND", "apply")]`, []],
    ["skip_outputs = true", []],
    ["enabled = false", []],
  ])("judges mocks with %j", (rest, texts) => {
    const files = { "app/terragrunt.hcl": dependency(rest), "app/main.tf": "" };
    expect(found("mocks-at-apply", files).map(({ text }) => text)).toEqual(texts);
  });

  it("checks a unit's own inputs, and leaves included ones", () => {
    const files = {
      "root.hcl": 'inputs = { region = "x", shared = 1 }',
      "modules/m/main.tf": 'variable "name" {}\nvariable "region" {}\nvariable "size" {}',
      "app/terraform.tfvars": "size = 1",
      "app/terragrunt.hcl":
        'include "root" {\n path = "../root.hcl"\n}\nterraform {\n source = "../modules/m"\n}\ninputs = { naem = 1 }',
    };
    expect(subjects("terragrunt-unknown-input", files)).toEqual(["inputs.naem"]);
    expect(subjects("terragrunt-missing-input", files)).toEqual(["inputs.name"]);
    expect(subjects("terragrunt-missing-input", { ...files, "root.hcl": "inputs = {{" })).toEqual([]);
  });
});
