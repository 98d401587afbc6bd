import { joinPath } from "@chant/core";
import { parseHcl } from "@chant/hcl";
import { decodeModule } from "../../module/decode.js";
import { isConfigurationFile } from "../../module/file-selection.js";
import type { Engine, Module } from "../../module/module.js";
import { LoadedFile } from "../../module/source-file.js";
import { DRAFT_GAP } from "../../terragrunt/generate.js";
import type { GeneratedFile } from "../../terragrunt/unit.js";
import type { FileView } from "../view.js";

/** All that may declare a name for a file. */
export interface Surroundings {
  /** Its own module, then what Terragrunt puts beside it in any unit. */
  readonly modules: readonly Module[];
  /** Otherwise a name that none of them declares may still be declared. */
  readonly complete: boolean;
}

/** Past this many units of one module, reading them all on each edit would be felt. */
const MAX_UNITS = 25;

export function surroundingsOf(view: FileView): Surroundings {
  const { module, engine } = view;
  const { model } = view.session;
  const modules = [module];
  let complete = module.files.length > 0;
  const roots = new Set(
    view.uses().flatMap(({ root, path }) => (root.terragrunt && path.length === 0 ? [root] : [])),
  );
  if (roots.size > MAX_UNITS) return { modules, complete: false };
  for (const { dir, terragrunt } of roots) {
    if (dir !== module.dir) modules.push(model.module(dir, engine));
    if (terragrunt?.source && terragrunt.moduleDir !== module.dir) complete = false;
    // An include that could not be read may generate anything.
    if (terragrunt?.backend && terragrunt.backend.type === undefined) complete = false;
    for (const file of terragrunt?.generated ?? []) {
      if (file.path !== undefined && !isConfigurationFile(file.path, engine)) continue;
      const generated = generatedModule(file, engine);
      if (generated) modules.push(generated);
      else complete = false;
    }
  }
  // A unit's own files are laid over a source that is elsewhere.
  const isUnit = ["terragrunt.hcl", "terragrunt.hcl.json"].some(
    (name) => model.host.readText(joinPath(module.dir, name)).ok,
  );
  if (isUnit && ![...roots].some(({ dir }) => dir === module.dir)) complete = false;
  return { modules, complete: complete && modules.every((each) => each.complete) };
}

function generatedModule(
  { path = "generated.tf", draft }: GeneratedFile,
  engine: Engine,
): Module | undefined {
  if (draft === undefined) return undefined;
  const parsed = { file: new LoadedFile(path, draft), syntax: parseHcl(draft), override: false };
  const module = decodeModule("", engine, [parsed], []);
  const names = [module.variables, module.locals, module.resources, module.calls].flatMap((each) => [
    ...each.keys(),
  ]);
  return names.some((name) => name.includes(DRAFT_GAP)) ? undefined : module;
}
