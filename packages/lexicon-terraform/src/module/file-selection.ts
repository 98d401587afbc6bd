import { ENGINES } from "./engines.js";
import type { Engine } from "./module.js";

export const LOCK_FILE = ".terraform.lock.hcl";

/** A file that an engine loads. */
interface SelectedFile {
  readonly name: string;
  readonly override: boolean;
}

/** Whether an engine would load a file of this name, were it alone. OpenTofu loads all that Terraform does. */
export function isConfigurationFile(name: string, engine: Engine = "opentofu"): boolean {
  // Editors' `x.tf~` and `#x.tf#` already fail the test of the extension.
  return !name.startsWith(".") && ENGINES[engine].extensions.some((each) => name.endsWith(each.extension));
}

/** The files that an engine loads from a directory's sorted names, override files last. */
export function selectFiles(names: readonly string[], engine: Engine): SelectedFile[] {
  const present = new Set(names);
  const selected: SelectedFile[] = [];
  for (const name of names) {
    const rule = ENGINES[engine].extensions.find((each) => name.endsWith(each.extension));
    if (!rule || name.startsWith(".")) continue;
    const stem = name.slice(0, -rule.extension.length);
    if (rule.hiddenBy && present.has(stem + rule.hiddenBy)) continue;
    selected.push({ name, override: stem === "override" || stem.endsWith("_override") });
  }
  return selected.sort((a, b) => Number(a.override) - Number(b.override));
}

/** Whether an engine reads a file of this name in a root for variables, without being told to. */
export function isAutomaticVariables(name: string): boolean {
  return /^(?:terraform|.*\.auto)\.tfvars(?:\.json)?$/s.test(name);
}
