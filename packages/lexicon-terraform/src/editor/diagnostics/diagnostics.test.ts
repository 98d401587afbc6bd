import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { editorOf } from "../editor.fixture.js";
import { diagnostics } from "./index.js";

/** Each diagnostic of the file with the cursor, as its code and the text that it marks. */
function found(files: Record<string, string>): string[] {
  const { view } = editorOf(files);
  return diagnostics(view).map(({ code, line = 1, column = 1, endColumn = 1 }) => {
    return `${code} ${view.file.text.split("\n")[line - 1]?.slice(column - 1, endColumn - 1)}`;
  });
}

const USES_REGION = '‸output "o" {\n  value = ["😀", var.region]\n}\n';

describe("diagnostics", () => {
  it("marks the name alone, and suggests the nearest", () => {
    const files = { "main.tf": USES_REGION, "v.tf": 'variable "regions" {}\n' };
    expect(found(files)).toEqual(["undefined-reference var.region"]);
    expect(diagnostics(editorOf(files).view)[0]?.hint).toBe('Did you mean "var.regions"?');
  });

  it("says only what is wrong with the syntax while a file or its sibling is half-typed", () => {
    expect(found({ "main.tf": `${USES_REGION}locals {\n  a =\n}\n` })).toEqual([
      expect.stringMatching(/^syntax/),
    ]);
    expect(found({ "main.tf": USES_REGION, "v.tf": 'variable "regi' })).toEqual([]);
  });

  it("says nothing of a provider or module that is not installed", () => {
    const text = `‸resource "a_b" "c" {\n  x = module.m.y\n  z {}\n}
module "m" {\n  source = "a/b/c"\n  w = a_b.c.d\n}\n`;
    expect(found({ "main.tf": text })).toEqual([]);
  });

  it("lets an override file supply a required argument", () => {
    expect(found({ "main.tf": '‸output "o" {}\n' })).toEqual(['missing-argument output "o"']);
    expect(found({ "main.tf": '‸output "o" {}\n', "override.tf": 'output "o" {\n  value = 1\n}\n' })).toEqual(
      [],
    );
  });

  it("sees what Terragrunt generates", () => {
    const unit = (contents: string): Record<string, string> => ({
      "m/main.tf": USES_REGION,
      "u/terragrunt.hcl": `terraform {\n  source = "../m"\n}
generate "v" {\n  path = "v.tf"\n  if_exists = "overwrite"\n  contents = ${contents}\n}\n`,
    });
    expect(found(unit('"variable \\"region\\" {}"'))).toEqual([]);
    expect(found(unit('run_cmd("make-it")'))).toEqual([]);
    expect(found(unit('"variable \\"other\\" {}"'))).toEqual(["undefined-reference var.region"]);
  });

  it("checks a variables file without repeating its values", () => {
    const files = {
      "main.tf": 'variable "n" {\n  type = map(number)\n  sensitive = true\n}\nvariable "s" {}\n',
      "terraform.tfvars": '‸n = { hunter1 = "hunter2" }\ns = hunter3\nextra = 1\n',
    };
    expect(found(files)).toEqual([
      'wrong-type { hunter1 = "hunter2" }',
      "not-constant hunter3",
      "undeclared-variable extra",
    ]);
    expect(JSON.stringify(diagnostics(editorOf(files).view))).not.toContain("hunter");
  });

  it("judges a variables file in another folder only if it is plainly for the module", () => {
    const module = { "main.tf": 'variable "a" {}\nvariable "b" {}\n' };
    expect(found({ ...module, "env/x.tfvars": "‸a = 1\nb = 1\nc = 1\n" })).toEqual(["undeclared-variable c"]);
    expect(found({ ...module, "env/x.tfvars": "‸c = 1\n" })).toEqual([]);
  });

  it("stays inside any half-typed file", () => {
    const whole = `variable "v" {\n  type = object({ a = string })\n}\nlocals {\n  l = local.l\n}
resource "terraform_data" "d" {\n  count = 1\n  input = [var.v.a, local.l, upper("\${count.index}")]
  dynamic "constructor" {\n    for_each = []\n    content {}\n  }\n}\n`;
    fc.assert(
      fc.property(fc.nat(whole.length), fc.nat(10), (at, cut) => {
        const text = whole.slice(0, at) + whole.slice(at + cut);
        for (const { line = 0, endLine = 0 } of diagnostics(editorOf({ "main.tf": text }).view)) {
          expect(1 <= line && line <= endLine && endLine <= text.split("\n").length).toBe(true);
        }
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it("checks JSON", () => {
    const text = '‸{"output": {"o": {"//": "note", "value": "${local.a}", "sensitiv": true}}}';
    expect(found({ "main.tf.json": text })).toEqual([
      "undefined-reference local.a",
      'unknown-argument "sensitiv"',
    ]);
  });
});
