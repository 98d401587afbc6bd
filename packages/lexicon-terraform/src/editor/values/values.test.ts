import type { UnitDrift } from "@chant/core";
import { values } from "@chant/hcl";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { spotAt } from "../cursor.js";
import { type EditorOptions, editorOf, type TestEditor } from "../editor.fixture.js";
import { executeValues, hover, inlayHints, type Known, knownAt, lenses } from "./index.js";
import { renderShort, renderValue } from "./render.js";

const ALL = { start: 0, end: 1e6 };
const BACKEND = 'terraform {\n  backend "s3" {}\n}\n';

function hovered(files: string | Record<string, string>, options?: EditorOptions): string {
  const { view, offset } = editorOf(typeof files === "string" ? { "main.tf": files } : files, options);
  return hover(view, offset)?.markdown ?? "";
}

function known({ view }: TestEditor, offset: number, path: (string | number)[]): Known {
  return knownAt(view, spotAt(view.file.text, view.syntax, offset), path);
}

describe("hover", () => {
  it("follows variable files, locals and module calls", () => {
    const text = hovered({
      "main.tf":
        'variable "env" {}\nlocals { n = upper(var.env) }\nmodule "m" {\n source = "./m"\n n = local.n\n}\noutput "o" { value = module.m.na‸me }',
      "terraform.tfvars": 'env = "prod"',
      "m/main.tf":
        'variable "n" {}\noutput "name" {\n description = "The *name*."\n value = format("%s-app", var.n)\n}',
    });
    expect(text).toContain("module.m.name: string");
    expect(text).toContain("The \\*name\\*.");
    expect(text).toContain('From configuration:\n\n```hcl\n"PROD-app"');
  });

  it("groups the roots of a shared module, and counts the rest", () => {
    const roots = Array.from({ length: 11 }, (_, at) => [
      `r${String(at).padStart(2, "0")}/main.tf`,
      `${BACKEND}module "m" {\n source = "../m"\n size = ${at === 0 ? 1 : 2}\n}`,
    ]);
    const text = hovered({
      ...Object.fromEntries(roots),
      "m/main.tf": 'variable "size" {}\nlocals { a = v‸ar.size }',
    });
    expect(text).toMatch(/In `r00 module.m`:[^`]*```hcl\n1\n/);
    expect(text).toMatch(/`r04 module.m` and 3 more:[^`]*```hcl\n2\n/);
    expect(text).toContain("3 more not shown.");
  });

  it.each([
    ['variable "a" {}\nlocals { b = var.‸a }', "Unknown: var.a has no value"],
    [
      'resource "terraform_data" "a" {\n for_each = { x = 7 }\n input = each.val‸ue\n}',
      '["x"]`:\n\nFrom configuration:\n\n```hcl\n7',
    ],
    ["locals { a = [for n in [1, 2] : ‸n * 2] }", "[\n  1,\n  2,\n]"],
    ['locals { a = up‸per("a") }', '"A"'],
    ["locals { ‸a = range(500) }", "# … 480 more"],
    ['locals { ‸a = "```" }', '````hcl\n"```"\n````'],
    ['resource "terraform_data" "‸a" { input = 1 + 1 }', "input = 2"],
    [
      `${BACKEND}resource "terraform_data" "a" {}\nlocals { a = terraform_data.a.i‸d }`,
      "The state is not loaded.",
    ],
    ['variable "a" { default = { b = 3 } }\nlocals { c = var.a["‸b"] }', "```hcl\n3\n"],
  ])("answers %j", (source, expected) => {
    expect(hovered(source)).toContain(expected);
  });

  it("hides what feeds an argument that the provider calls sensitive", () => {
    const attributes = { magic: { type: "string", optional: true, sensitive: true } };
    const providers = { "hashicorp/acme": { resource_schemas: { acme_box: { block: { attributes } } } } };
    const files = {
      "main.tf":
        'variable "word" {}\nlocals { a = upper(var.word) }\nresource "acme_box" "b" { magic = var.word }\noutput "o" { value = local.‸a }',
      "terraform.tfvars": 'word = "canary-91x"',
    };
    expect(hovered(files)).toContain("CANARY-91X");
    expect(hovered(files, { providers })).toContain("The value is sensitive.");
  });

  it("copes with any cut of a file, and never shows its secret", () => {
    const source = `variable "db_password" {}
locals {
  a = { (var.db_password) = 1, b = [for c in [var.db_password] : upper(c)] }
  b = base64decode(base64encode(var.db_password))
}
resource "terraform_data" "d" {
  for_each = toset([var.db_password])
  input = [each.key, local.a, local.b]
}
output "o" { value = terraform_data.d[*].input }`;
    fc.assert(
      fc.property(fc.nat(source.length), fc.nat(source.length), (cut, offset) => {
        const { view } = editorOf({
          "main.tf": source.slice(0, Math.max(cut, offset)),
          "terraform.tfvars": 'db_password = "canary-77"',
        });
        expect(JSON.stringify([hover(view, offset), inlayHints(view, ALL)])).not.toMatch(/canary/i);
      }),
      { seed: 6, numRuns: 150 },
    );
  });
});

describe("values for completion", () => {
  const source = 'locals {\n  m = { a = "x", b = [1] }\n}\noutput "o" {\n  value = local.m‸\n}\n';

  it("gives members and keys", () => {
    const editor = editorOf({ "main.tf": source });
    expect(known(editor, editor.offset, ["local"]).detail("m")).toBe("{2 keys}");
    const map = known(editor, editor.offset, ["local", "m"]);
    expect([map.detail("a"), map.detail("b"), map.detail("c")]).toEqual(['"x"', "[1]", undefined]);
    expect(map.keys).toEqual(["a", "b"].map((key) => ({ key, from: "configuration" })));
  });

  it("shows variables in half-typed text, but for one that may have lost its mark", () => {
    const editor = editorOf({
      "main.tf": 'variable "a" { default = "x" }\nlocals {\n  b = var.‸\n}\n',
      "more.tf": 'variable "c" {\n  default = "canary" }\n  sensitive = true\n}\n',
    });
    const variables = known(editor, editor.offset, ["var"]);
    expect([variables.detail("a"), variables.detail("c")]).toEqual(['"x"', "(sensitive)"]);
  });

  it("leaves a large root for a pause in typing", async () => {
    const editor = editorOf({ "main.tf": source, "large.tf": `# ${"x".repeat(40_000)}` });
    const detail = (): string | undefined => known(editor, editor.offset, ["local", "m"]).detail("a");
    expect(detail()).toBeUndefined();
    await expect.poll(detail, { interval: 300, timeout: 10_000 }).toBe('"x"');
    editor.edit("main.tf", source.replace("‸", "."));
    expect(detail()).toBe('"x"');
  });

  it("sees an edit of another line", () => {
    const editor = editorOf({ "main.tf": source });
    expect(known(editor, editor.offset, ["local", "m"]).detail("a")).toBe('"x"');
    editor.edit("main.tf", source.replace("‸", "").replace('"x"', '"y"'));
    expect(known(editor, editor.offset, ["local", "m"]).detail("a")).toBe('"y"');
  });
});

describe("hints and lenses", () => {
  it("shows short values, and drift with its age", () => {
    const attributes = [{ path: ["tags", "a"], cause: "reverted-on-apply" as const }];
    const unit: UnitDrift = {
      ...{ id: ".", lexicon: "terraform", status: "drifted", noise: [], accepted: [], notes: [] },
      resources: [{ address: "terraform_data.a[0]", status: "changed", attributes }],
    };
    const { view } = editorOf(
      {
        "main.tf":
          'resource "terraform_data" "a" {\n count = 2\n input = count.index\n}\nresource "terraform_data" "b" {}',
      },
      { drift: { ".": { unit, time: new Date(Date.now() - 3.5 * 3_600_000) } } },
    );
    expect(inlayHints(view, ALL).map(({ label }) => label)).toEqual([
      "drifted: tags.a (checked 3 hours ago)",
      "= 0 | 1",
    ]);
  });

  it("offers to load only a state that is not local", async () => {
    const { view, session } = editorOf({ "main.tf": BACKEND });
    expect(lenses(view)).toMatchObject([
      { title: "Load state", action: { name: "load-state", args: ["."] } },
    ]);
    expect(lenses(editorOf({ "main.tf": "locals {}" }).view)).toEqual([]);
    await expect(executeValues(session, { name: "load-state", args: ["nope"] })).rejects.toThrow(
      "id of a root",
    );
  });

  it("writes any text on one bounded line", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary", maxLength: 400, size: "max" }), (text) => {
        expect(renderValue(values.string(text))).not.toMatch(/\p{Cc}/u);
        expect(renderShort(values.string(text))?.length).toBeLessThan(520);
      }),
      { seed: 6 },
    );
  });
});
