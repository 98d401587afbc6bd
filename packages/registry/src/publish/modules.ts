import {
  type FileHost,
  isInside,
  listUnits,
  type PackageContents,
  type Project,
  type ProjectConfig,
} from "@chant/core";
import {
  compareBytes,
  type DescribedModule,
  describeModule,
  listModules,
  packageContents,
} from "@chant/core/internal";

/** What publishing needs to know of a project. Folders are project-relative POSIX paths. */
export interface ProjectModules {
  /** Absolute. */
  readonly root: string;
  readonly config: NonNullable<ProjectConfig["registry"]>;
  list(): Promise<readonly string[]>;
  unitDirs(): readonly string[];
  describe(dir: string): Promise<DescribedModule>;
  /** The package holds nothing from the `hidden` paths, and they do not count towards its limits. */
  contents(dir: string, hidden: readonly string[]): Promise<PackageContents>;
}

/** The modules that a project's lexicons know. */
export function projectModules(project: Project): ProjectModules {
  return {
    root: project.host.root,
    config: project.config.registry ?? {},
    list: () => listModules(project),
    unitDirs: () => listUnits(project).units.map((unit) => unit.dir),
    describe: (dir) => describeModule(project, dir),
    contents: (dir, hidden) => packageContents({ ...project, host: hiding(project.host, hidden) }, dir),
  };
}

/** A package leaves out what a search does not find, as it does what git ignores. */
function hiding(host: FileHost, hidden: readonly string[]): FileHost {
  if (hidden.length === 0) return host;
  return {
    root: host.root,
    readText: (path) => host.readText(path),
    readBytes: (path) => host.readBytes(path),
    list: (dir) => host.list(dir),
    stat: (path) => host.stat(path),
    realPath: (path) => host.realPath(path),
    search() {
      const found = host.search();
      const paths = found.paths.filter((path) => !hidden.some((each) => isInside(each, path)));
      // A name that no file has keeps the folders above, or they would be said to be ignored.
      for (const standIn of hidden.map((each) => `${each}\0`)) {
        paths.splice(paths.findLastIndex((path) => compareBytes(path, standIn) < 0) + 1, 0, standIn);
      }
      return { ...found, paths };
    },
  };
}
