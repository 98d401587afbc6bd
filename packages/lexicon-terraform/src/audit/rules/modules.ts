import type { AuditRule } from "@chant/core";
import type { TerraformModel } from "../../model.js";

/** The rules about how modules are written and called. */
export const moduleRules: readonly AuditRule<TerraformModel>[] = [];
