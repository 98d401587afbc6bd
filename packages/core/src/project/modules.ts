import { compareText, type Diagnostic, hasErrors } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { packageContextOf } from "../files/package-context.js";
import { hookFailure } from "../lexicon/failure.js";
import type { ModuleDescription, ModulesCapability, PackageContents } from "../lexicon/modules.js";
import type { Project } from "./project.js";

/** A module's description, with warnings only. */
export interface DescribedModule {
  readonly description: ModuleDescription;
  readonly diagnostics: readonly Diagnostic[];
}

/** Calls one lexicon's hook, and names the lexicon in what that throws. */
type Ask = <T>(hook: string, call: (capability: ModulesCapability<unknown>, model: unknown) => T) => T;

/** The folders that any lexicon takes for modules, sorted. */
export async function listModules(project: Project): Promise<string[]> {
  const dirs = (await lexiconsOf(project)).flatMap((ask) => ask("list", (each, model) => each.list(model)));
  return [...new Set(dirs)].sort(compareText);
}

/** Describes a project-relative folder. One that is no module, or has errors, throws a `ChantError`. */
export async function describeModule(project: Project, dir: string): Promise<DescribedModule> {
  const { description, diagnostics } = await findModule(project, dir);
  return { description, diagnostics };
}

/** The files of a module's package. It throws as `describeModule` does; its own errors are diagnostics. */
export async function packageContents(project: Project, dir: string): Promise<PackageContents> {
  const { ask } = await findModule(project, dir);
  return ask("contents", (each, model) => each.contents(model, dir, packageContextOf(project.host)));
}

async function findModule(project: Project, dir: string): Promise<DescribedModule & { ask: Ask }> {
  const real = project.host.realPath(dir);
  if ([dir, real.ok ? real.value : dir].some((path) => /^(?:\.\.(?:\/|$)|\/)/.test(path))) {
    throw new ChantError({
      code: "outside-project",
      message: `${dir} is outside the project at ${project.host.root}.`,
      hint: "Run the command in the module's own project, or name that with -C.",
    });
  }
  const kind = project.host.stat(dir);
  if (!kind.ok || kind.value !== "directory") {
    throw new ChantError({
      code: "no-such-folder",
      message: `${dir} is not a folder.`,
      hint: "Name the folder of a module.",
    });
  }
  for (const ask of await lexiconsOf(project)) {
    const { description, diagnostics } = ask("describe", (each, model) =>
      each.describe(model, dir, packageContextOf(project.host)),
    );
    if (hasErrors(diagnostics)) throw new ChantError(...diagnostics);
    if (description) return { description, diagnostics, ask };
  }
  throw new ChantError({
    code: "not-a-module",
    message: `${dir} holds no module that a lexicon of this project reads.`,
    hint: "Name the folder that holds the module's own files.",
  });
}

async function lexiconsOf(project: Project): Promise<Ask[]> {
  // The lexicon that did not load may be the one that knows the module.
  if (hasErrors(project.diagnostics)) throw new ChantError(...project.diagnostics);
  const found: Ask[] = [];
  for (const { lexicon, model } of project.lexicons) {
    const capability = await lexicon.modules?.();
    if (!capability) continue;
    found.push((hook, call) => {
      try {
        return call(capability, model);
      } catch (error) {
        throw new ChantError(hookFailure(lexicon.name, hook, error));
      }
    });
  }
  return found;
}
