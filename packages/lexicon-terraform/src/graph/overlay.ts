import type { TerraformModel } from "../model.js";
import { isConfigurationFile } from "../module/file-selection.js";
import type { Root } from "../root/root.js";

/**
 * A Terragrunt unit as if it had no source, if it lays configuration of its own over one. What those files
 * take from the source's is unknown.
 */
export function overlayOf({ host }: TerraformModel, root: Root): Root | undefined {
  const unit = root.terragrunt;
  if (!unit || unit.moduleDir === root.dir) return undefined;
  const listing = host.list(root.dir);
  if (!listing.ok || !listing.value.some(({ name }) => isConfigurationFile(name))) return undefined;
  return { ...root, terragrunt: { ...unit, moduleDir: root.dir } };
}
