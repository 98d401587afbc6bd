import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type EditorOptions, editorOf } from "../editor.fixture.js";
import { prepareRename } from "./index.js";
import { mapTexts, renamed, type Texts } from "./rename.fixture.js";

/** `§` is the name where it must change. A written-out `old` must stay. */
function expectRename(files: Texts, options?: EditorOptions): void {
  const before = mapTexts(files, (text) => text.replaceAll("§", "old"));
  const after = mapTexts(files, (text) => text.replaceAll("§", "fresh").replace("‸", ""));
  expect(renamed(before, "fresh", options)).toEqual(after);
}

const move = (from: string, to: string): string => `moved {\n  from = ${from}\n  to   = ${to}\n}`;
const backend = 'terraform {\n  backend "local" {}\n}\n';
const reader = (path: string): string =>
  `data "terraform_remote_state" "net" {\n  backend = "local"\n  config = { path = ${path} }\n}\n`;

describe("variables", () => {
  it("follows callers, override files, JSON and tests, and spares what only looks alike", () => {
    expectRename({
      "m/main.tf":
        'variable "‸§" {}\nlocals {\n  a = "é😀 ${var.§} var.old" # var.old\n  b = [for var in [var.§] : var.old]\n  c = <<-E\n  %{ for x in var.§ }${x.old}%{ endfor }\n  E\n}\n',
      "m/override.tf": 'variable "§" {\n  default = 1\n}\n',
      "m/more.tf.json": '{"output": {"o": {"value": "\\"${var.§}\\"", "description": "${var.old}"}}}',
      "m/tests/a.tftest.hcl":
        'variables {\n  § = 1\n}\nrun "r" {\n  assert {\n    condition = var.§\n  }\n}\n',
      "a/main.tf": 'variable "old" {}\nmodule "m" {\n  source = "../m"\n  § = var.old\n}\n',
      "a/terraform.tfvars": "old = 1\n",
      "b/main.tf.json": '{"module": {"m": {"source": "../m", "§": 1}}}',
    });
  });

  it("follows automatic, nearby and configured variable files", () => {
    expectRename(
      {
        "a/main.tf": `${backend}variable "§" {}\n`,
        "a/terraform.tfvars": "\uFEFF‸§ = { old = 1 }\r\n",
        "a/x.auto.tfvars.json": '{"§": 1}',
        "a/env/prod.tfvars": "§ = 1\n",
        "vars/a.tfvars": "§ = 1\n",
        "vars/b.tfvars": "old = 1\n",
      },
      { config: { roots: { a: { dir: "a", varFiles: ["../vars/a.tfvars"] } } } },
    );
  });

  const unit = 'terraform {\n  source = "../m"\n}\n';
  it("follows Terragrunt inputs", () => {
    expectRename({
      "m/main.tf": 'variable "‸§" {}\n',
      "a/terragrunt.hcl": `${unit}inputs = { § = 1, other = { old = 2 } }\n`,
      "b/terragrunt.hcl": `${unit}inputs = merge({ x = 1 }, { "§" = 1 })\n`,
    });
  });

  it.each<[string, Texts, string]>([
    [
      "computed inputs",
      { "a/terragrunt.hcl": `${unit}locals {\n  i = { old = 1 }\n}\ninputs = local.i\n` },
      "a/terragrunt.hcl:7 computes inputs",
    ],
    [
      "inputs that another module gets too",
      {
        "root.hcl": "inputs = { old = 1 }\n",
        "a/terragrunt.hcl": `${unit}include {\n  path = "../root.hcl"\n}\n`,
        "b/terragrunt.hcl": 'include {\n  path = "../root.hcl"\n}\n',
        "b/main.tf": 'variable "old" {}\n',
      },
      "root.hcl:1 also sets it for b",
    ],
    [
      "generated code",
      {
        "a/terragrunt.hcl": `${unit}generate "p" {\n  path = "p.tf"\n  if_exists = "skip"\n  contents = "locals { r = var.old }"\n}\n`,
      },
      "generates code that names it",
    ],
    [
      "a JSON backend",
      { "m/b.tf.json": '{"terraform": {"backend": {"local": {"path": "${var.old}"}}}}' },
      "m/b.tf.json:1 uses it in settings",
    ],
    ["a stale setting", { "m/terraform.tfvars": "fresh = 1\n" }, 'm/terraform.tfvars:1 already uses "fresh"'],
    [
      "a broken caller",
      { "a/main.tf": 'module "m" {\n  source = "../m"\n}\n', "a/x.tf": "locals {" },
      "a/x.tf:1 has a syntax error",
    ],
  ])("refuses %s", (_, files, reason) => {
    expect(renamed({ "m/main.tf": 'variable "‸old" {}\n', ...files }, "fresh")).toContain(reason);
  });

  it("refuses what the config shares or sets", () => {
    const files = {
      "a/main.tf": 'variable "‸old" {}\n',
      "b/main.tf": 'variable "old" {}\n',
      "x.tfvars": "old = 1",
    };
    const varFiles = ["../x.tfvars"];
    const roots = { a: { dir: "a", varFiles }, b: { dir: "b", varFiles } };
    expect(renamed(files, "fresh", { config: { roots } })).toContain("x.tfvars:1 also sets it for b");
    expect(
      renamed({ ...files, "b/main.tf": 'variable "fresh" {}\n' }, "fresh", { config: { roots } }),
    ).toContain("b shares a variable file");
    const config = { roots: { a: { dir: "a", env: { TF_VAR_old: "1" } } } };
    expect(renamed(files, "fresh", { config })).toContain("The config sets TF_VAR_old for a");
  });
});

describe("outputs", () => {
  const calls = ["", "  count = 2\n", "  for_each = {}\n"]
    .map((setting, at) => `module "${["one", "list", "map"][at]}" {\n  source = "../m"\n${setting}}\n`)
    .join("");
  const project = (code: string): Texts => ({
    "m/main.tf": 'output "‸§" {\n  value = 1\n}\n',
    "a/main.tf": `${calls}${code}\n`,
  });
  const output = (value: string): string => `output "o" {\n  value = ${value}\n}`;

  it.each([
    ...[
      "[module.one.§.old, module.one.other.old]",
      'module.one["§"]',
      "[module.list[0].§, module.list.0.§, module.list[*].§, module.list.*.§, module.one[*].§]",
      '[module.map["old"].§, module.map.old.§, values(module.map)[*].§]',
      "{ for old, m in module.map : old => m.§ if m.§ != null }",
      "[for m in module.list : [m.§, [for m in [] : m.old]]]",
      "[for m in module.map : m][0].§",
      '"%{ for m in module.list }${m.§}%{ endfor }"',
      '[one(module.list).§, try(module.list[0], null).§, lookup(module.one, "§", 1)]',
      "[length(module.list), keys(module.map), module.one != null]",
    ].map(output),
    `locals {\n  all = module.map\n}\n${output("local.all.k.§")}`,
    'resource "a_b" "c" {\n  for_each = module.map\n  x = each.value.§\n  depends_on = [module.one, module.one.§]\n}',
    'resource "a_b" "c" {\n  dynamic "d" {\n    for_each = module.list\n    iterator = it\n    content {\n      x = it.value.§\n    }\n  }\n}',
  ])("follows %s", (code) => expectRename(project(code)));

  it.each([
    "module.one",
    "jsonencode(module.map)",
    "module.one[var.which]",
    "keys(module.one)",
    "[for k, v in module.one : k]",
    "(var.x ? module.one : var.other).old",
    "module.list[*]",
  ])("refuses %s", (value) => {
    const files = mapTexts(project(output(value)), (text) => text.replaceAll("§", "old"));
    expect(renamed(files, "fresh")).toMatch(
      /^Cannot rename output\.old\. a\/main\.tf:13 (uses all|picks an)/,
    );
  });

  it("follows the readers of a root's state, from either side", () => {
    const files = (here: string, there: string): Texts => ({
      "net/main.tf": `${backend}output "${here}§" {\n  value = 1\n}\n`,
      "app/main.tf": `${reader('"../net/terraform.tfstate"')}locals {\n  net = data.terraform_remote_state.net.outputs\n  id = local.net.${there}§\n}\n${backend}`,
      "other/main.tf": `${backend}${reader('"../x/terraform.tfstate"')}${output("data.terraform_remote_state.net.outputs.old")}`,
    });
    expectRename(files("‸", ""));
    expectRename(files("", "‸"));
  });

  it.each([
    [
      `variable "p" {}\n${reader('"../${var.p}/terraform.tfstate"')}`,
      "may read the state of this root or of another",
    ],
    [`locals {\n  a = [\n${reader('"../net/terraform.tfstate"')}`, "syntax error"],
  ])("refuses a reader that is in doubt", (code, reason) => {
    const files = {
      "net/main.tf": `${backend}output "‸old" {\n  value = 1\n}\n`,
      "app/main.tf": `${backend}${code}${output("data.terraform_remote_state.net.outputs.old")}`,
    };
    expect(renamed(files, "fresh")).toContain(reason);
  });

  it("follows Terragrunt dependencies and their mocks", () => {
    expectRename({
      "net/main.tf": 'output "‸§" {\n  value = 1\n}\n',
      "net/terragrunt.hcl": "",
      "app/main.tf": 'variable "old" {}\n',
      "app/terragrunt.hcl":
        'dependency "n" {\n  config_path = "../net"\n  mock_outputs = { § = 1 }\n}\ninputs = { old = dependency.n.outputs.§ }\n',
    });
  });
});

describe("resources and modules", () => {
  it("updates every kind of use, and writes the move after the block", () => {
    const files = (name: string, moved: string): Texts => ({
      "m/main.tf": `resource "a_b" "${name}" {} # note${moved}\ndata "a_b" "old" {}\n`,
      "m/a_override.tf": `resource "a_b" "${name.replace("‸", "")}" {}\n`,
      "m/use.tf":
        `resource "c_d" "e" {\n  x = [resource.a_b.§.id, data.a_b.old.id]\n  depends_on = [a_b.§, "a_b.§"]\n  lifecycle {\n    replace_triggered_by = [a_b.§[0].id]\n    ignore_changes = [a_b.old]\n  }\n}\n${move("a_b.first", "a_b.old")}\n${move("a_b.§[0]", "a_b.§[1]")}\n`.replaceAll(
          "§",
          name.replace("‸", ""),
        ),
      "a/main.tf": `module "m" {\n  source = "../m"\n}\nimport {\n  to = module.m["k"].a_b.${name.replace("‸", "")}\n  id = "a_b.old"\n}\n`,
    });
    expect(renamed(files("‸old", ""), "fresh")).toEqual(
      files("fresh", `\n\n${move("a_b.old", "a_b.fresh")}`),
    );
  });

  it("writes no move for a data source", () => {
    expectRename({
      "main.tf": 'check "c" {\n  data "a_b" "§" {}\n  assert {\n    condition = data.a_b.‸§.ok\n  }\n}\n',
    });
  });

  it("puts the move of a JSON block in moved.tf", () => {
    expect(renamed({ "main.tf.json": '{"module": {"‸old": {"source": "./m"}}}' }, "fresh")).toEqual({
      "main.tf.json": '{"module": {"fresh": {"source": "./m"}}}',
      "moved.tf": `${move("module.old", "module.fresh")}\n`,
    });
  });

  it("takes an earlier name out of the chain", () => {
    const chain = (name: string, ...links: string[]): Texts => ({
      "main.tf": [
        `resource "a_b" "${name}" {}`,
        ...links.map((link) => move(`a_b.${link[0]}`, `a_b.${link[1]}`)),
      ].join("\n"),
    });
    expect(renamed(chain("‸d", "ab", "bc", "cd"), "b")).toEqual(chain("b", "ac", "db", "cd"));
    expect(renamed(chain("‸d", "xy"), "x")).toContain("main.tf:3 already uses the address a_b.x");
    expect(renamed(chain("‸d", "xy"), "y")).toContain("main.tf:4 already uses the address a_b.y");
  });
});

describe("refusals", () => {
  it.each([
    ['variable "‸a" {}', "1st", "A name starts with"],
    ['variable "‸a" {}', "a.b", "A name starts with"],
    ['variable "‸a" {}', "count", "is reserved"],
    ['variable "‸a" {}\nvariable "b" {}', "b", 'main.tf:2 already declares "b"'],
    ['variable "‸a" {}\nlocals {', "b", "has a syntax error"],
    ["locals {\n  a = var.‸nothing\n}", "b", "It is not declared"],
    ['resource "a_‸b" "c" {}', "b", "Put the cursor on"],
    ['resource "a_b" "‸c" {}\nremoved {\n  from = a_b.d\n}', "d", "already uses the address"],
  ])("%s to %s", (text, name, reason) => expect(renamed({ "main.tf": text }, name)).toContain(reason));

  it("leaves installed modules alone", () => {
    const { view, offset } = editorOf({ "main.tf": "", ".terraform/modules/m/main.tf": 'variable "‸a" {}' });
    expect(prepareRename(view, offset)).toEqual({ refused: expect.stringContaining("installed module") });
  });
});

it("restores the text when renamed back, apart from moved blocks", () => {
  const kinds = ["variable", "local", "output", "resource", "data", "module"] as const;
  const name = fc.stringMatching(/^[a-zé_][a-z0-9_-]{0,5}$/).map((text) => `${text}_`);
  const uses = [
    "var.§variable",
    "local.§local",
    "a_b.§resource[0].id",
    "data.a_b.§data",
    "module.§module[*].§output",
  ];
  const wrappers = ["@", '"😀${@}"', "[for x in @ : x]", "{ (@) = 1 }", "f(/* a */ @)", "<<E\n${@}\nE\n"];
  const value = fc
    .tuple(fc.constantFrom(...uses), fc.constantFrom(...wrappers))
    .map(([use, wrap]) => wrap.replace("@", use));
  const style = fc.record({ bom: fc.constantFrom("", "\uFEFF"), eol: fc.constantFrom("\n", "\r\n") });
  fc.assert(
    fc.property(
      fc.constantFrom(...kinds),
      name,
      name,
      fc.array(value, { maxLength: 6 }),
      style,
      (kind, from, to, values, { bom, eol }) => {
        fc.pre(from !== to);
        const template = {
          "m/main.tf": 'output "¶§output" {\n  value = 1\n}\n',
          "main.tf": `variable "¶§variable" {}\nresource "a_b" "¶§resource" {}\ndata "a_b" "¶§data" {}\nmodule "¶§module" {\n  source = "./m"\n}\nlocals {\n  ¶§local = 1\n${values.map((each, at) => `  v${at} = ${each}\n`).join("")}}`,
          "terraform.tfvars": "§variable = 1\n",
        };
        // Every kind has the same name, so a rename that strays shows.
        const spell = (chosen: string, cursor: string): Texts =>
          mapTexts(template, (text) =>
            (bom + text)
              .replace(`¶§${kind}`, cursor + chosen)
              .replaceAll(`§${kind}`, chosen)
              .replace(/¶?§[a-z]+/g, from)
              .replaceAll("\n", eol),
          );
        const moves = new RegExp(`${eol}${eol}moved \\{${eol}.*${eol}.*${eol}\\}`, "g");
        const bare = (result: Texts | string): Texts | string =>
          typeof result === "string" ? result : mapTexts(result, (text) => text.replace(moves, ""));
        const there = renamed(spell(from, "‸"), to);
        expect(bare(there)).toEqual(spell(to, ""));
        const marked = Object.entries(spell(to, "‸")).map(([path, text]) => {
          const at = text.indexOf("‸");
          const now = (there as Texts)[path] ?? "";
          return [path, at < 0 ? now : `${now.slice(0, at)}‸${now.slice(at)}`];
        });
        expect(bare(renamed(Object.fromEntries(marked), from))).toEqual(spell(from, ""));
      },
    ),
    { seed: 6, numRuns: 50 },
  );
});
