import { describe, expect, it } from "vitest";
import { call, type Files, modelOf, summary } from "../root/project.fixture.js";
import { type Config, moveAll, pinsOf, registryCall as vpc } from "./find.fixture.js";
import { findPins } from "./find.js";

const TO = { version: "2.0.0" };
const variable = (rest = ""): string => `variable "v" {\n${rest}\n}\n`;
const locals = (text: string): string => `locals {\n${text}\n}\n`;
const resource = (value: string): string => `resource "x" "y" {\n  tags = ${value}\n}\n`;
const main = (...parts: string[]): Files => ({ "main.tf": parts.join("") });

/** `§` marks each version that must move, and `¤` each that must stay. */
function fill(files: Files, version: string): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => [
      path,
      typeof file === "string" ? file.replaceAll("§", version).replaceAll("¤", "1.0.0") : file,
    ]),
  );
}

describe("moves the literal that wins", () => {
  const both = (tf: string, tofu: string): Files => ({ "x.tf": vpc(tf), "x.tofu": vpc(tofu) });
  it.each<[string, Files, Config?]>([
    ["two calls in one file", main(vpc('"§"', "a"), vpc('"§"', "b"))],
    ["one label in two roots", { "a/main.tf": vpc('"§"'), "b/main.tf": vpc('"§"') }],
    [
      "one repository with tags for each folder",
      main(call("github.com/o/r//a?ref=a/v§", "a"), call("github.com/o/r//b?depth=1&ref=b/v§", "b")),
    ],
    ["JSON", { "m.tf.json": '{"module":[{"m":[{"//":"¤","source":"a/b/c","version":"§"}]}]}' }],
    [
      "JSON with escapes and a local",
      {
        "m.tf.json": `{"locals":{"v":"§"},"module":{"m":{"source":"github.com\\/o\\/r?ref=v\${local.v}"},
          "n":{"source":"github.com/o/r?depth=1\\u0026ref=a\\/v§"}}}`,
      },
    ],
    ["an override", { ...main(vpc('"¤"')), "a_override.tf": 'module "m" {\n version = "§"\n}' }],
    [".tofu for OpenTofu", both('"¤"', '"§"'), { binary: "tofu" }],
    [".tf for Terraform", both('"§"', '"¤"'), { binary: "terraform" }],
    ["a chain of locals", main(locals('a = (local.b)\nb = "= §"\nunused = "${local.b}x"'), vpc("local.a"))],
    ["a heredoc", main(vpc("<<-E\n    §\n  E"))],
    [
      "a map with other entries in use",
      main(locals('v = { vpc = "§", db = "¤" }'), vpc('local.v["vpc"]'), resource("local.v.db")),
    ],
    [
      "look-ups",
      main(
        variable('default = "prod"'),
        locals('v = merge({ dev = "¤", prod = "¤" }, { prod = "§" })\nw = [{ a = "§" }]'),
        vpc('lookup(local.v, var.v, "¤")', "a"),
        vpc('lookup(local.v, "qa", "§")', "b"),
        vpc('try(local.v.qa, local.w[0].a, "¤")', "c"),
        vpc('var.v == "dev" ? "¤" : "§"', "d"),
      ),
    ],
    [
      "format",
      main(locals('v = "§"'), 'module "m" {\n source = format("%s?ref=v%s", "github.com/o/r", local.v)\n}'),
    ],
    ["a default", main(variable('default = "§"'), vpc("var.v"))],
    [
      "the strongest file of variables",
      {
        ...main(variable('default = "¤"'), vpc("var.v")),
        "terraform.tfvars": 'v = "¤"',
        "z.auto.tfvars.json": '{"v":"§"}',
        "unused.tfvars": 'v = "¤"',
      },
    ],
    [
      "a parent's argument",
      {
        "a/main.tf": locals('v = "§"') + call("../modules/s", "s", "v = { vpc = local.v }"),
        "modules/s/main.tf": variable('default = { vpc = "¤" }') + vpc("var.v.vpc"),
      },
    ],
    [
      "a value that two calls and an output share",
      main(locals('v = "§"'), vpc("local.v", "a"), vpc("local.v", "b"), 'output "v" { value = local.v }'),
    ],
    [
      "a linked file, at its real path",
      { "a/main.tf": { link: "../shared/pin.txt" }, "shared/pin.txt": vpc('"§"') },
    ],
  ])("%s", (_, files, config) => {
    const after = fill(files, "2.0.0");
    expect(moveAll(fill(files, "1.0.0"), TO, config)).toEqual({ files: after, refused: [] });
    expect(moveAll(after, TO, config)).toEqual({ files: after, refused: [] });
  });
});

describe("refuses, and changes nothing", () => {
  const V = locals('v = "¤"');
  const MAP = locals('v = { vpc = "¤" }');
  it.each<[string, Files, Config?]>([
    ['"~> 2" is a range', main(vpc('"~> 2"'))],
    ["is a range", main(vpc('"~> 1.0.0"'))],
    ["names no version", main(call("a/vpc/aws"), call("github.com/o/r", "n"))],
    ["subdirectory follows the ref", main(call("git::https://example.com/r.git?ref=v¤//s3"))],
    ["only a registry source", main(vpc('"¤"', "m", "github.com/o/r?ref=v¤"))],
    ["no field for a version", main(call("https://example.com/vpc-¤.zip"))],
    ["computed", main(vpc('trimprefix("v¤", "v")'))],
    ["several parts", main(locals("major = 1"), vpc('"${local.major}.0.0"'))],
    ["var.v has no value", main(variable(), call("github.com/o/r?ref=${var.v}"))],
    ["sensitive", main(variable('default = "¤"\nsensitive = true'), vpc("var.v"))],
    ["const = true", main(variable('default = "¤"'), vpc("var.v")), { binary: "terraform" }],
    [
      "TF_VAR_v",
      main(variable('default = "¤"'), vpc("var.v")),
      { roots: { ".": { env: { TF_VAR_v: "1.0.0" } } } },
    ],
    ["is a number", main(variable("type = number\ndefault = 1"), vpc("var.v"))],
    ["more than once", main(V, call("github.com/o/r//${local.v}?ref=${local.v}"))],
    ["also reads", main(V, vpc("local.v"), vpc("local.v", "db", "a/db/aws"))],
    ["x.y (main.tf:9) also reads", main(V, vpc("local.v"), resource("{ v = upper(local.v) }"))],
    ["also reads", main(MAP, vpc("local.v.vpc"), resource("local.v"))],
    ["also reads", main(MAP, vpc("local.v.vpc"), resource("[for k in x.z.keys : local.v[k]]"))],
    ["also reads", main(V, vpc("local.v"), resource('local.v == "¤" ? 1 : 0'))],
    [
      "x.y (modules/s/main.tf:5) also reads",
      {
        ...main(V, vpc("local.v"), call("./modules/s", "s", "v = local.v")),
        "modules/s/main.tf": variable() + resource("var.v"),
      },
    ],
    [
      "x.y (b/main.tf:2) also reads",
      {
        "a/v.tf": V,
        "a/main.tf": vpc("local.v"),
        "b/v.tf": { link: "../a/v.tf" },
        "b/main.tf": resource("local.v"),
      },
    ],
    ["outside the project", { "main.tf": { link: "../elsewhere/m.tf" }, "../elsewhere/m.tf": vpc('"¤"') }],
    ["could not be read in full", { ...main(vpc('"¤"')), "override.tf": 'module "m" {' }],
  ])("%s (%#)", (reason, marked, config) => {
    const files = fill(marked, "");
    const moved = moveAll(files, TO, config);
    expect(moved.files).toEqual(files);
    expect(moved.refused).not.toEqual([]);
    for (const each of moved.refused) expect(each).toContain(reason);
  });
});

it("lists a shared module's pin for each unit, and those of modules that no unit calls", () => {
  const pins = pinsOf({
    "a/main.tf": call("../modules/s", "s"),
    "b/main.tf": call("../modules/s", "t"),
    "modules/s/main.tf": vpc('"1.0.0"'),
    "modules/idle/main.tf": vpc('"0.9.0"') + call("../s", "s"),
  });
  expect(pins.map((pin) => [pin.unit, pin.call, pin.version, `${pin.file}:${pin.line}`])).toEqual([
    ["a", "module.s.module.m", "1.0.0", "modules/s/main.tf:3"],
    ["b", "module.t.module.m", "1.0.0", "modules/s/main.tf:3"],
    [undefined, "module.m", "0.9.0", "modules/idle/main.tf:3"],
  ]);
});

it("does not look inside installed modules", () => {
  const record = {
    Key: "m",
    Source: "registry.opentofu.org/a/vpc/aws",
    Version: "1.0.0",
    Dir: ".terraform/modules/m",
  };
  const model = modelOf({
    ...main(vpc('"1.0.0"')),
    ".terraform/modules/modules.json": JSON.stringify({ Modules: [record] }),
    ".terraform/modules/m/main.tf": vpc('"3.0.0"', "inner"),
  });
  expect(model.roots().roots.map((root) => model.tree(root).top.calls.get("m")?.child?.calls.size)).toEqual([
    1,
  ]);
  expect(findPins(model).pins.map((pin) => pin.call)).toEqual(["module.m"]);
});

it("reports what may hide a pin, and survives a cycle", () => {
  const { pins, diagnostics } = findPins(
    modelOf({
      "a/main.tf": `${variable()}module "m" {\n source = var.v\n}\n`,
      "b/main.tf": "module {",
      "c/main.tf": locals("a = local.b.x\nb = local.a.x") + vpc("local.a"),
    }),
  );
  expect(pins.map((pin) => pin.style)).toEqual(["unknown"]);
  expect(summary(diagnostics)).toEqual([
    "warning module-source-unknown a/main.tf:5",
    expect.stringMatching(/^error syntax.* b\/main.tf:1/),
  ]);
});
