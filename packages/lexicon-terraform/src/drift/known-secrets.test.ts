import { SecretSet } from "@chant/core";
import { expect, it } from "vitest";
import { rootOf } from "./judge.fixture.js";
import { addStateSecrets, secretsOfRoot } from "./known-secrets.js";

const variables = 'variable "v" {\n sensitive = true\n default = "S-default"\n}\nvariable "plain" {}\n';

it("gathers secrets from files, settings and the environment", () => {
  const { model, root } = rootOf({
    "main.tf": `${variables}provider "p" {\n region = "plain-1"\n auth { token = "S-provider" }\n}
terraform {\n backend "pg" { conn_str = "postgres://u:S-backend@db" }\n}`,
    "terraform.tfvars": 'v = { a = ["S-tfvars"] }\nplain = "plain-2"',
    "x.auto.tfvars.json": '\uFEFF{"v": "S-json", "plain": "plain-3"}',
    "prod.tfvars": "v = <<EOT\r\nS-heredoc\r\nEOT\r\n",
    "b.tfbackend": 'secret_key = "S-file"',
  });
  const settings = {
    varFiles: ["prod.tfvars"],
    backendConfig: ["b.tfbackend", "password=S-flag"],
    env: { TF_VAR_v: '["S-list"]' },
  };
  const env = {
    TF_VAR_v: "S-envvar",
    TF_VAR_plain: "plain-4",
    AWS_SECRET_ACCESS_KEY: "S-cloud",
    TF_TOKEN_a_b: "S-host",
    PWD: "plain-5",
  };
  const secrets = secretsOfRoot(model, { ...root, ...settings }, env);
  const planted = "default provider backend tfvars json heredoc file flag list envvar cloud host".split(" ");
  expect(planted.filter((name) => !secrets.holds(`S-${name}`))).toEqual([]);
  expect([1, 2, 3, 4, 5].filter((n) => secrets.holds(`plain-${n}`))).toEqual([]);
});

it.each([
  ["terraform.tfvars", 'v = "CANARY-1'],
  ["terraform.tfvars", "v = CANARY-1"],
  ["terraform.tfvars", 'v "CANARY-1"'],
  ["terraform.tfvars", 'v = {\n  a = "CANARY-1" oops\n'],
  ["terraform.tfvars.json", '{"plain": 1, "v": "CANARY-1",}'],
])("finds the secret in a broken %s: %s", (file, text) => {
  const { model, root } = rootOf({ "main.tf": variables, [file]: text });
  expect(secretsOfRoot(model, root, {}).redactText(`Error: ${text}`)).not.toContain("CANARY");
});

it("gathers what a state marks, names, or read from another root", () => {
  const mark = [
    { type: "get_attr", value: "input" },
    { type: "index", value: { value: "k", type: "string" } },
  ];
  const input = { value: { k: "S-marked", j: "plain-1" }, type: ["map", "string"] };
  const outputs = { value: { o: "S-upstream" }, type: ["object", { o: "string" }] };
  const secrets = new SecretSet();
  addStateSecrets(
    {
      outputs: { a: { value: "S-output", sensitive: true }, b: { value: "plain-2" } },
      resources: [
        {
          type: "t",
          instances: [{ attributes: { input, password: "S-named" }, sensitive_attributes: [mark] }],
        },
        { type: "terraform_remote_state", instances: [{ attributes: { outputs } }] },
      ],
    },
    secrets,
  );
  const texts = ["S-marked", "S-upstream", "S-output", "S-named", "plain-1", "plain-2", "string"];
  expect(texts.filter((text) => secrets.holds(text))).toEqual(texts.slice(0, 4));
});
