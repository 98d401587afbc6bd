import { posix } from "node:path";
import { baseName } from "@chant/core";
import type { TerraformModel } from "../../model.js";
import { isConfigurationFile } from "../../module/file-selection.js";

/** Files of tools that keep the state of what is below them, or write its backend at run time. */
const MARKER =
  /(?:^|\/)(?:\.spacelift\/config\.ya?ml|env0\.ya?ml|atmos\.ya?ml|config\/terraform\/backend\.(?:tf|rb)|[^/]+\.tf(?:stack|component|deploy)\.hcl)$/;
const SERVICE =
  /\b(?:tfe_workspace|spacelift_stack|env0_template|scalr_workspace|harness_platform_workspace)\b|\/tfe\b/;
const FOLDER = /\b(?:working_directory|project_root|repository_path|path)"?\s*[=:]\s*"([^"$\n]*)(\$?)/g;

/** Tells the folders whose backend a hosted service or a wrapper supplies, as far as the repository shows. */
export function hostedFolders({ host }: TerraformModel): (dir: string) => boolean {
  const trees: string[] = [];
  const exact = new Set<string>();
  const prefixes: string[] = [];
  for (const path of host.search().paths) {
    const marker = MARKER.exec(path);
    if (marker) trees.push(path.slice(0, marker.index) || ".");
    if (!isConfigurationFile(baseName(path))) continue;
    const text = host.readText(path);
    if (!text.ok || !SERVICE.test(text.value)) continue;
    for (const [, folder = "", computed] of text.value.matchAll(FOLDER)) {
      const relative = folder.replace(/^\.?\/+/, "");
      if (!computed) exact.add(posix.normalize(relative).replace(/\/$/, ""));
      else if (relative !== "") prefixes.push(relative);
    }
  }
  return (dir) =>
    exact.has(dir) || prefixes.some((each) => dir.startsWith(each)) || trees.some((top) => within(dir, top));
}

function within(dir: string, top: string): boolean {
  return top === "." || `${dir}/`.startsWith(`${top}/`);
}
