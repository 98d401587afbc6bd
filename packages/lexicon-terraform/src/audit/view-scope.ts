import { baseName, parentOf } from "@chant/core";
import { values } from "@chant/hcl";
import type { TerraformModel } from "../model.js";
import type { Declaration } from "../module/module.js";
import { parseValues } from "../module/parse-file.js";
import { engineChooser } from "../root/engine-choice.js";
import type { Root } from "../root/root.js";
import { bareRoot, openScope } from "../scope/open-scope.js";
import type { RootScope, ScopeGuard } from "../scope/scope.js";

/** Installed modules are left out, so that the answer is the same before and after `init`. */
const OPTIONS = { variables: "repository", unnamedWorkspace: "unknown", callModuleType: "local" } as const;
const VARIABLE_FILE = /\.tfvars(?:\.json)?$/;
const AUTOMATIC = /^terraform\.tfvars|\.auto\.tfvars/;

/** A root whose Terragrunt files read nothing from this machine's environment. */
export function repositoryRoot(root: Root): Root {
  const terragrunt = root.terragrunt?.inAnyEnvironment;
  return terragrunt ? { ...root, terragrunt } : root;
}

/** A root's values. A variable is unknown when a file that a pipeline may pass with `-var-file` sets it. */
export function rootScope(model: TerraformModel, root: Root): RootScope {
  const replaceable = (variable: Declaration): boolean => {
    // A config that names the files says which ones a run gets.
    if (root.varFiles.length > 0 || scope.tree.top.module.variables.get(variable.name) !== variable)
      return false;
    return (model.once(variableFiles).get(variable.name) ?? []).some(
      ({ path, owner }) =>
        (owner === undefined || owner === root.dir) &&
        !(parentOf(path) === root.dir && AUTOMATIC.test(baseName(path))) &&
        !root.terragrunt?.varFiles.includes(path),
    );
  };
  const guard: ScopeGuard = {
    expression: (written) => written,
    findFunction: (_, builtIn) => builtIn,
    variable: (variable, value) =>
      replaceable(variable) ? values.unknown(`a variable file may set var.${variable.name}`) : value,
  };
  const scope: RootScope = model.scope(root, { ...OPTIONS, guard });
  return scope;
}

/** The values of a module that no root calls. Its variables are unknown. */
export function folderScope(model: TerraformModel, dir: string): RootScope {
  const root = bareRoot(dir, model.once(chooser)(dir).engine);
  return openScope({ project: model, root, options: OPTIONS, uncalled: true }, () =>
    model.tree(root, OPTIONS),
  );
}

function chooser(model: TerraformModel): ReturnType<typeof engineChooser> {
  return engineChooser({ ...model, modules: { load: model.module } });
}

/** A variable file, with the folder of the nearest root above it. With no owner, any root may be given it. */
interface VariableFile {
  readonly path: string;
  readonly owner: string | undefined;
}

/** The project's variable files, by each name that they set. Use it as `model.once(variableFiles)`. */
export function variableFiles(model: TerraformModel): ReadonlyMap<string, readonly VariableFile[]> {
  const roots = new Set(model.roots().roots.map(({ dir }) => dir));
  const byName = new Map<string, VariableFile[]>();
  for (const path of model.host.search().paths) {
    const text = VARIABLE_FILE.test(path) ? model.host.readText(path) : undefined;
    if (!text?.ok) continue;
    let dir = parentOf(path);
    while (dir !== "." && !roots.has(dir)) dir = parentOf(dir);
    const file = { path, owner: dir === "." ? undefined : dir };
    const { body } = parseValues(path, text.value);
    for (const { name } of body.attributes) {
      const files = byName.get(name) ?? [];
      byName.set(name, files);
      files.push(file);
    }
  }
  return byName;
}
