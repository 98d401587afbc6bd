import type { AuditCapability } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { awsRules } from "./rules/aws.js";
import { moduleRules } from "./rules/modules.js";
import { secretRules } from "./rules/secrets.js";
import { stateRules } from "./rules/state.js";
import { versionRules } from "./rules/versions.js";
import { viewDiagnostics } from "./view-diagnostics.js";
import { unusedFolders } from "./view-folders.js";
import { blocksOf, commentsOf, formatted } from "./view-layout.js";
import { maskOf } from "./view-mask.js";

/** Checks roots, Terragrunt units and unused modules, with no engine. */
export const auditCapability: AuditCapability<TerraformModel> = {
  rules: [...stateRules, ...versionRules, ...secretRules, ...moduleRules, ...awsRules],
  folders(model) {
    // Only a whole run asks for folders. Its rules, its state index and its masks each read every root.
    model.expectSweeps?.();
    return unusedFolders(model);
  },
  diagnostics: viewDiagnostics,
  comments: commentsOf,
  blocks: blocksOf,
  mask: maskOf,
  format: formatted,
};
