import { type ModuleDescription, stringifyJson } from "@chant/core";
import { parseHcl, quoteString } from "@chant/hcl";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { call, type Files, modelOf, summary } from "../root/project.fixture.js";
import { modulesCapability } from "./capability.js";
import { summaryOf } from "./readme.js";

function answer(files: Files): ReturnType<typeof modulesCapability.describe> {
  const inModule = Object.fromEntries(
    Object.entries(files).map(([path, text]) => [`modules/m/${path}`, text]),
  );
  return modulesCapability.describe(modelOf(inModule), "modules/m", {
    ignored: (path) => path.includes("ignored"),
  });
}

function described(files: Files): ModuleDescription {
  const { description, diagnostics } = answer(files);
  if (!description) throw new Error(summary(diagnostics).join("\n"));
  return description;
}

const variable = (name: string, ...lines: string[]): string =>
  `variable "${name}" {\n${lines.join("\n")}\n}\n`;

describe("inputs", () => {
  test("have nested fields, with defaults and comments", () => {
    const text = variable(
      "rules",
      `type = map(object({
        # The port,
        # as a number.
        port = optional(number, 80)
        # old = string
        name = string // Shown in logs
        tls = optional(object({ # Leave out for plain text
          /* Newest first */
          versions = optional(list(string), ["1.3"]),
        }), {})
        pair = tuple([string, bool])
      }))`,
    );
    for (const main of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
      const [input] = described({ "main.tf": main }).inputs;
      expect(input?.type).toBe(
        'map(object({ port = optional(number, 80), name = string, tls = optional(object({ versions = optional(list(string), ["1.3"]) }), {}), pair = tuple([string, bool]) }))',
      );
      expect(input?.shape.element?.fields).toMatchObject([
        {
          name: "port",
          type: "number",
          required: false,
          default: "80",
          description: "The port, as a number.",
        },
        { name: "name", required: true, description: "Shown in logs" },
        {
          description: "Leave out for plain text",
          shape: { fields: [{ name: "versions", default: '["1.3"]', description: "Newest first" }] },
        },
        { shape: { kind: "tuple", fields: [{ name: "0" }, { name: "1", type: "bool" }] } },
      ]);
    }
  });

  test("are optional with a null default, and keep digits and odd keys", () => {
    const { inputs } = described({
      "main.tf":
        variable("a", "default = null") +
        variable("b", "type = list", "nullable = false") +
        variable("c", 'default = { "__proto__" = 9007199254740993 }'),
    });
    expect(inputs).toMatchObject([
      { type: "any", required: false, default: null, description: "" },
      { type: "list(any)", required: true, nullable: false },
      {},
    ]);
    expect(stringifyJson(inputs[2]?.default)).toBe('{"__proto__":9007199254740993}');
  });

  test("come from JSON, .tofu and override files", () => {
    const { inputs } = described({
      "a.tf": variable("hidden"),
      "a.tofu": variable("a", "default = 1", 'description = "First"'),
      "b.tf.json": '{"variable":{"b":{"type":"object({n=optional(string,\\"x\\")})","default":{"n":"y"}}}}',
      "override.tf": variable("a", "default = 2"),
    });
    expect(inputs).toMatchObject([
      { name: "a", default: 2, description: "First" },
      { name: "b", type: 'object({ n = optional(string, "x") })', default: { n: "y" } },
    ]);
  });

  test("a field's comment is its own, whatever it says", () => {
    const words = fc.stringMatching(/^[A-Z][a-z #"{}$é/]{0,12}[a-z]$/);
    const field = fc.tuple(fc.option(words), fc.boolean());
    fc.assert(
      fc.property(fc.array(field, { maxLength: 5 }), (fields) => {
        const lines = fields.map(([note, above], at) => {
          const code = `f${at} = optional(string, ${quoteString("# no")})`;
          return note === null ? code : above ? `# ${note}\n${code}` : `${code} # ${note}`;
        });
        const [input] = described({ "main.tf": variable("v", "type = object({", ...lines, "})") }).inputs;
        expect(input?.shape.fields?.map((each) => each.description ?? null)).toEqual(
          fields.map(([note]) => note),
        );
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

test("lists outputs, requirements, providers, resources and calls", () => {
  const description = described({
    "main.tf": `
terraform {
  required_version = ">= 1.6"
  required_providers {
    aws  = { source = "hashicorp/aws", version = "~> 6.0", configuration_aliases = [aws.west] }
    null = "3.2"
  }
}
resource "aws_vpc" "a" { provider = aws.west }
resource "terraform_data" "b" {}
data "http" "c" {}
output "o" {
  value       = 1
  sensitive   = true
  description = "One"
}
${call("git::https://me:hunter2@example.com/x.git?ref=v1", "x")}${call("acme/vpc/aws", "y", 'version = "1.0.0"')}`,
  });
  const aws = { name: "aws", source: "hashicorp/aws", version: "~> 6.0", aliases: ["aws.west"] };
  expect(description).toMatchObject({
    outputs: [{ name: "o", description: "One", sensitive: true }],
    requirements: [aws, { name: "null", version: "3.2" }, { name: "terraform", version: ">= 1.6" }],
    providers: [aws, { name: "http", source: "hashicorp/http" }],
    resources: [{ type: "aws_vpc" }, { kind: "resource" }, { kind: "data", type: "http", name: "c" }],
    calls: [{ source: "git::https://REDACTED@example.com/x.git?ref=v1" }, { name: "y", version: "1.0.0" }],
  });
});

test("no secret is anywhere, and the rest stays", () => {
  const description = described({
    "main.tf": [
      variable("a", "sensitive = true", 'default = "LEAK-one"', 'description = "Is LEAK-one"'),
      variable("b", "ephemeral = true", 'type = object({ x = optional(string, "LEAK-two") })'),
      variable("db_password", 'default = "LEAK-three"'),
      variable("d", 'default = { token = "LEAK-four", size = 3 }'),
      variable("e", 'type = object({ password = optional(string, "LEAK-five") })'),
      variable("f", 'default = "https://me:LEAK-six@example.com"'),
      variable("g", 'default = "plain"'),
      'output "o" {\n value = var.g\n sensitive = true\n}',
    ].join(""),
    "README.md": 'Makes things.\n\n| a | `"LEAK-one"` | LEAK-two |',
    "examples/basic/main.tf": [
      'locals {\n v = "LEAK-7"\n}',
      "# password = LEAK-8",
      call("../..", "m", 'a = local.v\nb = { x = <<E\nLEAK-9\nE\n}\ng = "kept"'),
      call("git::https://LEAK-10@example.com/x", "n"),
      'provider "aws" {\n secret_key = "LEAK-11"\n}\n',
    ].join("\n"),
    "examples/basic/override.tf": variable("s", "sensitive = true", 'default = "LEAK-12"'),
    "examples/json/main.tf.json": JSON.stringify({
      module: { m: { source: "../..", a: `\${upper("LEAK-13")}`, g: "kept" } },
      variable: { t: { type: 'object({ token = optional(string, "LEAK-14") })' } },
    }),
    "examples/basic/ignored.tf": "# LEAK-15",
    "examples/basic/terraform.tfvars": 'x = "LEAK-16"',
    "examples/broken/main.tf": 'x "LEAK-17',
  });
  expect(stringifyJson(description).match(/LEAK-\w+/g)).toBeNull();
  const defaults = Object.fromEntries(description.inputs.map((each) => [each.name, each.default]));
  expect(defaults).toMatchObject({ a: undefined, db_password: undefined, d: { size: 3 }, g: "plain" });
  const [basic = "", json = ""] = description.examples.map((each) => each.files[0]?.text);
  expect(description.examples.map((each) => each.name)).toEqual(["basic", "json"]);
  expect(basic).toContain('g = "kept"');
  expect(parseHcl(basic).diagnostics).toEqual([]);
  expect(JSON.parse(json).module.m).toEqual({ source: "../..", a: "(sensitive)", g: "kept" });
});

test.each([
  ['variable "a" {', /^error syntax\S* modules\/m\/main.tf:1/],
  [variable("a", "type = strin"), /^error type-constraint modules\/m\/main.tf:2/],
  [variable("a", "default = var.b"), /^error \S+ modules\/m\/main.tf:2/],
  [variable("a", "type = number", 'default = "x"'), /^error invalid-default modules\/m\/main.tf:3/],
  [variable("a") + variable("a"), /^error duplicate-declaration/],
])("%j is an error, and no interface", (text, expected) => {
  const { description, diagnostics } = answer({ "main.tf": text });
  expect(description).toBeUndefined();
  expect(summary(diagnostics)[0]).toMatch(expected);
});

test("a folder without code is no module", () => {
  expect(answer({ "README.md": "Hello" })).toEqual({ diagnostics: [] });
});

test("modules are the folders that are not roots, examples or tests", () => {
  const model = modelOf({
    "envs/prod/main.tf": call("../../lib/net"),
    "lib/net/main.tf": "",
    "modules/a/main.tofu": "",
    "modules/a/examples/x/main.tf": call("../.."),
    "modules/a/tests/setup/main.tf": "",
  });
  expect(modulesCapability.list(model)).toEqual(["lib/net", "modules/a"]);
});

test.each([
  ["# VPC\n\n[![b](x)](y)\n\nMakes a **[VPC](z)**, e.g. for\nEKS. More.", "Makes a VPC, e.g. for EKS."],
  ["VPC\n===\n\n```\ncode\n```\n<!-- note -->\nWords", "Words"],
  ["# VPC\n\n## Inputs\n\nNo inputs.", ""],
])("the summary of %j", (readme, expected) => {
  expect(summaryOf(readme)).toBe(expected);
});

test("a generated README gives away no sensitive default, however plain", () => {
  const { readme, inputs } = described({
    "main.tf":
      variable("the_pin", "sensitive = true", "default = 12") +
      variable(
        "db",
        "sensitive = true",
        'type = object({ port = optional(number, 5432), x = optional(string, "changeme") })',
      ) +
      variable("port", "default = 5432"),
    "README.md": [
      '| <a name="input_the_pin"></a> [the\\_pin](#input) | `12` |',
      '| db | <pre>optional(number, 5432) optional(string, "changeme")</pre> |',
      "| port | `5432` | changeme",
    ].join("\n"),
  });
  expect(readme?.match(/12|5432|changeme/g)).toEqual(["5432"]);
  expect(inputs[1]).toMatchObject({ name: "port", default: 5432 });
});
