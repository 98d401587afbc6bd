import type { Lexicon } from "@chant/core";
import type { TerraformConfig } from "./config.js";
import type { TerraformModel } from "./model.js";

/** The lexicon for Terraform and OpenTofu. */
const terraform: Lexicon<TerraformConfig, TerraformModel> = {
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
  doctor: async () => (await import("./engine/doctor.js")).doctorCapability,
};

export default terraform;
