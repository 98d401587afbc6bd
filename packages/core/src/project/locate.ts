import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { ChantError } from "../diagnostics/error.js";

/** The names that a config file may have. */
export const CONFIG_FILES: readonly string[] = ["chant.config.yaml", "chant.config.yml", "chant.config.json"];

/** The nearest folder with a config file, else the git top level, else the folder itself. */
export function locateProject(cwd: string): string {
  if (!existsSync(cwd) || !statSync(cwd).isDirectory()) {
    throw new ChantError({
      code: "no-such-folder",
      message: `${cwd} is not a folder.`,
      hint: "Name a folder in the project.",
    });
  }
  const start = realpathSync.native(cwd);
  for (let dir = start; ; dir = dirname(dir)) {
    // A config above the repository belongs to another project.
    if ([...CONFIG_FILES, ".git"].some((name) => existsSync(join(dir, name)))) return dir;
    if (dirname(dir) === dir) return start;
  }
}

/** The project's folder as a POSIX path from the top of its repository, and its config file. It runs no git. */
export function placeInRepository(cwd: string): { projectPath: string; configFile: string | undefined } {
  const project = locateProject(cwd);
  const configFile = CONFIG_FILES.find((name) => existsSync(join(project, name)));
  for (let dir = project; ; dir = dirname(dir)) {
    if (existsSync(join(dir, ".git")))
      return { projectPath: relative(dir, project).replaceAll(sep, "/"), configFile };
    if (dirname(dir) === dir) return { projectPath: "", configFile };
  }
}
