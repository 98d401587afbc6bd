import { ENGINES } from "../module/engines.js";
import type { Engine } from "../module/module.js";
import type { Root, RootTree } from "../root/root.js";
import { Evaluation, type Origin } from "./evaluation.js";
import { ModuleInstance } from "./module-instance.js";
import type { RootScope } from "./scope.js";

/** Reads nothing, and does not call `load`, until the scope is used. */
export function openScope(origin: Origin, load: () => RootTree): RootScope {
  const run = new Evaluation(origin);
  let tree: RootTree | undefined;
  let top: ModuleInstance | undefined;
  return {
    get tree() {
      tree ??= load();
      return tree;
    },
    get top() {
      tree ??= load();
      top ??= new ModuleInstance(run, tree.top);
      return top;
    },
    diagnostics: () => run.diagnostics(),
    assumedWorkspace: () => run.assumedWorkspace,
  };
}

/** A folder as a root with no settings. */
export function bareRoot(dir: string, engine: Engine): Root {
  return {
    id: dir,
    dir,
    engine,
    binary: ENGINES[engine].binary,
    workspace: undefined,
    varFiles: [],
    backendConfig: [],
    env: {},
    dependsOn: [],
    signalOnly: false,
  };
}
