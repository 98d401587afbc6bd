import { parentOf } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { configurationDirs, isSample } from "../root/discovery.js";
import { nodesOf } from "./view.js";
import { repositoryRoot, rootScope } from "./view-scope.js";

/** The folders of configuration that no root uses, but for examples and tests. Sorted. */
export function unusedFolders(model: TerraformModel): string[] {
  // Finding the roots reports a folder that cannot be searched.
  const { dirs } = configurationDirs({ ...model, modules: { load: model.module } }, []);
  const { roots } = model.roots();
  const folders = new Set<string>();
  for (const dir of dirs.keys()) for (let at = dir; !folders.has(at); at = parentOf(at)) folders.add(at);
  const left = new Set([...dirs.keys()].filter((dir) => !isSample(dir, folders)));
  for (const { dir } of roots) left.delete(dir);
  for (const root of roots) {
    if (left.size === 0) break;
    for (const { module } of nodesOf(rootScope(model, repositoryRoot(root)).tree.top))
      left.delete(module.dir);
  }
  return [...left];
}
