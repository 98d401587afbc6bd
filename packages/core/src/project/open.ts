import { resolve } from "node:path";
import type { ZodType } from "zod";
import { ChantError, isChantError } from "../diagnostics/error.js";
import { synchronous } from "../lexicon/answers.js";
import { hookFailure } from "../lexicon/failure.js";
import { guardModel } from "../lexicon/guard-model.js";
import type { ModelContext } from "../lexicon/model.js";
import { cacheDirOf } from "../process/cache-dir.js";
import { findProgram } from "../process/find-program.js";
import { checkConfig, unknownKey } from "./config-check.js";
import type { ConfigFile } from "./config-file.js";
import { projectConfigSchema } from "./config-schema.js";
import type { OpenLexicon, Project, ProjectOptions } from "./project.js";
import { type ReadProject, readProject } from "./read.js";

/** Finds the project and opens each lexicon. A bad config, or having no lexicon, throws a `ChantError`. */
export async function openProject(options: ProjectOptions = {}): Promise<Project> {
  return openModels(await readProject(options), options);
}

/** Opens each lexicon that was loaded. A bad config throws a `ChantError`. */
export async function openModels(read: ReadProject, options: ProjectOptions): Promise<Project> {
  const cwd = resolve(options.cwd ?? ".");
  const env = options.env ?? process.env;
  const { host, file, config, loaded } = read;
  const diagnostics = [...read.diagnostics];

  // A key may belong to a lexicon that did not load, whose name is then not known.
  if (diagnostics.length === 0) {
    const known = [...Object.keys(projectConfigSchema.shape), ...loaded.map((each) => each.name)];
    const unknown = Object.keys(file.data).filter((key) => !known.includes(key));
    if (unknown.length > 0) throw new ChantError(...unknown.map((key) => unknownKey(file, [key], known)));
  }

  const context: ModelContext = { env, findProgram: (command) => findProgram(command, host.root, env) };
  const lexicons: OpenLexicon[] = [];
  const projectIds = (): ReadonlySet<string> => new Set(lexicons.flatMap(idsOf));
  for (const lexicon of loaded) {
    try {
      const capability = guardModel(lexicon.name, await lexicon.model(), projectIds);
      const section = sectionOf(file, lexicon.name, capability.configSchema);
      const source = { host, config: section, context };
      lexicons.push({
        lexicon,
        capability,
        source,
        model: synchronous(capability.open(host, section, context)),
      });
    } catch (error) {
      if (isChantError(error) && error.diagnostics.every((each) => each.code.startsWith("config-")))
        throw error;
      diagnostics.push(hookFailure(lexicon.name, "model", error));
    }
  }
  const untrusted = options.untrusted ?? false;
  return {
    host,
    env,
    untrusted,
    cacheDir: cacheDirOf(env, cwd),
    configFile: file.path,
    config,
    lexicons,
    diagnostics,
  };
}

function idsOf({ capability, model }: OpenLexicon): string[] {
  try {
    return capability.units(model).units.map((unit) => unit.id);
  } catch {
    // Listing the units reports it.
    return [];
  }
}

/** A lexicon's section of the config, checked. */
export function sectionOf(file: ConfigFile, name: string, schema: ZodType): unknown {
  return checkConfig(
    file,
    [name],
    (Object.hasOwn(file.data, name) ? file.data[name] : undefined) ?? {},
    schema,
  );
}
