import type { Lexicon } from "@chant/core";
import type { TerraformConfig } from "./config.js";
import type { TerraformModel } from "./model.js";

const descriptor: Lexicon<TerraformConfig, TerraformModel> = {
  apiVersion: 1,
  name: "terraform",
  files: [
    "**/*.{tf,tofu,tfvars,hcl}",
    "**/*.{tf,tofu,tfvars}.json",
    "**/terragrunt.hcl.json",
    "**/.terraform.lock.hcl",
  ],
  model: async () => (await import("./model-capability.js")).modelCapability,
  changes: async () => (await import("./changes/capability.js")).changesCapability,
  drift: async () => (await import("./drift/capability.js")).driftCapability,
  plans: async () => (await import("./approve/capability.js")).plansCapability,
  editor: async () => (await import("./editor/capability.js")).editorCapability,
  modules: async () => (await import("./docs/capability.js")).modulesCapability,
  commands: {
    eval: {
      summary: "Evaluate an expression, with no engine and no state",
      example: "chant terraform eval 'local.tags' --unit envs/prod",
      args: [{ name: "expression", summary: "An expression in Terraform's language" }],
      flags: {
        unit: { summary: "The root whose names are in scope", value: "ID" },
        module: { summary: "A module instance of that root, such as module.app[0]", value: "ADDRESS" },
        var: { summary: "Set a variable of the root", value: "NAME=VALUE", repeatable: true },
        "var-file": {
          summary: "Read variables from a file, relative to the root",
          value: "FILE",
          repeatable: true,
        },
      },
      load: async () => (await import("./commands/eval.js")).evalCommand,
    },
    schema: {
      summary: "Show the arguments and attributes of a resource or data type",
      example: "chant terraform schema aws_subnet --unit envs/prod",
      args: [{ name: "type", summary: "A type, such as aws_subnet" }],
      flags: {
        data: { summary: "Show the data source of that name" },
        unit: { summary: "The root whose provider version to use", value: "ID" },
      },
      load: async () => (await import("./commands/schema.js")).schemaCommand,
    },
  },
  doctor: async () => (await import("./engine/doctor.js")).doctorCapability,
};

/** The lexicon for Terraform and OpenTofu. Its config and its model are opaque. */
const terraform: Lexicon = descriptor;

export default terraform;
