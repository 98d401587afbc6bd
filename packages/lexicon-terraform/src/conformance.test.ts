import { delimiter, dirname } from "node:path";
import { conformanceChecks } from "@chant/core/testing";
import { engineEnv, program } from "@chant/tools";
import { describe, test } from "vitest";
import terraform from "./index.js";

const secret = "q7Zk2Vw9xT4mLp8RbN3c";
const env = await engineEnv(["null"]);
const terragrunt = await program("terragrunt");

/** A state with one resource that holds the secret and is no longer declared. */
const state = Buffer.from(
  JSON.stringify({
    version: 4,
    terraform_version: "1.6.0",
    serial: 1,
    lineage: "conformance",
    resources: [
      {
        mode: "managed",
        type: "terraform_data",
        name: "old",
        provider: 'provider["terraform.io/builtin/terraform"]',
        instances: [
          { schema_version: 0, attributes: { id: "old", input: { value: secret, type: "string" } } },
        ],
      },
    ],
  }),
);

const files = {
  "app/terraform.tfstate": state,
  "live/base/terraform.tfstate": state,
  "app/main.tf": `terraform {
  backend "local" {}
}

variable "token" {
  type      = string
  sensitive = true
}

variable "size" {
  type = number
}

data "terraform_remote_state" "base" {
  count   = 0
  backend = "local"
  config  = { path = "../live/base/terraform.tfstate" }
}

module "queue" {
  source   = "../modules/queue"
  for_each = toset(["mail", "jobs"])
  name     = "\${each.key}-\${local.region}"
  token    = var.token
}

resource "terraform_data" "page" {
  input = {
    body     = templatefile("\${path.module}/page.tftpl", { size = var.size })
    notes    = [for name in fileset(path.module, "notes/*.txt") : file("\${path.module}/\${name}")]
    password = "${secret}"
  }
}
`,
  "app/region.tf": { link: "../shared/region.hcl" },
  "app/terraform.tfvars": `size = 2\ntoken = "${secret}"\n`,
  "app/large.tfvars": "size = 8\n",
  "app/page.tftpl": "%{ if size > 1 }many: ${size}%{ endif } café\n",
  "app/notes/first.txt": "hello\n",
  "shared/region.hcl": 'locals {\n  region = "north"\n}\n',
  "modules/queue/main.tf": `variable "name" {}

variable "token" {
  default = null
}

module "label" {
  source = "../label"
  text   = var.name
}

resource "terraform_data" "main" {
  input            = module.label.text
  triggers_replace = var.token
}
`,
  "modules/spare/main.tf": `module "vpc" {
  source = "git::https://ci:${secret}@127.0.0.1:1/vpc.git?ref=v1.0.0"
}
`,
  "modules/label/main.tf.json": `{
  "variable": { "text": { "default": "none" } },
  "output": { "text": { "value": "\${upper(var.text)}" } }
}
`,
  "live/root.hcl": `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_terragrunt_dir()}/terraform.tfstate" }
}

inputs = {
  name = "base"
}
`,
  "live/base/terragrunt.hcl": `include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  source = "../../modules//queue"
}

inputs = {
  token = "${secret}"
}
`,
};

describe.skipIf(!env || !terragrunt)("conformance", () => {
  const sample = {
    entry: new URL("./index.js", import.meta.url),
    files,
    config: { roots: { app: { varFiles: ["large.tfvars"], dependsOn: ["live/base"] } } },
    secret,
    env: { ...env, PATH: [dirname(terragrunt ?? "."), env?.PATH].join(delimiter) },
    commands: {
      eval: { args: ['"x${var.token}"'], flags: { unit: "app" } },
      schema: { args: ["null_resource"] },
      "pin-rollout": {
        flags: { module: "git::https://127.0.0.1:1/vpc.git", from: "1.0.0", to: "2.0.0", offline: true },
      },
    },
  };
  for (const { name, run } of conformanceChecks({ lexicon: terraform, sample })) test(name, run, 180_000);
});
