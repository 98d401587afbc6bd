import { baseName, type Diagnostic, parentOf } from "@chant/core";
import { UNIT_FILES } from "./config-file.js";
import type { LazyUnit, UnitReader } from "./read-unit.js";

const STACK_FILE = "terragrunt.stack.hcl";

/** The Terragrunt units of a project. */
interface FoundUnits {
  /** By folder. */
  readonly units: ReadonlyMap<string, LazyUnit>;
  /** The real folders that units name as their source. */
  readonly sources: ReadonlySet<string>;
  readonly diagnostics: readonly Diagnostic[];
}

/** Whether discovery should pass a file of this name to `findUnits`. */
export function isTerragruntFile(name: string): boolean {
  return name === STACK_FILE || UNIT_FILES.includes(name);
}

/** Tells units from the files that they include. `hasConfiguration` says whether a folder has `.tf` files. */
export function findUnits(
  reader: UnitReader,
  paths: readonly string[],
  hasConfiguration: (dir: string) => boolean,
): FoundUnits {
  const diagnostics: Diagnostic[] = [];
  const units = new Map<string, LazyUnit>();
  for (const path of paths) {
    if (baseName(path) === STACK_FILE) diagnostics.push(stackNotice(path));
    else if (path.endsWith(".json") || !units.has(parentOf(path)))
      units.set(parentOf(path), reader.unit(path));
  }
  const included = new Set<string>();
  for (const unit of units.values()) {
    for (const path of unit.outline.includes) if (path !== unit.file) included.add(path);
  }
  const written = new Set<string>();
  for (const [dir, unit] of units) {
    if (included.has(unit.file) && !hasConfiguration(dir)) {
      units.delete(dir);
      continue;
    }
    const { source, moduleDir, problems } = unit.outline;
    if (source && moduleDir !== undefined) written.add(moduleDir);
    for (const problem of problems) diagnostics.push({ ...problem, severity: "warning" });
  }
  const sources = [...written].map((dir) => reader.host.realPath(dir));
  return { units, sources: new Set(sources.flatMap((dir) => (dir.ok ? [dir.value] : []))), diagnostics };
}

function stackNotice(file: string): Diagnostic {
  return {
    code: "terragrunt-stack",
    severity: "warning",
    message: `${file} is not expanded, so the units that it generates are not roots and no change affects them.`,
    hint: "Run `terragrunt stack generate`, and name each generated unit's folder under terraform.roots.",
    file,
  };
}
