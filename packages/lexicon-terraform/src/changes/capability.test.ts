import { describe, expect, it } from "vitest";
import { call, type Files, modelOf } from "../root/project.fixture.js";
import { changesCapability, MAX_REASONS } from "./capability.js";
import { affectedBy, type Edits } from "./changes.fixture.js";

/** Spells `${` as `@{`, so that HCL's interpolation is not taken for JavaScript's. */
const hcl = (text: string): string => `${text.replaceAll("@{", "${")}\n`;
const local = (expression: string): string => hcl(`locals {\n v = ${expression}\n}`);
const block = (header: string, ...lines: string[]): string => hcl(`${header} {\n${lines.join("\n")}\n}`);
const withDefault = (value: string): string => block('variable "v"', `default = ${value}`);
const codes = (...args: Parameters<typeof affectedBy>): string[] =>
  affectedBy(...args).flatMap(({ id, reasons }) => reasons.map(({ code }) => `${id} ${code}`));
const REMOTE = 'source = "acme/lambda/aws"';

describe("paths", () => {
  const inModule = (text: string, args = ""): Files => ({
    "r/main.tf": call("../modules/m", "m", hcl(args)),
    "modules/m/main.tf": text,
  });
  // Each row: what it shows, the configuration, files that count, and files that do not.
  const rows: [string, string | Files, string[], string[]][] = [
    ["a missing file", local('fileexists("x.json")'), ["r/x.json"], ["x.json"]],
    ["a relative path in a module", inModule(local('file("x")')), ["r/x"], ["modules/m/x"]],
    ["path.module", inModule(local('file("@{path.module}/x")')), ["modules/m/x"], ["r/x"]],
    ["abspath", inModule(local('file(format("%s/x", abspath(path.module)))')), ["modules/m/x"], ["r/x"]],
    [
      "an input",
      inModule(`variable "v" {}\n${local("file(var.v)")}`, 'v = "@{path.module}/x"'),
      ["r/x"],
      ["r/y"],
    ],
    [
      "a listing",
      local('fileset(path.module, "p/**/*.{a,b}")'),
      ["r/p/x.a", "r/p/q/x.b"],
      ["r/p/x.c", "r/x.a"],
    ],
    ["a listing that climbs", local('fileset(path.module, "../p/*.a")'), ["p/x.a"], ["r/p/x.a"]],
    ["a loop", local('[for n in ["a", "b"] : file("p/@{n}")]'), ["r/p/a", "r/p/b"], ["r/p/c"]],
    [
      "for_each",
      block('resource "x" "y"', 'for_each = toset(["a"])', 'v = file("p/@{each.key}")'),
      ["r/p/a"],
      ["r/p/b"],
    ],
    ["count", block('resource "x" "y"', "count = 2", 'v = file("p/@{count.index}")'), ["r/p/1"], ["r/p/2"]],
    [
      "a dynamic block",
      block(
        'resource "x" "y"',
        'dynamic "d" {',
        'for_each = ["a"]',
        "content {",
        'v = file("p/@{d.value}")',
        "}",
        "}",
      ),
      ["r/p/a"],
      ["r/p/b"],
    ],
    [
      "a template that reads files",
      {
        "r/main.tf": local('templatefile("t", { d = "p", id = x.y.id })'),
        "r/t": hcl('@{id}@{file("@{d}/x")}'),
      },
      ["r/t", "r/p/x"],
      ["r/p/y"],
    ],
    ["a partly known path", `variable "v" {}\n${local('file("p/@{var.v}")')}`, ["r/p/x", "r/p/q/x"], ["r/x"]],
    [
      "a default",
      withDefault('"a"') + local('file("p/@{var.v}.json")'),
      ["r/p/a.json", "r/p/b.json"],
      ["r/p/a.md"],
    ],
    ["a default that is the whole path", withDefault('"a"') + local("file(var.v)"), ["r/a"], ["r/b"]],
    [
      "a value from a variable file",
      { "r/main.tf": withDefault('"a"') + local('file("p/@{var.v}")'), "r/terraform.tfvars": 'v = "b"' },
      ["r/p/b"],
      ["r/p/a"],
    ],
    ["the workspace", local('file("@{terraform.workspace}.yaml")'), ["r/default.yaml"], ["r/x.json"]],
    [
      "the workspace in a folder",
      local('file("e/@{terraform.workspace}.yaml")'),
      ["r/e/prod.yaml"],
      ["r/prod.yaml"],
    ],
    [
      "a resource that a default turns off",
      withDefault("0") + local('"x"') + block('resource "x" "y"', "count = var.v", "v = file(local.v)"),
      ["r/x"],
      [],
    ],
    [
      "a packed folder",
      block('data "archive_file" "z"', 'source_dir = "src"', 'output_path = "@{path.module}/out.zip"'),
      ["r/src/a/b.py"],
      ["r/out.zip", "r/src2/a"],
    ],
    [
      "a remote module's source folder",
      block('module "f"', REMOTE, 'source_path = [{ path = "../fn" }]'),
      ["fn/a.py"],
      [],
    ],
    [
      "any argument",
      block('module "f"', REMOTE, 'x = { y = "@{path.module}/fn" }', 'z = "./a"'),
      ["r/fn/a", "r/a"],
      [],
    ],
    ["format", block('resource "x" "y"', 'v = format("%s/fn", path.module)'), ["r/fn/a"], []],
    [
      "a command",
      inModule(
        block(
          'resource "x" "y"',
          'provisioner "local-exec" {',
          "working_dir = path.module",
          'command = "sh b.sh @{self.id}"',
          "}",
        ),
      ),
      ["modules/m/b.sh"],
      ["modules/m/README.md"],
    ],
    [
      "a folder in a local",
      local("path.module") + block('resource "x" "y"', 'v = "@{local.v}/fn"'),
      ["r/fn/a"],
      [],
    ],
    [
      "a build script",
      block('data "external" "e"', 'program = ["sh", "app/bin/b", "bin/c"]'),
      ["r/app/src/a.rs"],
      ["r/bin/d"],
    ],
    ["a program", block('data "external" "e"', 'program = ["python", "q.py"]'), ["r/q.py"], []],
    ["a written file", block('resource "local_file" "f"', 'filename = "@{path.module}/o"'), [], ["r/o"]],
    [
      "variable files",
      "",
      ["r/terraform.tfvars", "r/.a.auto.tfvars.json", "r/.terraform.lock.hcl"],
      ["r/prod.tfvars"],
    ],
    [
      "configuration",
      { "r/main.tofu": "" },
      ["r/override.tf", "r/main.tf.json"],
      ["r/main.tf", "r/.x.tf", "r/a.tftest.hcl"],
    ],
    [
      "a module's other files",
      inModule(""),
      [],
      ["modules/m/terraform.tfvars", "modules/m/.terraform.lock.hcl"],
    ],
    [
      "version files",
      { "r/main.tf": "", "r/.terraform-version": "1" },
      [".opentofu-version"],
      [".terraform-version", ".tool-versions"],
    ],
  ];
  it.each(rows)("follows %s", (_, given, counted, ignored) => {
    const files = typeof given === "string" ? { "r/main.tf": given } : given;
    const counts = (path: string): boolean =>
      affectedBy(files, { [path]: path.endsWith(".json") ? "{}" : "# new\n" }).some(({ id }) => id === "r");
    expect([...counted, ...ignored, "r/README.md"].filter(counts)).toEqual(counted);
  });

  it("counts a README in a folder that is packed whole", () => {
    const files = { "r/main.tf": block('data "archive_file" "z"', "source_dir = path.module") };
    expect(codes(files, { "r/README.md": "" })).toEqual(["r path-named"]);
  });
});

describe("links", () => {
  const files: Files = {
    "r/main.tf": call("../alias") + block('data "archive_file" "z"', 'source_dir = "src"'),
    "r/src/lib": { link: "../../lib" },
    "lib/a.py": "",
    alias: { link: "middle" },
    middle: { link: "modules/a" },
    "modules/a/main.tf": call("../b"),
    "modules/b/main.tf": "",
    "modules/c/main.tf": "",
  };
  it.each<[string, Edits]>([
    ["a link between two others", { middle: { link: "modules/c" } }],
    ["a deleted link", { middle: null }],
    ["a deleted target", { "modules/a/main.tf": null }],
    ["a call from the real place", { "modules/b/main.tf": "#" }],
    ["a link in a packed folder", { "lib/a.py": "#" }],
  ])("sees %s", (_, edits) => {
    expect(affectedBy(files, edits).map(({ id, reasons }) => [id, reasons[0]?.chain[0]])).toEqual([
      ["r", Object.keys(edits)[0]],
    ]);
  });

  it("ignores what no link leads to", () => {
    expect(affectedBy(files, { "modules/c/main.tf": "#", other: { link: "modules/c" } })).toEqual([]);
  });
});

describe("doubts", () => {
  it.each([
    ["unknown-path", `variable "v" {}\n${local("file(var.v)")}`],
    ["unknown-source", `variable "v" {}\n${block('module "m"', "source = var.v")}`],
    ["syntax-error", "module {{{"],
  ])("counts the root for any change: %s", (code, text) => {
    expect(codes({ "r/main.tf": text, "s/main.tf": "" }, { notes: "" })).toEqual([`r ${code}`]);
    expect(codes({ "r/main.tf": text }, {})).toEqual([]);
  });

  it("has none about a remote source with an unknown ref", () => {
    const text = `variable "v" {}\n${block('module "m"', 'source = "git::https://example.invalid/m?ref=@{var.v}"')}`;
    expect(codes({ "r/main.tf": text }, { notes: "" })).toEqual([]);
  });

  it("shows no part of a secret path", () => {
    const text =
      block('variable "v"', 'default = "hunter2"', "sensitive = true") + local('file("p/@{var.v}")');
    const units = affectedBy({ "r/main.tf": text }, { "r/p/x": "" });
    expect(units).toHaveLength(1);
    expect(JSON.stringify(units)).not.toContain("hunter2");
  });
});

describe("modules and settings", () => {
  it("follows calls that the config leaves out, and evaluated sources", () => {
    const files = {
      "e/r/main.tf": local('"../../modules/a"') + block('module "m"', "source = local.v"),
      "modules/a/main.tf": call("../b"),
      "modules/b/main.tf": local('"x"') + block('output "o"', "value = file(local.v)"),
    };
    const config = { callModuleType: "none", moduleRoot: "e" } as const;
    expect(affectedBy(files, { "e/r/x": "" }, config)[0]?.reasons[0]?.chain).toEqual([
      "e/r/x",
      "modules/b",
      "modules/a",
      "e/r",
    ]);
  });

  it("sees a missing module appear, and survives a cycle", () => {
    const files = { "r/main.tf": call("../modules/a"), "modules/a/main.tf": call("../b") };
    expect(codes(files, { "modules/b/main.tf": call("../a") })).toEqual(["r file-changed"]);
  });

  it("finds a root that appears because its last caller let go", () => {
    const files = { "r/main.tf": call("../lib"), "lib/main.tf": "" };
    expect(codes(files, { "r/main.tf": "" })).toEqual(["lib root-added", "r file-changed"]);
  });

  it("compares each root's own settings, and names no value", () => {
    const files = { "a/main.tf": "", "b/main.tf": "" };
    const units = affectedBy(
      files,
      { "chant.config.yaml": "" },
      {},
      { roots: { a: { env: { K: "hunter2" } }, b: {} } },
    );
    const reason = {
      code: "config-changed",
      message: "The root's settings changed: env.",
      chain: ["chant.config.yaml", "a"],
    };
    expect(units).toEqual([{ id: "a", status: "changed", reasons: [reason] }]);
  });

  it("watches the files that the config names, also for a signalOnly root", () => {
    const r = {
      signalOnly: true,
      backendConfig: ["b", "key=k"],
      env: { TF_CLI_ARGS_plan: "-var-file='v w'" },
    };
    const edits = { "r/b": "", "r/v w": "", "r/key=k": "" };
    expect(codes({ "r/main.tf": "" }, edits, { roots: { r } })).toEqual(["r var-file", "r backend-file"]);
  });

  it("reads only the engine's line of a shared version file", () => {
    const files = { "r/main.tf": "", ".tool-versions": "nodejs 20\nterraform 1.8\n" };
    expect(codes(files, { ".tool-versions": "nodejs 22\nterraform 1.8\n" })).toEqual([]);
    expect(codes(files, { ".tool-versions": "nodejs 20\nterraform 1.9\n" })).toEqual(["r engine-version"]);
  });

  it("follows a Terragrunt unit to its includes, its source and the files that its inputs name", () => {
    const files = {
      "root.hcl": 'inputs = { v = "a" }\n',
      "live/u/terragrunt.hcl":
        block('include "root"', 'path = find_in_parent_folders("root.hcl")') +
        block("terraform", 'source = "../..//modules/a"'),
      "modules/a/main.tf": `variable "v" {}\n${call("../b")}${local('file("p/@{var.v}")')}`,
      "modules/b/main.tf": "",
    };
    const chains = (path: string): unknown =>
      affectedBy(files, { [path]: "#" }).flatMap(({ reasons }) => reasons[0]?.chain);
    expect(chains("root.hcl")).toEqual(["root.hcl", "live/u/terragrunt.hcl", "live/u"]);
    expect(chains("modules/b/main.tf")).toEqual(["modules/b/main.tf", "modules/b", "modules/a", "live/u"]);
    expect(chains("live/u/p/a")).toEqual(["live/u/p/a", "live/u/terragrunt.hcl", "live/u"]);
    expect(chains("modules/a/p/a")).toEqual(["modules/a/p/a", "modules/a", "live/u"]);
    expect(chains("modules/a/p/b")).toEqual([]);
    expect(chains("live/u/README.md")).toEqual([]);
  });

  it("warns of a changed variable file that no root loads", () => {
    const model = modelOf({ "r/main.tf": "", "r/prod.tfvars": "", "r/terraform.tfvars": "" });
    const paths = ["r/prod.tfvars", "r/terraform.tfvars"].map((path) => ({
      path,
      status: "modified" as const,
    }));
    const { diagnostics } = changesCapability.changedUnits(model, model, paths);
    expect(diagnostics.map(({ code, file }) => [code, file])).toEqual([
      ["var-file-unloaded", "r/prod.tfvars"],
    ]);
  });

  it("counts the reasons that it leaves out", () => {
    const edits = Object.fromEntries(Array.from({ length: MAX_REASONS + 3 }, (_, at) => [`r/${at}.tf`, ""]));
    expect(affectedBy({ "r/main.tf": "" }, edits)[0]?.reasons.at(-1)?.message).toMatch(/^3 more/);
  });
});
