import { baseName, type Diagnostic, globMatcher, parentOf } from "@chant/core";
import { compareText } from "@chant/core/internal";
import { isConfigurationFile } from "../module/file-selection.js";
import { findUnits, isTerragruntFile } from "../terragrunt/find-units.js";
import type { UnitReader } from "../terragrunt/read-unit.js";
import type { TerragruntUnit } from "../terragrunt/unit.js";
import type { EngineChoice, EngineChooser } from "./engine-choice.js";
import type { Outline, outlineOf } from "./outline.js";
import type { Project } from "./project.js";

/** What a search of the project's directories shows. */
interface Discovery {
  /** The directories that are roots, each with its engine. */
  readonly roots: ReadonlyMap<string, EngineChoice>;
  /** Those of the roots that are Terragrunt units. */
  readonly units: ReadonlyMap<string, TerragruntUnit>;
  /** For each directory that is called as a module, one that calls it. */
  readonly callers: ReadonlyMap<string, string>;
  readonly diagnostics: readonly Diagnostic[];
}

const SAMPLE_FOLDERS: ReadonlySet<string> = new Set(["examples", "test", "tests", "fixtures"]);
/** A `test` folder beside one of these is an environment too. */
export const ENVIRONMENTS = ["dev", "development", "stage", "staging", "prod", "production"];

/** Finds the roots that need no config. Directories in `named` are roots anyway, so their calls count. */
export function discover(
  project: Project,
  choose: EngineChooser,
  named: readonly string[],
  reader: UnitReader,
  outliner: typeof outlineOf,
): Discovery {
  const diagnostics: Diagnostic[] = [];
  const { dirs, terragruntFiles } = configurationDirs(project, diagnostics);
  const {
    units,
    sources,
    diagnostics: unitProblems,
  } = findUnits(reader, terragruntFiles, (dir) => dirs.has(dir));
  for (const problem of unitProblems) diagnostics.push(problem);
  const folders = reach([...dirs.keys()], (dir) => [parentOf(dir)], new Set());
  const choices = new Map<string, EngineChoice>();
  const outlines = new Map<string, Outline>();
  const outline = (dir: string): Outline => {
    let found = outlines.get(dir);
    if (!found) {
      const choice = choose(dir);
      found = outliner(project, dir, choice.engine, dirs.get(dir) ?? true);
      choices.set(dir, choice);
      outlines.set(dir, found);
    }
    return found;
  };

  const callers = new Map<string, string>();
  const counted = new Set([
    ...[...dirs.keys()].filter((dir) => !isSample(dir, folders) || units.has(dir)),
    ...named,
    ...[...sources].filter((dir) => !dir.startsWith("..")),
  ]);
  // The set grows as it is walked: a module in an ignored folder may call one that was found.
  for (const dir of counted) {
    const { calls, problems } = outline(dir);
    for (const problem of problems) diagnostics.push({ ...problem, severity: "warning" });
    for (const target of calls) {
      if (!callers.has(target)) callers.set(target, dir);
      if (!isSample(target, folders) && !target.startsWith("..")) counted.add(target);
    }
  }

  const eligible = (dir: string): boolean => !isSample(dir, folders) && !dir.split("/").includes("modules");
  const roots = new Set(
    [...dirs.keys()].filter(
      (dir) => !sources.has(dir) && (outline(dir).hasBackend || (eligible(dir) && !callers.has(dir))),
    ),
  );

  // Directories that only call each other would all pass for modules, and their cycle go unreported.
  const callsOf = (dir: string): readonly string[] => outlines.get(dir)?.calls ?? [];
  const reached = new Set<string>();
  reach(
    [...counted].filter((dir) => roots.has(dir) || sources.has(dir) || !callers.has(dir)).concat(named),
    callsOf,
    reached,
  );
  for (const dir of dirs.keys()) {
    if (reached.has(dir) || !eligible(dir) || !reach(callsOf(dir), callsOf, new Set()).has(dir)) continue;
    roots.add(dir);
    reach([dir], callsOf, reached);
  }
  const found = new Map([...roots].map((dir) => [dir, choices.get(dir) ?? choose(dir)]));
  for (const [dir, unit] of units) found.set(dir, choose(dir, undefined, unit));
  return {
    roots: found,
    units,
    callers,
    diagnostics,
  };
}

function reach(
  from: readonly string[],
  callsOf: (dir: string) => readonly string[],
  seen: Set<string>,
): Set<string> {
  const pending = [...from];
  for (let dir = pending.pop(); dir !== undefined; dir = pending.pop()) {
    if (seen.has(dir)) continue;
    seen.add(dir);
    for (const target of callsOf(dir)) pending.push(target);
  }
  return seen;
}

/** The directories to look at, sorted, each with whether it has files that only OpenTofu loads, and Terragrunt's files. */
export function configurationDirs(
  { host, config }: Project,
  diagnostics: Diagnostic[],
): { dirs: Map<string, boolean>; terragruntFiles: string[] } {
  const matches = globMatcher(config.exclude.map((glob) => glob.replace(/^\.\/(?=.)|\/(?:\*\*)?$/g, "")));
  const skipped = (dir: string): boolean => {
    if (dir === ".") return config.exclude.includes(".");
    for (let at = dir; at !== "."; at = parentOf(at))
      if (baseName(at).startsWith(".") || matches(at)) return true;
    return false;
  };
  const { paths, unreadable } = host.search();
  for (const dir of unreadable.filter((each) => !skipped(each))) {
    diagnostics.push({
      code: "unreadable-directory",
      severity: "error",
      message: `${dir} could not be searched for roots.`,
      hint: "Check its permissions, or add it to terraform.exclude.",
      file: dir,
    });
  }
  const dirs = new Map<string, boolean>();
  const terragruntFiles: string[] = [];
  for (const path of paths) {
    const name = baseName(path);
    if (isTerragruntFile(name) && !skipped(parentOf(path))) terragruntFiles.push(path);
    if (!isConfigurationFile(name)) continue;
    const dir = parentOf(path);
    dirs.set(dir, dirs.get(dir) === true || !isConfigurationFile(name, "terraform"));
  }
  const kept = [...dirs].filter(([dir]) => !skipped(dir)).sort(([a], [b]) => compareText(a, b));
  return { dirs: new Map(kept), terragruntFiles };
}

/** Whether a directory holds examples or tests. A `test` that stands beside `prod` is an environment. */
export function isSample(dir: string, folders: ReadonlySet<string>): boolean {
  const segments = dir.split("/");
  const isEnvironment = (at: number): boolean =>
    segments[at] === "test" &&
    ENVIRONMENTS.some((name) => folders.has([...segments.slice(0, at), name].join("/")));
  return segments.some((segment, at) => SAMPLE_FOLDERS.has(segment) && !isEnvironment(at));
}
