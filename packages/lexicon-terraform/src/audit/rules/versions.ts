import type { AuditRule } from "@chant/core";
import type { TerraformModel } from "../../model.js";
import { noEngineConstraint, noLockFile, noProviderConstraint } from "./versions-required.js";
import {
  movableGitRef,
  unboundedConstraint,
  unpinnedOciSource,
  unpinnedTerragruntSource,
  unversionedModule,
} from "./versions-sources.js";

/** The rules about which engine, providers and modules a run gets. */
export const versionRules: readonly AuditRule<TerraformModel>[] = [
  noEngineConstraint,
  noProviderConstraint,
  noLockFile,
  unversionedModule,
  movableGitRef,
  unboundedConstraint,
  unpinnedOciSource,
  unpinnedTerragruntSource,
];
