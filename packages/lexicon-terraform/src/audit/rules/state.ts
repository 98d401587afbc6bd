import type { AuditRule } from "@chant/core";
import type { TerraformModel } from "../../model.js";
import { backendInChildModule, noRemoteBackend } from "./state-backend.js";
import { committedState } from "./state-committed.js";
import { missingStateOutput } from "./state-outputs.js";
import { sharedState } from "./state-shared.js";

/** The rules about where state is kept, and what is read from it. */
export const stateRules: readonly AuditRule<TerraformModel>[] = [
  noRemoteBackend,
  backendInChildModule,
  committedState,
  sharedState,
  missingStateOutput,
];
