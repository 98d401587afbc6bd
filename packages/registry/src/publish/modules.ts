import { listUnits, type PackageContents, type Project, type ProjectConfig } from "@chant/core";
import { type DescribedModule, describeModule, listModules, packageContents } from "@chant/core/internal";

/** What publishing needs to know of a project. Folders are project-relative POSIX paths. */
export interface ProjectModules {
  /** Absolute. */
  readonly root: string;
  readonly config: NonNullable<ProjectConfig["registry"]>;
  list(): Promise<readonly string[]>;
  unitDirs(): readonly string[];
  describe(dir: string): Promise<DescribedModule>;
  contents(dir: string): Promise<PackageContents>;
}

/** The modules that a project's lexicons know. */
export function projectModules(project: Project): ProjectModules {
  return {
    root: project.host.root,
    config: project.config.registry ?? {},
    list: () => listModules(project),
    unitDirs: () => listUnits(project).units.map((unit) => unit.dir),
    describe: (dir) => describeModule(project, dir),
    contents: (dir) => packageContents(project, dir),
  };
}
