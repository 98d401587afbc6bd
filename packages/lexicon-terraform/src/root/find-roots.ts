import { posix } from "node:path";
import { type Diagnostic, joinPath, nearest, sortDiagnostics } from "@chant/core";
import { compareText } from "@chant/core/internal";
import type { RootConfig } from "../config.js";
import { UnitReader } from "../terragrunt/read-unit.js";
import type { TerragruntUnit } from "../terragrunt/unit.js";
import { discover } from "./discovery.js";
import { type EngineChoice, type EngineChooser, engineChooser } from "./engine-choice.js";
import { outlineOf } from "./outline.js";
import type { Project } from "./project.js";
import type { Root } from "./root.js";

const NO_SETTINGS: RootConfig = {
  varFiles: [],
  backendConfig: [],
  env: {},
  dependsOn: [],
  signalOnly: false,
};

/** The roots that the config names, and those found in other directories, sorted by id. */
export function findRoots(
  project: Project,
  choose: EngineChooser = engineChooser(project),
  outliner: typeof outlineOf = outlineOf,
): { roots: Root[]; diagnostics: Diagnostic[] } {
  const { host, config } = project;
  const reader = new UnitReader(host, project.context.env);
  const diagnostics: Diagnostic[] = [];
  const roots = new Map<string, Root>();
  const namedDirs = new Set<string>();
  for (const [id, settings] of Object.entries(config.roots)) {
    const dir = configuredDir(id, settings);
    const file = reader.files.unitFileIn(dir);
    const unit = file === undefined ? undefined : reader.unit(file, settings.env);
    const root = rootOf(id, dir, choose(dir, settings.binary, unit), settings, unit);
    for (const problem of unit?.outline.problems ?? []) diagnostics.push({ ...problem, severity: "warning" });
    // A root that cannot be read stays listed, so that every command has to account for it.
    roots.set(id, root);
    const problem = directoryProblem(project, root);
    const real = host.realPath(dir);
    if (problem) diagnostics.push(problem);
    else namedDirs.add(real.ok ? real.value : dir);
  }

  const found = discover(project, choose, [...namedDirs], reader, outliner);
  for (const [dir, choice] of found.roots) {
    if (namedDirs.has(dir)) continue;
    const taken = roots.get(dir);
    if (!taken) roots.set(dir, rootOf(dir, dir, choice, NO_SETTINGS, found.units.get(dir)));
    else {
      diagnostics.push({
        code: "root-id-conflict",
        severity: "error",
        message: `The config gives the id "${dir}" to ${taken.dir}, but the root in ${dir} has that id.`,
        hint: `Choose another id, or name the root in ${dir} too.`,
      });
    }
  }
  for (const root of roots.values()) {
    const caller = found.callers.get(root.dir);
    if (caller !== undefined) {
      diagnostics.push({
        code: "root-also-called",
        severity: "warning",
        message: `${root.dir} is a root, and ${caller} also calls it as a module.`,
        hint: "If it is only a module, remove its backend block or add it to terraform.exclude.",
        file: root.dir,
      });
    }
    for (const id of root.dependsOn) {
      if (id === root.id || !roots.has(id)) diagnostics.push(dependencyProblem(root, id, roots));
    }
  }
  return {
    roots: [...roots.values()].sort((a, b) => compareText(a.id, b.id)),
    diagnostics: sortDiagnostics([...found.diagnostics, ...diagnostics]),
  };
}

/** The folder of a root that the config names. */
export function configuredDir(id: string, settings: RootConfig): string {
  return posix.normalize((settings.dir ?? id).replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
}

/** A root with its settings from the config. */
export function rootOf(
  id: string,
  dir: string,
  choice: EngineChoice,
  settings: RootConfig = NO_SETTINGS,
  terragrunt?: TerragruntUnit,
): Root {
  return {
    id,
    dir,
    ...choice,
    workspace: settings.workspace,
    varFiles: settings.varFiles.map((file) => (posix.isAbsolute(file) ? file : joinPath(dir, file))),
    backendConfig: settings.backendConfig,
    env: settings.env,
    dependsOn: [...new Set(settings.dependsOn)].sort(compareText),
    signalOnly: settings.signalOnly,
    ...(terragrunt && { terragrunt }),
  };
}

function directoryProblem({ host }: Project, root: Root): Diagnostic | undefined {
  const kind = host.stat(root.dir);
  if (kind.ok && kind.value === "directory") return undefined;
  const siblings = host.list(posix.dirname(root.dir));
  const names = siblings.ok ? siblings.value.filter((each) => each.kind === "directory") : [];
  const meant = nearest(
    posix.basename(root.dir),
    names.map((each) => each.name),
  );
  return {
    code: "root-missing",
    severity: "error",
    message: `The directory of the root "${root.id}", ${root.dir}, ${kind.ok ? "is not a directory" : kind.message}.`,
    hint: meant
      ? `Did you mean ${joinPath(posix.dirname(root.dir), meant)}?`
      : `Set terraform.roots.${root.id}.dir to a directory, relative to the project.`,
  };
}

function dependencyProblem(root: Root, id: string, roots: ReadonlyMap<string, Root>): Diagnostic {
  if (id === root.id) {
    const message = `The root "${id}" depends on itself.`;
    return {
      code: "dependency-cycle",
      severity: "error",
      message,
      hint: "Remove it from its own dependsOn.",
    };
  }
  const others = [...roots.values()].filter((each) => each !== root);
  const meant =
    others.find((each) => each.dir === id)?.id ??
    nearest(
      id,
      others.map((each) => each.id),
    );
  return {
    code: "unknown-dependency",
    severity: "error",
    message: `The root "${root.id}" depends on "${id}", which is not a root.`,
    hint: meant ? `Did you mean "${meant}"?` : "dependsOn takes ids, which `chant list` shows.",
  };
}
