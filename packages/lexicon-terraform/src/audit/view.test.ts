import { formatValue } from "@chant/hcl";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { call, type Files, modelOf, summary } from "../root/project.fixture.js";
import { targetsOf } from "./audit.fixture.js";
import { type AuditView, auditView, eachModule } from "./view.js";
import { viewDiagnostics } from "./view-diagnostics.js";
import { unusedFolders } from "./view-folders.js";
import { commentsOf } from "./view-layout.js";
import { maskOf } from "./view-mask.js";

const viewsOf = (...args: Parameters<typeof modelOf>): AuditView[] =>
  targetsOf(modelOf(...args)).map(auditView);
const valuesOf = (...args: Parameters<typeof modelOf>): string[] =>
  viewsOf(...args).flatMap((view) =>
    view.resources("t").map((each) => {
      const value = each.argument("x")?.value;
      return !value || value.kind === "unknown" ? "?" : formatValue(value);
    }),
  );
const reader = 'variable "v" { default = "default" }\nresource "t" "r" { x = var.v }\n';

describe("the view", () => {
  it("evaluates through calls, and leaves out what has no instance", () => {
    const calls = call("./modules/m", "on", 'v = "given"') + call("./modules/m", "off", "count = 0");
    const files = { "main.tf": `${calls}resource "t" "none" { count = 0 }`, "modules/m/main.tf": reader };
    expect(valuesOf(files)).toEqual(['"given"']);
    const [view] = viewsOf(files);
    expect(view?.modules.map(({ dir }) => dir)).toEqual([".", "modules/m"]);
    expect(view?.resources()[0]?.instance.callers).toEqual([
      { address: "module.on", file: "main.tf", line: 1 },
    ]);
  });

  it("expands dynamic blocks, and marks those of unknown number", () => {
    const dynamic = (items: string): string =>
      `dynamic "b" {\n for_each = ${items}\n content { x = b.value }\n}\n`;
    const [view] = viewsOf({
      "main.tf": `variable "v" {}\nresource "t" "r" {\n${dynamic("[1]")}${dynamic("var.v")}}`,
    });
    const blocks = view?.resources()[0]?.blocks("b") ?? [];
    expect(blocks.map((each) => [each.argument("x")?.value.kind, each.tentative])).toEqual([
      ["number", false],
      ["unknown", true],
    ]);
  });

  it.each<[Files, string]>([
    [{}, '"default"'],
    [{ "app/terraform.tfvars": 'v = "loaded"' }, '"loaded"'],
    [{ "app/env/prod.tfvars": 'v = "maybe"' }, "?"],
    [{ "vars/prod.tfvars.json": '{"v": "maybe"}' }, "?"],
    [{ "app/prod.tfvars": "other = 1" }, '"default"'],
    [{ "other/main.tf": "", "other/prod.tfvars": 'v = "theirs"' }, '"default"'],
    [{ "app/terragrunt.hcl": 'inputs = { v = get_env("TF_VAR_v", "x") }' }, "?"],
  ])("takes values only from the repository, beside %j", (files, expected) => {
    expect(valuesOf({ "app/main.tf": reader, ...files }, {}, { env: { TF_VAR_v: "mine" } })).toEqual([
      expected,
    ]);
  });

  it("opens an unused module with unknown variables, and no example", () => {
    const files = { "modules/m/main.tf": reader, "examples/a/main.tf": call("../../modules/m") };
    expect(unusedFolders(modelOf(files))).toEqual(["modules/m"]);
    expect(valuesOf(files)).toEqual(["?"]);
  });

  it("checks a shared module's text once", () => {
    const dirs: string[] = [];
    const check = eachModule(({ dir }) => {
      dirs.push(dir);
      return [];
    });
    const root = call("../modules/m");
    targetsOf(modelOf({ "a/main.tf": root, "b/main.tf": root, "modules/m/main.tf": reader })).forEach(check);
    expect(dirs).toEqual(["a", "modules/m", "b"]);
  });

  it.each<[Files, RegExp]>([
    [{ "main.tf": call("acme/m/aws") }, /^$/],
    [{ "main.tf": call("./gone") }, /^error module-missing/],
    [{ "modules/m/main.tf": "locals {" }, /^error syntax/],
    [{ "main.tf": reader, "terraform.tfvars": "v = [" }, /^error syntax\S* terraform.tfvars/],
    [{ "main.tf": reader, "terragrunt.hcl": "inputs = {" }, /^error syntax\S* terragrunt.hcl/],
    [{ "main.tf": reader, "terragrunt.hcl": 'include "r" { path = "gone.hcl" }' }, /^error /],
    [{ "a/terragrunt.hcl": 'include "r" { path = find_in_parent_folders("x.hcl") }' }, /^error /],
    [
      { "x.tf": "", "terragrunt.hcl": 'terraform { source = "tfr:///acme/m/aws" }' },
      /^warning audit-overlay/,
    ],
  ])("says what it could not see in %j", (files, expected) => {
    expect(summary(targetsOf(modelOf(files)).flatMap(viewDiagnostics)).join("\n")).toMatch(expected);
  });
});

it("finds comments, and none in strings", () => {
  const model = modelOf({ "main.tf": 'locals { a = "# no" } # yes' });
  expect(commentsOf(model, "main.tf")).toMatchObject([{ start: 22, end: 27 }]);
});

describe("the mask", () => {
  const child = 'variable "plain" {}\nvariable "quiet" { sensitive = true }';
  const masked = (text: string, file = "main.tf"): string => {
    const mask = maskOf(modelOf({ [file]: text, "modules/m/main.tf": child }), file);
    return text
      .split("\n")
      .map((line, index) => mask(line, index + 1))
      .join("\n");
  };

  it("keeps ordinary values readable", () => {
    const text = `resource "aws_s3_bucket" "logs2x9" {
  cidr_blocks = ["0.0.0.0/0", "::/0"]
  from_port   = 22
  policy      = jsonencode({ Action = "s3:*", Name = "\${var.a}-eu-west-1" })
}
${call("git::https://example.com/m.git?ref=v1.2.0")}${call("./modules/m", "n", 'plain = "public-read"')}`;
    expect(masked(text)).toBe(text);
  });

  it.each([
    ["main.tf", 'locals { password = "swordfish" }'],
    ["main.tf", "locals { password = swordfish }"],
    ["main.tf", 'locals { a = { b = 1, token = "swordfish" } }'],
    ["main.tf", 'locals { a = "swordfish" }\nresource "t" "r" { password = local.a }'],
    ["main.tf", 'locals { a = "https://me:swordfish@${var.host}/" }'],
    ["main.tf", 'locals { a = "swordfish7" }'],
    ["main.tf", "locals { a = 1 } # swordfish"],
    ["main.tf", "locals {\n a = <<T\nexport TOKEN=swordfish\nT\n}"],
    ["main.tf", 'variable "a" {\n default = "swordfish"\n sensitive = true\n}'],
    ["main.tf", call("./modules/m", "m", 'quiet = "swordfish"')],
    ["main.tf", call("./modules/m", "m", 'pasword = "swordfish"')],
    ["main.tf", call("git::https://swordfish@example.com/m.git")],
    ["main.tf", 'locals { a = "swordfish"'],
    ["main.tf.json", '{"locals": {"password": "swordfish"}}'],
    ["prod.tfvars", 'a = "swordfish"'],
    ["terragrunt.hcl", 'inputs = { a = "swordfish" }'],
    ["terraform.tfstate", '{"swordfish": 1}'],
  ])("hides the secret in %s: %s", (file, text) => {
    expect(masked(text, file)).not.toContain("swordfish");
  });

  it("keeps the length of any text", () => {
    const piece = fc.constantFrom(
      "locals {",
      "}",
      "\n",
      " a = ",
      '"',
      "é😀",
      "${",
      "<<T\n",
      "T",
      "#",
      "/*",
      "12",
    );
    const property = fc.property(fc.array(piece), (pieces) => {
      expect(masked(pieces.join(""))).toHaveLength(pieces.join("").length);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
