import { type Entity, REDACTED, stringifyJson } from "@chant/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { modelCapability } from "../model-capability.js";
import { call, modelOf } from "../root/project.fixture.js";

function build(...args: Parameters<typeof modelOf>): {
  at: (address: string) => Entity | undefined;
  text: string;
  count: number;
} {
  const model = modelOf(...args);
  const built = modelCapability.buildRoots(model, modelCapability.units(model).units);
  return {
    at: (address) => built.entities.find((each) => each.address === address),
    text: stringifyJson(built),
    count: built.entities.length,
  };
}

describe("entities", () => {
  const { at } = build({
    "main.tf": `provider "aws" { alias = "west" }
      ${call("./modules/a", "a", "providers = { aws = aws.west }")}
      output "id" { value = module.a[0].id }`,
    "modules/a/main.tf": `variable "ports" { type = list(object({ n = optional(number, 80) })) }
      resource "aws_x" "y" {
        provider = aws
        name     = "\${data.t.d.id}-x"
        plain    = { n = -007, list = [true, null], __proto__ = 1.5 }
        disk { size = 1 }
        disk { size = local.size }
        dynamic "rule" {
          for_each = var.ports
          iterator = aws_z
          content { port = aws_z.value }
        }
        depends_on = [ephemeral.t.e]
        lifecycle { ignore_changes = [aws_z.value, tags["a"]] }
      }
      resource "aws_z" "value" { big = 9007199254740993 }
      data "t" "d" {}
      ephemeral "t" "e" {}
      locals { size = 1 }
      output "id" { value = aws_x.y.id }`,
  });

  it("have full addresses, places and references", () => {
    expect(at("module.a.aws_x.y")).toMatchObject({
      kind: "resource",
      type: "aws_x",
      file: "modules/a/main.tf",
      line: 2,
      references: [
        "module.a.data.t.d",
        "module.a.ephemeral.t.e",
        "module.a.local.size",
        "module.a.var.ports",
        "provider.aws.west",
      ],
    });
    expect(at("output.id")?.references).toEqual(["module.a", "module.a.output.id"]);
  });

  it("show values, and say why the rest is unknown", () => {
    const attributes = at("module.a.aws_x.y")?.attributes;
    expect(attributes).toMatchObject({
      name: { unknown: "data.t.d.id is known only to its provider" },
      disk: [{ size: 1 }, { size: 1 }],
      depends_on: ["ephemeral.t.e"],
      lifecycle: [{ ignore_changes: ["aws_z.value", 'tags["a"]'] }],
    });
    expect(stringifyJson(attributes?.plain)).toBe('{"n":-7,"list":[true,null],"__proto__":1.5}');
    expect(stringifyJson(at("module.a.aws_z.value")?.attributes)).toBe('{"big":9007199254740993}');
    expect(at("module.a.var.ports")?.attributes).toEqual({ type: "list(object({n = optional(number)}))" });
  });

  it("are read from JSON too", () => {
    const json = build({
      "main.tf.json": JSON.stringify({
        variable: { v: { type: "list(string)", default: "${text}" } },
        resource: { t: { a: { x: "${var.v}", depends_on: ["t.b"] }, b: {} } },
      }),
    });
    expect(json.at("var.v")?.attributes).toEqual({ type: "list(string)", default: "${text}" });
    expect(json.at("t.a")?.references).toEqual(["t.b", "var.v"]);
  });

  it("show what all instances share", () => {
    const built = build({
      "main.tf": `resource "t" "r" {
        for_each = toset(["b", "a"])
        name = each.key
        size = length(each.key)
        dynamic "rule" {
          for_each = [80, 443]
          content { port = rule.value }
        }
      }
      resource "t" "none" {
        count = 0
        a = upper("x")
        b = [][count.index]
      }`,
    });
    expect(built.at("t.r")).toMatchObject({
      instances: ["a", "b"],
      attributes: {
        name: { unknown: "it differs between instances" },
        size: 1,
        rule: [{ port: 80 }, { port: 443 }],
      },
    });
    expect(built.at("t.none")).toMatchObject({ instances: [], attributes: { a: "X" } });
    expect(built.text).toContain('"diagnostics":[]');
  });

  it.each([
    ["error", "locals { a = [][0] }"],
    ["warning", 'variable "v" { default = [] }\nlocals { a = var.v[0] }'],
    ["warning", 'locals { a = file("made-by-ci.txt") }'],
    [undefined, "locals { a = { prod = 1 }[terraform.workspace] }"],
  ])("give a failure the severity %s: %j", (severity, text) => {
    const { diagnostics } = JSON.parse(build({ "main.tf": text }).text);
    expect(diagnostics[0]?.severity).toBe(severity);
  });

  it("are left out for a signalOnly root", () => {
    expect(build({ "a/a.tf": 'variable "v" {}' }, { roots: { a: { signalOnly: true } } }).count).toBe(0);
  });
});

describe("secrets", () => {
  const variable = (flag: string, value = '"CANARY-1"'): string =>
    `variable "v" {\n${flag} = true\ndefault = ${value}\n}\n`;
  const resource = (body: string, type = "t"): string => `resource "${type}" "r" {\n${body}\n}\n`;
  const PLANTED = [
    variable("sensitive"),
    variable("ephemeral", '{ "CANARY-key" = ["CANARY-1"] }'),
    variable("sensitive") + resource('other = "x CANARY-1 y"\nmap = { "CANARY-1" = 1 }'),
    variable("sensitive", "77777777") + resource("n = 77777777"),
    'variable "v" { type = object({ a = optional(string, "CANARY-1") }) }',
    'variable "db_password" { default = "CANARY-1" }',
    'variable "v" {\ndefault = "CANARY-1"\nsensitive true\n}',
    'locals { a = "CANARY-1" }\noutput "o" {\nvalue = "x${local.a}"\nsensitive = true\n}',
    'locals {\na = "CANARY-1"\nb = sensitive(local.a)\n}',
    call("./modules/m", "m", 'in = "CANARY-1"'),
    `locals { a = { b = "CANARY-1" } }\n${call("./modules/m", "m", "in = local.a.b")}`,
    `locals { a = { b = "CANARY-1" } }\n${call("./modules/m", "m", 'in = local.a["b"]')}`,
    call("./modules/m", "m", 'plain = "CANARY-1"'),
    call("git::https://user:CANARY-1@example.invalid/x.git?sshkey=CANARY-2"),
    `locals { s = "git::https://CANARY-1@example.invalid/x.git" }\n${call("${local.s}")}`,
    'provider "aws" { secret_key = "CANARY-1" }',
    resource('env = { API_TOKEN = "CANARY-1" }'),
    resource('env {\nname = "DB_PASSWORD"\nvalue = "CANARY-1"\n}'),
    resource('url = "postgres://app:CANARY-1@db/x"'),
    resource("script = <<EOT\nexport DB_PASSWORD=CANARY-1\nEOT"),
    resource('json = "{\\"token\\": \\"CANARY-1\\"}"'),
    resource('a = "-----BEGIN RSA PRIVATE KEY-----\\nCANARY"'),
    variable("sensitive") + resource("a = lower(nonsensitive(var.v))"),
    `locals { db_password = "CANARY-1" }\n${resource("a = strrev(local.db_password)")}`,
    `locals { a = "CANARY-1" }\n${resource("password = local.a\nb = lower(local.a)")}`,
    resource('a = lower("postgres://app:CANARY-1@db/x")'),
    resource('a = lower(jsondecode("{\\"to\\u006ben\\": \\"CANARY-1\\"}").token)'),
    variable("sensitive", '["CANARY-1"]') + resource("for_each = toset(var.v)\na = lower(each.key)"),
    resource('password = "CANARY-1" "'),
    resource('content = "CANARY-1"', "local_sensitive_file"),
    resource('data = { a = "CANARY-1" }', "kubernetes_secret"),
    resource('set_sensitive {\nname = "a"\nvalue = "CANARY-1"\n}', "helm_release"),
    `locals { m = { a = "CANARY-1" } }\n${resource("for_each = local.m\nvalue = each.value", "aws_ssm_parameter")}`,
    `locals { m = ["CANARY-1"] }\n${resource('dynamic "user" {\nfor_each = local.m\ncontent { password = user.value }\n}')}`,
  ];
  const child = `variable "in" { sensitive = true }\nvariable "plain" {}\n${resource("password = var.plain")}`;

  it.each(PLANTED)("stay out of the result: %j", (text) => {
    for (const callModuleType of ["all", "none"] as const) {
      const built = build({ "main.tf": text, "modules/m/main.tf": child }, { callModuleType });
      expect(built.count).toBeGreaterThan(0);
      expect(built.text).not.toMatch(/CANARY|YRANAC|7777/i);
    }
  });

  it("do not take their harmless neighbours with them", () => {
    const { at } = build({
      "main.tf": `locals { db = { user = "application", pass = "CANARY-1" } }
        ${resource('password = local.db.pass\nname = "application"\nrotate_password = true\narn = "arn:aws:secretsmanager:x:1:secret:y"')}`,
    });
    expect(at("local.db")?.attributes).toEqual({ value: { user: "application", pass: REDACTED } });
    expect(at("t.r")?.attributes).toEqual({
      password: REDACTED,
      name: "application",
      rotate_password: true,
      arn: "arn:aws:secretsmanager:x:1:secret:y",
    });
  });

  it("do not blank a plain word that only sits in a secret", () => {
    const { at } = build({
      "main.tf": `locals { env = "staging" }
        ${resource("secret_string = jsonencode({ env = local.env })", "aws_secretsmanager_secret_version")}
        ${resource('name = "app-staging"')}`,
    });
    expect(at("t.r")?.attributes).toEqual({ name: "app-staging" });
  });

  it("never make a damaged file throw", () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...PLANTED),
        fc.nat(),
        fc.nat(6),
        fc.constantFrom("", '"', "{", "}", "\n", "[", "."),
        (text, seed, cut, insert) => {
          const at = seed % text.length;
          const built = build({
            "main.tf": text.slice(0, at) + insert + text.slice(at + cut),
            "modules/m/main.tf": child,
          });
          expect(JSON.parse(built.text)).toHaveProperty("diagnostics");
        },
      ),
      { seed: 1, numRuns: 400 },
    );
  });
});

it("reads the type given to convert, and hides secrets in its defaults", () => {
  const { at, text } = build(
    {
      "main.tf": `terraform {
        backend "local" {}
      }
      resource "t" "r" {
        plain = convert({}, object({ port = optional(number, 80) }))
        keyed = convert({}, object({ password = optional(string, "planted-one") }))
        url   = convert({}, object({ at = optional(string, "https://me:planted-two@example.com") }))
      }`,
    },
    { binary: "terraform" },
  );
  expect(stringifyJson(at("t.r")?.attributes.plain)).toBe('{"port":80}');
  expect(text).not.toContain("planted");
});

it.each([
  ['format("%s.json", terraform.workspace)', false],
  ['"absent.json"', true],
])("keeps the default workspace only if it is not why file(%s) fails", (path, kept) => {
  const { at, text } = build({
    "main.tf": `terraform {
        backend "local" {}
      }
      resource "t" "r" {
        workspace = terraform.workspace
        settings  = file(${path})
      }`,
  });
  expect(at("t.r")?.attributes.workspace).toEqual(kept ? "default" : { unknown: expect.any(String) });
  expect(text.includes('"code":"function"')).toBe(kept);
});

it("says why a Terragrunt unit with a remote source lists nothing", () => {
  const { count, text } = build({
    "a/terragrunt.hcl": 'terraform {\n  source = "tfr://example.test/acme/vpc/aws?version=1.0.0"\n}\n',
  });
  expect(count).toBe(0);
  expect(text).toContain("The source of a is remote or not known");
});
