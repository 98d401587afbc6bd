import { resolve } from "node:path";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { ChantError, isChantError } from "../diagnostics/error.js";
import { diskHost } from "../files/disk-host.js";
import type { FileHost } from "../files/host.js";
import { hookFailure } from "../lexicon/failure.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { type BundledLexicons, loadLexicon } from "../lexicon/loader.js";
import { checkConfig } from "./config-check.js";
import { type ConfigFile, readConfigFile } from "./config-file.js";
import { type ProjectConfig, projectConfigSchema } from "./config-schema.js";
import { locateProject } from "./locate.js";
import type { ProjectOptions } from "./project.js";
import { reservedFor } from "./reserved-names.js";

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
  const bundled = givenLexicons(options);
  if (!config.lexicons && bundled.size === 0) {
    throw new ChantError({
      code: "no-lexicons",
      message: "No lexicon was given, and the config lists none, so nothing can be read.",
      hint: "Pass one in the options, as in openProject({ lexicons: [lexicon] }).",
    });
  }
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
      const lexicon = await loadLexicon(specifier, bundled.get(specifier), host.root);
      const [other] = [...bySpecifier].find(([, each]) => each.name === lexicon.name) ?? [];
      const holder = other === undefined ? reservedFor(lexicon.name) : `the name of the lexicon "${other}"`;
      if (holder) {
        throw new ChantError({
          code: "lexicon-name-clash",
          message: `The lexicon "${specifier}" is named "${lexicon.name}", which is ${holder}.`,
          hint:
            other === undefined ? "Rename the lexicon." : "List each lexicon once, or rename one of them.",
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
  for (const [at, specifier] of (config.lexicons ?? [...givenLexicons(options).keys()]).entries()) {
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

function givenLexicons({
  bundled = {},
  lexicons = [],
}: ProjectOptions): Map<string, BundledLexicons[string]> {
  const given = new Map(Object.entries(bundled));
  for (const [at, lexicon] of lexicons.entries()) {
    const name = typeof lexicon?.name === "string" ? lexicon.name : `lexicons[${at}]`;
    if (given.has(name)) {
      throw new ChantError({
        code: "lexicon-name-clash",
        message: `Two lexicons in the options are named "${name}".`,
        hint: "Pass each lexicon once, or rename one of them.",
      });
    }
    given.set(name, async () => lexicon);
  }
  return given;
}
