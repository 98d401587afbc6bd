import { basename } from "node:path";
import { ChantError, type Diagnostic, globMatcher, isInside } from "@chant/core";
import { type PlaceError, type PlaceOptions, placeModule, placeModules } from "../address/place.js";
import { NAME, NAME_RULE } from "../address/source.js";
import { addressText, type ModuleAddress } from "../catalog/documents.js";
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

const TOP_ALONE = '"chant registry publish . --name NAME --bump auto"';

/** Finds the folders and their addresses. Throws if one has none, or shares it. */
export async function selectModules(
  project: ProjectModules,
  selection: Selection,
): Promise<{ placed: Placed[]; diagnostics: Diagnostic[] }> {
  const { config } = project;
  const { dir, changed, namespace, name, system } = selection;
  const options: PlaceOptions = {
    ...(namespace === undefined ? config : { namespace }),
    system: system ?? config.system,
  };
  if (!changed && (name !== undefined || dir === ".")) {
    return { placed: [placeAs(dir, name ?? basename(project.root), options)], diagnostics: [] };
  }
  // Flags say where this folder goes, and nothing of where others do.
  const alone = !changed && (namespace ?? system) !== undefined;
  const modules = alone ? [] : await project.list();
  const found = alone ? [] : configuredModules(project, modules, changed ?? false);
  const dirs = found.filter((each) => each !== ".");
  const wanted = (each: { readonly dir: string }): boolean =>
    changed ? isInside(dir, each.dir) : each.dir === dir;
  const { placed, errors } = placeModules(changed ? dirs : [...dirs, dir], options);
  if (errors.some(wanted)) throw new ChantError(...errors.filter(wanted).map(problemOf));
  const chosen = placed.filter(wanted).map((each) => ({ dir: each.dir, address: addressOf(each) }));
  // The top's name is that of the checkout, which can differ from clone to clone, so it must be asked for.
  const named = globMatcher(config.modules?.filter((glob) => !glob.includes("**")) ?? [])(".");
  if (dir === "." && named) chosen.push(placeTop(project.root, options, chosen));
  const skipped =
    dir === "." && !named && (config.modules ? found : [...modules, ...project.unitDirs()]).includes(".");
  const howToInclude = `add "." to registry.modules, or run ${TOP_ALONE}`;
  if (chosen.length === 0) {
    throw new ChantError({
      code: "no-modules",
      message: `No module to publish was found ${dir !== "." ? `in ${dir}` : skipped ? "below the top of the project" : "in the project"}.`,
      hint: skipped
        ? `To publish the top folder itself, ${howToInclude}.`
        : "List the folders in registry.modules, or publish one by its folder, without --changed.",
    });
  }
  const warning: Diagnostic = {
    code: "top-module-skipped",
    severity: "warning",
    message: "The top folder of the project was skipped, since registry.modules does not name it.",
    hint: `To publish it, ${howToInclude}. To leave it out, list only the other folders there.`,
  };
  return { placed: chosen, diagnostics: skipped ? [warning] : [] };
}

function placeTop(root: string, options: PlaceOptions, others: readonly Placed[]): Placed {
  const name = basename(root);
  const hint = `Take "." out of registry.modules, and run ${TOP_ALONE}.`;
  if (!NAME.test(name)) {
    const message = `The top folder's name, ${JSON.stringify(name)}, is not a valid module name.`;
    throw new ChantError({ code: "invalid-name", message, hint });
  }
  const top = placeAs(".", name, options);
  const address = addressText(top.address);
  const other = others.find((each) => addressText(each.address).toLowerCase() === address.toLowerCase());
  if (!other) return top;
  const message = `The top folder would be ${address}, the address of ${other.dir}.`;
  throw new ChantError({ code: "address-collision", message, hint });
}

function configuredModules(
  project: ProjectModules,
  all: readonly string[],
  strict: boolean,
): readonly string[] {
  // By custom, a name such as _shared marks a module that only its siblings call.
  const modules = all.filter((dir) => !basename(dir).startsWith("_"));
  const globs = project.config.modules;
  if (!globs) return modules;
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
