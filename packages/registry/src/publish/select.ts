import { basename } from "node:path";
import { ChantError, globMatcher, isInside } from "@chant/core";
import { type PlaceError, type PlaceOptions, placeModule, placeModules } from "../address/place.js";
import { NAME, NAME_RULE } from "../address/source.js";
import type { ModuleAddress } from "../catalog/documents.js";
import type { ProjectModules } from "./modules.js";

/** Which modules to publish. The parts of the address beat the config. */
export interface Selection {
  /** The module's folder, or with `changed` the folder to look in. */
  readonly dir: string;
  readonly changed?: boolean | undefined;
  readonly namespace?: string | undefined;
  readonly name?: string | undefined;
  readonly system?: string | undefined;
}

/** A folder with its address. */
export interface Placed {
  readonly dir: string;
  readonly address: ModuleAddress;
}

/** Finds the folders and their addresses. Throws if one has none, or shares it. */
export async function selectModules(project: ProjectModules, selection: Selection): Promise<Placed[]> {
  const { config } = project;
  const { dir, changed, namespace, name, system } = selection;
  const options: PlaceOptions = {
    ...(namespace === undefined ? config : { namespace }),
    system: system ?? config.system,
  };
  if (!changed && (name !== undefined || dir === ".")) {
    return [placeAs(dir, name ?? basename(project.root), options)];
  }
  // Flags say where this folder goes, and nothing of where others do.
  const alone = !changed && (namespace ?? system) !== undefined;
  const dirs = alone ? [] : await configuredModules(project, changed ?? false);
  const wanted = (each: { readonly dir: string }): boolean =>
    changed ? isInside(dir, each.dir) : each.dir === dir;
  const { placed, errors } = placeModules(changed ? dirs : [...dirs, dir], options);
  if (errors.some(wanted)) throw new ChantError(...errors.filter(wanted).map(problemOf));
  if (!placed.some(wanted)) {
    throw new ChantError({
      code: "no-modules",
      message: `No module to publish was found in ${dir === "." ? "the project" : dir}.`,
      hint: "List the folders in registry.modules, or publish one by its folder, without --changed.",
    });
  }
  return placed.filter(wanted).map((each) => ({ dir: each.dir, address: addressOf(each) }));
}

async function configuredModules(project: ProjectModules, strict: boolean): Promise<readonly string[]> {
  // By custom, a name such as _shared marks a module that only its siblings call.
  const modules = (await project.list()).filter((dir) => !basename(dir).startsWith("_"));
  const globs = project.config.modules;
  if (!globs) return modules.filter((dir) => dir !== ".");
  const units = project.unitDirs();
  return globs.flatMap((glob) => {
    // A module that nothing calls can look like a unit. A glob that gives its depth means it all the same.
    const found = [...modules, ...(glob.includes("**") ? [] : units)].filter(globMatcher([glob]));
    if (found.length > 0 || !strict) return found;
    throw new ChantError({
      code: "no-modules",
      message: `"${glob}" in registry.modules matches no module.`,
      hint: "Write a glob of folders from the top of the project, such as modules/*.",
    });
  });
}

function placeAs(dir: string, name: string, options: PlaceOptions): Placed {
  if (!NAME.test(name)) {
    throw new ChantError({
      code: "invalid-name",
      message: `${JSON.stringify(name)} is not a valid module name.`,
      hint: `Give --name with ${NAME_RULE}.`,
    });
  }
  const placed = placeModule(`${dir}/${name}`, options);
  if (!placed.ok) throw new ChantError(problemOf(placed.error));
  return { dir, address: addressOf(placed.value) };
}

function addressOf({ namespace, name, system }: ModuleAddress): ModuleAddress {
  return { namespace, name, system };
}

function problemOf({ code, message, hint }: PlaceError): { code: string; message: string; hint: string } {
  if (code === "missing-namespace") return { code, message, hint: `${hint} Or add --namespace.` };
  if (code === "invalid-name") return { code, message, hint: `${hint} Or publish it alone, with --name.` };
  if (code === "address-collision")
    return { code, message, hint: `${hint} Or leave one out of registry.modules.` };
  return { code, message, hint };
}
