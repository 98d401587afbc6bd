import { ChantError, type Diagnostic, hasErrors, parentOf } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { configurationDirs, isSample } from "../root/discovery.js";

/** The folders of configuration that are neither roots nor examples or tests. Sorted. */
export function listModules(model: TerraformModel): string[] {
  const diagnostics: Diagnostic[] = [];
  const { dirs } = configurationDirs({ ...model, modules: { load: model.module } }, diagnostics);
  // A list with a hole in it would pass for the whole.
  if (hasErrors(diagnostics)) throw new ChantError(...diagnostics);
  const roots = new Set(model.roots().roots.map((root) => root.dir));
  const folders = new Set<string>();
  for (const dir of dirs.keys()) for (let at = dir; !folders.has(at); at = parentOf(at)) folders.add(at);
  return [...dirs.keys()].filter((dir) => !roots.has(dir) && !isSample(dir, folders));
}
