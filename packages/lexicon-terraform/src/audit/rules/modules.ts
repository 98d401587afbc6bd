import type { AuditRule } from "@chant/core";
import type { TerraformModel } from "../../model.js";
import { missingInput, providerInChild, unknownInput } from "./modules-calls.js";
import { mocksAtApply, unitMissingInput, unitUnknownInput } from "./modules-terragrunt.js";
import { unusedDeclaration } from "./modules-unused.js";
import { undescribedVariable, untypedVariable } from "./modules-variables.js";

/** The rules about how modules are written and called. */
export const moduleRules: readonly AuditRule<TerraformModel>[] = [
  unknownInput,
  missingInput,
  unusedDeclaration,
  untypedVariable,
  undescribedVariable,
  providerInChild,
  mocksAtApply,
  unitUnknownInput,
  unitMissingInput,
];
