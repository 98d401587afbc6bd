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
      summary: "evaluate an expression, with no engine and no state",
      example: "chant terraform eval 'local.tags' --unit envs/prod",
      args: [{ name: "expression", summary: "an expression in Terraform's language" }],
      flags: {
        unit: { summary: "the unit whose names are in scope", value: "id" },
        module: { summary: "a module instance of that unit, such as module.app[0]", value: "address" },
        var: { summary: "set a variable of the unit", value: "name=value", repeatable: true },
        "var-file": {
          summary: "read variables from a file, from the unit's folder",
          value: "file",
          repeatable: true,
        },
      },
      load: async () => (await import("./commands/eval.js")).evalCommand,
    },
    schema: {
      summary: "show a type's arguments and attributes",
      example: "chant terraform schema aws_subnet --unit envs/prod",
      args: [{ name: "type", summary: "a type, such as aws_subnet" }],
      flags: {
        data: { summary: "show the data source of that name" },
        unit: { summary: "the unit whose provider version to use", value: "id" },
      },
      load: async () => (await import("./commands/schema.js")).schemaCommand,
    },
    pins: {
      summary: "show who uses which version of each module",
      example: "chant terraform pins --outdated",
      flags: {
        outdated: { summary: "look up the newer versions" },
        module: { summary: "only this module", value: "source" },
        unit: { summary: "only the units whose id matches", value: "glob", repeatable: true },
      },
      load: async () => (await import("./commands/pins.js")).pinsCommand,
    },
    "pin-rollout": {
      summary: "move a module to a new version, one gated wave at a time",
      example: "chant terraform pin-rollout --module acme/vpc/aws --from 1.4.0 --to 1.5.0 --canary envs/dev",
      flags: {
        module: { summary: "the module, in any spelling of its source", value: "source", required: true },
        from: { summary: "the version to leave", value: "pin", required: true },
        to: { summary: "the version to reach", value: "pin", required: true },
        root: { summary: "only these roots take part", value: "dir", repeatable: true },
        canary: { summary: "a root of the first wave", value: "dir", repeatable: true },
        "depends-on": { summary: "root a comes after root b", value: "a=b", repeatable: true },
        "max-wave-size": { summary: "the most roots in a wave", value: "n" },
        plan: { summary: "a file that lists the waves, from the project's top", value: "file" },
        soak: { summary: "how long a wave stays applied before the next, such as 2h", value: "duration" },
        write: { summary: "edit the next wave in the working tree" },
        "pull-request": { summary: "open a pull request for the next wave" },
        base: { summary: "the branch to merge into (default: the remote's default)", value: "branch" },
        remote: { summary: "the remote that names the forge (default: origin)", value: "name" },
        forge: {
          summary: "what the remote's host runs",
          value: "kind",
          choices: ["github", "gitlab", "gitea", "forgejo"],
        },
        "forge-url": {
          summary: "the address of the forge or its API (default: from the remote)",
          value: "url",
        },
        "applied-check": { summary: "the name of a unit's check (default: apply/{root})", value: "name" },
        retry: { summary: "open the wave of this closed or reverted pull request again", value: "number" },
        offline: { summary: "look nothing up, and judge waves by the pins alone" },
      },
      load: async () => (await import("./commands/pin-rollout.js")).pinRolloutCommand,
    },
  },
  doctor: async () => (await import("./engine/doctor.js")).doctorCapability,
};

/** The lexicon for Terraform and OpenTofu. Its config and its model are opaque. */
const terraform: Lexicon = descriptor;

export default terraform;
