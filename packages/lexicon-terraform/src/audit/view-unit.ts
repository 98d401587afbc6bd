import type { TerraformModel } from "../model.js";
import type { Config } from "../terragrunt/config.js";
import { isComplete } from "../terragrunt/merged.js";
import { UnitReader } from "../terragrunt/read-unit.js";
import { auditView, type Target } from "./view.js";

/** The unit's files as they read in any environment, if all of them could be read. */
export function unitConfig(target: Target): Config | undefined {
  const { root } = target.once(auditView);
  if (!root?.terragrunt) return undefined;
  const reader = target.model.once(unitReader);
  const config = reader.configOf(reader.unit(root.terragrunt.file, root.env), root.env, true);
  return isComplete(config) ? config : undefined;
}

function unitReader({ host }: TerraformModel): UnitReader {
  return new UnitReader(host, {});
}
