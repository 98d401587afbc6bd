import { joinPath, type SuggestedSetting } from "@chant/core";
import type { TerraformModel } from "../model.js";
import type { Root } from "../root/root.js";
import { suggestEngine } from "./engine.js";
import { type Environment, environmentsOf } from "./environments.js";

/** Names of files that add to each environment, and are none themselves. */
const SHARED = /^(?:common|shared|base|globals?|defaults|secrets?)$/;

/** Suggests the engine, and a named root for each environment of a directory. It copies only file names. */
export function suggestConfig(model: TerraformModel): SuggestedSetting[] {
  const { roots } = model.roots();
  const dirs = new Set(roots.map(({ dir }) => dir));
  const ids = new Set(roots.map(({ id }) => id));
  const tracked = new Set(model.host.search().paths);
  const settings = [suggestEngine(model)];
  // Terragrunt passes a unit its own variables and backend.
  for (const root of roots.filter(({ terragrunt }) => !terragrunt)) {
    const found = environmentsOf(model.host, root.dir, (dir) => dirs.has(dir));
    if (found.length === 0) continue;
    const doubt = doubtAbout(model, root, found, tracked);
    const own = found.filter(({ name, workspace }) => workspace || !SHARED.test(name));
    const shared = own.length > 0 ? found.filter((each) => !own.includes(each)) : [];
    const environments = own.length > 0 ? own : found;
    // Named roots replace the one that was found, so the default workspace needs a name too.
    if (hasDefaultState(model, root) && found.some(({ workspace }) => workspace)) {
      if (!found.some(({ name }) => name === "default")) {
        environments.push({ name: "default", varFiles: [], backendConfig: [], workspace: true });
      }
    }
    for (const [at, environment] of environments.entries()) {
      const wanted = root.dir === "." ? environment.name : `${root.dir}-${environment.name}`;
      let id = wanted;
      for (let n = 2; ids.has(id); n++) id = `${wanted}-${n}`;
      ids.add(id);
      const varFiles = [...shared, environment].flatMap((each) => each.varFiles);
      const backendConfig = [...shared, environment].flatMap((each) => each.backendConfig);
      const comment = doubt
        ? `A guess: ${doubt}.\nWith the wrong variables for a state, drift reports changes that are not there.`
        : "One root for each state of this directory.";
      settings.push({
        path: ["roots", id],
        value: {
          dir: root.dir,
          ...(environment.workspace && { workspace: environment.name }),
          ...(varFiles.length > 0 && { varFiles }),
          ...(backendConfig.length > 0 && { backendConfig }),
        },
        guess: doubt !== undefined,
        ...(at === 0 && { comment }),
      });
    }
  }
  return settings;
}

function hasDefaultState({ host }: TerraformModel, { dir }: Root): boolean {
  return host.stat(joinPath(dir, "terraform.tfstate")).ok;
}

/** Why the names may not pair each state with its variables. One doubt covers the whole directory. */
function doubtAbout(
  model: TerraformModel,
  root: Root,
  found: readonly Environment[],
  tracked: ReadonlySet<string>,
): string | undefined {
  const { backend, variables, complete } = model.module(root.dir, root.engine);
  const workspaces = found.some(({ workspace }) => workspace);
  const backends = found.flatMap(({ backendConfig }) => backendConfig);
  const varFiles = found.flatMap((each) => each.varFiles);
  const needsVariables = varFiles.length > 0 || variables.size > 0;
  if (!complete) return "this directory has a file that does not parse";
  if (found.some(({ name, workspace }) => !workspace && SHARED.test(name))) {
    return "some files look shared, and their order is not known";
  }
  if (found.some(({ workspace, backendConfig }) => !workspace && backendConfig.length === 0)) {
    return "nothing says which state goes with each variable file. Add workspace or backendConfig if they differ";
  }
  if (workspaces && backends.length > 0) return "there are both workspaces and backend files";
  if (workspaces && backend && backend.name !== "local")
    return "the local workspaces may be older than the backend";
  if (backends.length > 0 && (!backend || backend.name === "cloud")) return "the code has no backend block";
  if (found.some((each) => each.varFiles.length > 1 || each.backendConfig.length > 1)) {
    return "several files share a name, and their order is not known";
  }
  const unpaired =
    found.some((each) => each.varFiles.length === 0) || (workspaces && hasDefaultState(model, root));
  if (needsVariables && unpaired) return "a state has no variable file of its name";
  if (backends.some((file) => file.includes("="))) return "a backend file with = in its name must be renamed";
  if (![...varFiles, ...backends].every((file) => tracked.has(joinPath(root.dir, file)))) {
    return "git ignores some of these files, so other checkouts lack them";
  }
  return undefined;
}
