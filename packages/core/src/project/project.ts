import { resolve } from "node:path";
import type { ZodType } from "zod";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { ChantError, isChantError } from "../diagnostics/error.js";
import { diskHost } from "../files/disk-host.js";
import type { FileHost } from "../files/host.js";
import type { ModelSource } from "../lexicon/changes.js";
import { hookFailure } from "../lexicon/failure.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { type BundledLexicons, importLexicon } from "../lexicon/loader.js";
import type { ModelCapability, ModelContext } from "../lexicon/model.js";
import { cacheDirOf } from "../process/cache-dir.js";
import type { Environment } from "../process/effects.js";
import { findProgram } from "../process/find-program.js";
import type { Machine } from "../process/with-effects.js";
import { checkConfig, unknownKey } from "./config-check.js";
import { type ConfigFile, readConfigFile } from "./config-file.js";
import { type ProjectConfig, projectConfigSchema } from "./config-schema.js";
import { locateProject } from "./locate.js";

/** How to open a project. */
export interface ProjectOptions {
  /** Any folder in the project. The default is the current one. */
  readonly cwd?: string;
  /** Files to read in place of the disk. */
  readonly host?: FileHost;
  /** The default is this process's. */
  readonly env?: Environment;
  /** Load only bundled lexicons, and let none of them start a process. */
  readonly untrusted?: boolean;
  /** A config that lists no lexicons gets all of these. */
  readonly bundled?: BundledLexicons;
}

/** A lexicon with its model of the project. */
export interface OpenLexicon {
  readonly lexicon: Lexicon;
  readonly capability: ModelCapability<unknown, unknown>;
  readonly model: unknown;
  readonly source: ModelSource;
}

/** A project with its lexicons loaded. It is a snapshot: open it again after files change. */
export interface Project extends Machine {
  readonly host: FileHost;
  /** The config's project-relative path, if there is one. */
  readonly configFile: string | undefined;
  readonly config: ProjectConfig;
  readonly lexicons: readonly OpenLexicon[];
  /** Why any lexicon is missing from `lexicons`. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Finds the project, checks its config and opens each lexicon. A bad config throws a `ChantError`. */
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
  for (const lexicon of loaded) {
    try {
      const capability = await lexicon.model();
      const section = sectionOf(file, lexicon.name, capability.configSchema);
      const source = { host, config: section, context };
      lexicons.push({ lexicon, capability, source, model: capability.open(host, section, context) });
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

function sectionOf(file: ConfigFile, name: string, schema: ZodType): unknown {
  return checkConfig(
    file,
    [name],
    (Object.hasOwn(file.data, name) ? file.data[name] : undefined) ?? {},
    schema,
  );
}

/** A config with the descriptors of its lexicons. */
export interface ReadProject {
  readonly host: FileHost;
  readonly file: ConfigFile;
  readonly config: ProjectConfig;
  readonly loaded: readonly Lexicon[];
  /** The same lexicons, by what the config calls them. */
  readonly bySpecifier: ReadonlyMap<string, Lexicon>;
  /** Why any lexicon is missing from `loaded`. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Reads the config and loads the descriptors that it names, but none of their capabilities. */
export async function readProject(options: ProjectOptions): Promise<ReadProject> {
  const host = options.host ?? diskHost(locateProject(resolve(options.cwd ?? ".")));
  const file = await readConfigFile(host);
  const config = checkConfig(file, [], file.data, projectConfigSchema);
  const bundled = new Map(Object.entries(options.bundled ?? {}));
  const loaded: Lexicon[] = [];
  const bySpecifier = new Map<string, Lexicon>();
  const diagnostics: Diagnostic[] = [];
  for (const [at, specifier] of (config.lexicons ?? [...bundled.keys()]).entries()) {
    const place = file.placeOf(["lexicons", at]);
    if (options.untrusted && !bundled.has(specifier)) {
      diagnostics.push({
        code: "lexicon-untrusted",
        severity: "warning",
        message: `The lexicon "${specifier}" was not loaded, so its units are left out.`,
        hint: "Leave out --untrusted if you trust this project.",
        ...place,
      });
      continue;
    }
    try {
      const lexicon = await (bundled.get(specifier)?.() ?? importLexicon(specifier, host.root));
      const taken = [...Object.keys(projectConfigSchema.shape), ...loaded.map((each) => each.name)];
      if (taken.includes(lexicon.name)) {
        throw new ChantError({
          code: "lexicon-name-clash",
          message: `The lexicon "${specifier}" is named "${lexicon.name}", and that name is taken.`,
          hint: "List each lexicon once, or rename one of them.",
        });
      }
      loaded.push(lexicon);
      bySpecifier.set(specifier, lexicon);
    } catch (error) {
      const problems = isChantError(error) ? error.diagnostics : [hookFailure(specifier, "loading", error)];
      diagnostics.push(...problems.map((each) => ({ ...each, ...place })));
    }
  }
  return { host, file, config, loaded, bySpecifier, diagnostics };
}

/**
 * Reads the config of another revision. It loads no code: the lexicons are those of `current` that this
 * config names too, and each other one gives a `lexicon-not-loaded` error.
 */
export async function readRevision(
  host: FileHost,
  current: ReadProject,
  options: ProjectOptions,
): Promise<ReadProject> {
  const file = await readConfigFile(host);
  const config = checkConfig(file, [], file.data, projectConfigSchema);
  const bySpecifier = new Map<string, Lexicon>();
  const diagnostics: Diagnostic[] = [];
  for (const [at, specifier] of (config.lexicons ?? Object.keys(options.bundled ?? {})).entries()) {
    const lexicon = current.bySpecifier.get(specifier);
    if (lexicon) bySpecifier.set(specifier, lexicon);
    else {
      diagnostics.push({
        code: "lexicon-not-loaded",
        severity: "error",
        message: `The lexicon "${specifier}" is not loaded for the working tree, so its units are left out.`,
        hint: "Only the working tree's config can load a lexicon.",
        ...file.placeOf(["lexicons", at]),
      });
    }
  }
  return { host, file, config, loaded: [...bySpecifier.values()], bySpecifier, diagnostics };
}
