import { formatHcl, parseHcl } from "@chant/hcl";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Files } from "../../root/project.fixture.js";
import { type Found, findingsOf } from "../audit.fixture.js";
import { secretRules } from "./secrets.js";

function found(id: string, files: Files | string): Found[] {
  const rule = secretRules.find((each) => each.id === id);
  if (!rule) throw new Error(`No rule ${id}`);
  return findingsOf(rule, typeof files === "string" ? { "app/main.tf": files } : files);
}

const block = (header: string, ...lines: string[]): string => `${header} {\n${lines.join("\n")}\n}\n`;
const database = (value: string): string => block('resource "aws_db_instance" "x"', `password = ${value}`);
const SECRET = "q7Rk2vLp9Zw4";
const QUOTED = `"${SECRET}"`;
const TOKEN = `ghp_${SECRET.repeat(3)}`;

describe("hardcoded-secret", () => {
  it.each([
    [block('provider "aws"', `secret_key = ${QUOTED}`), "provider.aws.secret_key"],
    [block("terraform", block('backend "s3"', `secret_key = ${QUOTED}`)), "backend.s3.secret_key"],
    [block('variable "api_token"', `default = ${QUOTED}`), "var.api_token"],
    [database(`sensitive(${QUOTED})`), "aws_db_instance.x.password"],
    [
      block('module "m"', 'source = "a/b/c"', `env = [{ name = "DB_PASSWORD", value = ${QUOTED} }]`),
      "module.m.env.value",
    ],
    [block("locals", `a = { b = ${QUOTED}, c = "x9Kd83hfPq" }`) + database("local.a.b"), "local.a.b"],
    [
      block('resource "aws_instance" "x"', `user_data = <<EOT\nexport DB_PASSWORD=${SECRET}\nEOT`),
      "aws_instance.x.user_data",
    ],
    [
      block('resource "aws_secretsmanager_secret_version" "x"', `secret_string = ${QUOTED}`),
      "aws_secretsmanager_secret_version.x.secret_string",
    ],
    [block("locals", `url = "postgres://app:${SECRET}@db/app"`), "local.url"],
    [`# ${TOKEN}\nlocals {}\n`, "a GitHub token"],
    [block("locals", `users = { ${TOKEN} = "someone" }`), "a GitHub token"],
    [{ "app/main.tf.json": `{"provider":{"aws":{"secret_key":${QUOTED}}}}` }, "provider.aws.secret_key"],
    [{ "app/main.tf": "locals {}", "app/prod.tfvars.json": `{"db_password":${QUOTED}}` }, "db_password"],
    [
      { "app/main.tf": `variable "v" {}\n${database("var.v")}`, "app/terraform.tfvars": `v = ${QUOTED}` },
      "v",
    ],
    [
      { "app/terragrunt.hcl": `inputs = { db_password = ${QUOTED} }`, "app/main.tf": "" },
      "inputs.db_password",
    ],
    [
      {
        "app/terragrunt.hcl": `locals { a = ${QUOTED} }\ninputs = { db_password = local.a }`,
        "app/main.tf": "",
      },
      "local.a",
    ],
    [
      {
        "app/main.tf": block('module "m"', 'source = "../modules/m"', `v = ${QUOTED}`),
        "modules/m/main.tf": `variable "v" {}\n${database("var.v")}`,
      },
      "module.m.v",
    ],
  ])("finds %#, and does not repeat it", (files, subject) => {
    const findings = found("hardcoded-secret", files);
    expect(findings).toMatchObject([{ subject, secret: true, text: expect.stringContaining(SECRET) }]);
    expect(JSON.stringify(findings.map(({ text: _, ...rest }) => rest))).not.toContain(SECRET);
  });

  it("finds a weak password", () => {
    expect(found("hardcoded-secret", database('"hunter2"'))).toHaveLength(1);
  });

  it.each([
    ...[
      "",
      "changeme",
      "REPLACE_ME",
      "<password>",
      "/prod/db/password",
      "arn:aws:ssm:x",
      "true",
      "DB_PASSWORD",
    ].map((text) => database(`"${text}"`)),
    database("random_password.x.result"),
    block("locals", 'oidc = { clientSecret = "$dex-client:clientSecret" }'),
    block('provider "aws"', 'secret_key = "mock_secret_key"', 'access_key = "test"'),
    block('provider "aws"', `secret_key = ${QUOTED}`, block("endpoints", 's3 = "http://localhost:4566"')),
    block(
      "locals",
      'secret = "iap-oauth-client-secret"',
      `secret_id = ${QUOTED}`,
      'env = { DB_PASSWORD = "prod-db-password" }',
    ),
    block('resource "aws_ssm_parameter" "x"', 'type = "String"', `value = ${QUOTED}`),
    block('resource "aws_efs_file_system" "x"', `creation_token = ${QUOTED}`),
    block("locals", `url = "postgres://app:\${var.password}@db/app"`),
    {
      "app/terragrunt.hcl": block(
        'dependency "db"',
        'config_path = "../db"',
        `mock_outputs = { password = ${QUOTED} }`,
      ),
    },
    {
      ".gitignore": "*.tfvars\n",
      "app/main.tf": "locals {}",
      "app/terraform.tfvars": `password = ${QUOTED}`,
    },
  ])("is quiet on %#", (files) => {
    expect(found("hardcoded-secret", files)).toEqual([]);
  });
});

describe("unmarked-secret", () => {
  const VARIABLE = 'variable "db_password" {}\n';
  const PROVIDER = block('provider "a"', "password = var.db_password");
  const SOURCE = block('data "a" "b"', "password = var.db_password");
  const OUTPUT = block('output "login"', "value = random_password.x.result");

  it.each([
    [VARIABLE + PROVIDER, true],
    [VARIABLE + database("var.db_password"), false],
    [VARIABLE + SOURCE + database("data.a.b.name"), true],
    [VARIABLE + SOURCE + database("data.a.b.password"), false],
    [VARIABLE + SOURCE + block('output "o"', "value = data.a.b"), false],
    [
      {
        "app/main.tf": VARIABLE,
        "app/terragrunt.hcl": block(
          'generate "db"',
          'path = "db.tf"',
          `contents = ${JSON.stringify(database("var.db_password"))}`,
        ),
      },
      false,
    ],
    [
      VARIABLE +
        block("locals", "a = [var.db_password]") +
        block('resource "a" "b"', "for_each = toset(local.a)"),
      false,
    ],
    [
      VARIABLE +
        block('resource "a" "b"', block('dynamic "c"', "for_each = [var.db_password]", "content {}")),
      false,
    ],
    [VARIABLE + block('module "m"', 'source = "a/b/c"', "v = var.db_password"), false],
    [OUTPUT + block("terraform", 'backend "s3" {}'), false],
    [{ "app/main.tf.json": '{"variable":{"db_password":{}}}' }, false],
  ])("finds %#, with a fix only if it is safe", (files, fixable) => {
    expect(found("unmarked-secret", files).map(({ fix }) => fix !== undefined)).toEqual([fixable]);
  });

  it.each([
    ...[
      "sensitive = true",
      "sensitive = false",
      "ephemeral = true",
      "type = bool",
      'description = "The name of the parameter"',
    ].map((line) => block('variable "db_password"', line)),
    'variable "password_length" {}',
    block('output "secret"', "value = aws_secretsmanager_secret.x.arn"),
  ])("is quiet on %#", (text) => {
    expect(found("unmarked-secret", text)).toEqual([]);
  });

  it("has no fix in a file that another root links to", () => {
    const findings = found("unmarked-secret", {
      "a/shared.tf": VARIABLE,
      "b/shared.tf": { link: "../a/shared.tf" },
      "b/main.tf": database("var.db_password"),
    });
    expect(findings.map(({ fix }) => fix)).toEqual([undefined, undefined]);
  });

  it("leaves formatted code that has no finding", () => {
    const lines = fc.subarray(["  type = string", "  # why", '  description = "For the app" # note', ""]);
    const body = fc.oneof(
      fc.constantFrom("", ` default = ${QUOTED} `),
      lines.map((each) => `${["", ...each].join("\n")}\n`),
    );
    const property = fc.property(body, fc.constantFrom("\n", "\r\n"), (inner, eol) => {
      const text = (formatHcl(`variable "token" {${inner}}\n`) ?? "").replaceAll("\n", eol);
      const edits = found("unmarked-secret", text)[0]?.fix?.edits ?? [];
      expect(JSON.stringify(edits)).not.toContain(SECRET);
      const fixed = edits.reduceRight(
        (all, edit) => all.slice(0, edit.start) + edit.text + all.slice(edit.end),
        text,
      );
      expect(fixed).toContain(`  sensitive = true${eol}}`);
      expect(parseHcl(fixed).diagnostics).toEqual([]);
      expect(formatHcl(fixed)).toBe(fixed);
      expect(found("unmarked-secret", fixed)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
