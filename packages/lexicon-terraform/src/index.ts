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
  audit: async () => (await import("./audit/capability.js")).auditCapability,
  modules: async () => (await import("./docs/capability.js")).modulesCapability,
  ci: async () => (await import("./ci/capability.js")).ciCapability,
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
    pins: {
      summary: "Show who uses which version of each module",
      example: "chant terraform pins --outdated",
      flags: {
        outdated: { summary: "Look up the newer versions" },
        module: { summary: "Only this module", value: "SOURCE" },
        unit: { summary: "Only the units whose ids match", value: "GLOB", repeatable: true },
      },
      load: async () => (await import("./commands/pins.js")).pinsCommand,
    },
    "pin-rollout": {
      summary: "Move a module to a new version, one gated wave at a time",
      example: "chant terraform pin-rollout --module acme/vpc/aws --from 1.4.0 --to 1.5.0 --canary envs/dev",
      flags: {
        module: { summary: "The module, in any spelling of its source", value: "SOURCE", required: true },
        from: { summary: "The version to leave", value: "PIN", required: true },
        to: { summary: "The version to reach", value: "PIN", required: true },
        root: { summary: "Only these roots take part", value: "DIR", repeatable: true },
        canary: { summary: "A root of the first wave", value: "DIR", repeatable: true },
        "depends-on": { summary: "Root A comes after root B", value: "A=B", repeatable: true },
        "max-wave-size": { summary: "The most roots in a wave", value: "NUMBER" },
        plan: { summary: "A file that lists the waves, from the project's top", value: "FILE" },
        soak: { summary: "How long a wave stays applied before the next, such as 2h", value: "DURATION" },
        write: { summary: "Edit the next wave in the working tree" },
        "pull-request": { summary: "Open a pull request for the next wave" },
        base: { summary: "The branch to merge into (default: the remote's default)", value: "BRANCH" },
        remote: { summary: "The git remote (default: origin)", value: "NAME" },
        forge: {
          summary: "The kind of forge, where the remote does not tell",
          value: "KIND",
          choices: ["github", "gitlab", "gitea", "forgejo"],
        },
        "forge-url": { summary: "The address of the forge or its API", value: "URL" },
        "applied-check": { summary: "The name of a root's check (default: apply/{root})", value: "NAME" },
        retry: { summary: "Open the wave of this closed or reverted pull request again", value: "NUMBER" },
        offline: { summary: "Look nothing up, and judge waves by the pins alone" },
      },
      load: async () => (await import("./commands/pin-rollout.js")).pinRolloutCommand,
    },
  },
  doctor: async () => (await import("./engine/doctor.js")).doctorCapability,
};

/** The lexicon for Terraform and OpenTofu. Its config and its model are opaque. */
const terraform: Lexicon = descriptor;

export default terraform;
