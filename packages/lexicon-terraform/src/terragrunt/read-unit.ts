import { existsSync } from "node:fs";
import { posix } from "node:path";
import { type Diagnostic, type FileHost, joinPath, parentOf, sortDiagnostics } from "@chant/core";
import type { Body, Value } from "@chant/hcl";
import { LoadedFile } from "../module/source-file.js";
import { Config } from "./config.js";
import { type ConfigFile, ConfigFiles } from "./config-file.js";
import { dependenciesOf } from "./dependencies.js";
import { backendOf, generatedFiles } from "./generate.js";
import { inputsOf, placedSetting, settingOf } from "./merged.js";
import { useExtraArguments, useHooks, useOverlay, withEnvVars } from "./named-files.js";
import { textOf } from "./partial.js";
import { Reading, type Surroundings } from "./reading.js";
import { sourceOf } from "./source.js";
import type {
  GeneratedFile,
  TerragruntUnit,
  UnitBackend,
  UnitDependency,
  UnitSource,
  UnitUse,
} from "./unit.js";

type Variables = Readonly<Record<string, string | undefined>>;

/** The little that discovery needs of a unit. */
interface UnitOutline {
  readonly source: UnitSource | undefined;
  readonly moduleDir: string | undefined;
  readonly binary: string | undefined;
  /** The files that it includes. */
  readonly includes: readonly string[];
  /** What went wrong in finding these. */
  readonly problems: readonly Diagnostic[];
}

const NONE: readonly never[] = [];

/** Reads the units of one project. */
export class UnitReader implements Surroundings {
  readonly host: FileHost;
  readonly files: ConfigFiles;
  readonly top: string;
  readonly #env: Variables;
  #repository: string | undefined;
  /** Only the latest evaluation is kept: questions about a unit come together, and units are many. */
  #latest: { readonly unit: LazyUnit; readonly config: Config } | undefined;

  constructor(host: FileHost, env: Variables) {
    this.host = host;
    this.files = new ConfigFiles(host);
    this.top = host.root.replaceAll("\\", "/");
    this.#env = env;
  }

  /** Reads nothing yet. `env` is laid over the environment. */
  unit(file: string, env?: Variables): LazyUnit {
    return new LazyUnit(this, file, env);
  }

  repository(): string {
    // This is a fact of the checkout and of no revision, so the host cannot tell.
    for (let up = "."; this.#repository === undefined; up = joinPath(up, "..")) {
      const dir = posix.join(this.top, up);
      if (existsSync(`${dir}/.git`)) this.#repository = up;
      else if (posix.dirname(dir) === dir || dir === ".") this.#repository = ".";
    }
    return this.#repository;
  }

  configOf(unit: LazyUnit, env: Variables | undefined, open: boolean): Config {
    if (this.#latest?.unit === unit) return this.#latest.config;
    const variable = (name: string): string | undefined =>
      [env?.[name], this.#env[name]].find((each) => typeof each === "string");
    const reading = new Reading(this, parentOf(unit.file), {
      get: variable,
      isFixed: (name) => typeof env?.[name] === "string",
      open,
    });
    const file = this.files.read(unit.file);
    reading.use({ kind: "file", path: unit.file }, [unit.file]);
    const config = new Config(reading, file.ok ? file.value : unreadable(unit.file, file.message), NONE);
    this.#latest = { unit, config };
    return config;
  }
}

/** A unit that evaluates what it is asked, and keeps the small answers. */
export class LazyUnit implements TerragruntUnit {
  readonly file: string;
  readonly #reader: UnitReader;
  readonly #env: Variables | undefined;
  readonly #open: boolean;
  #outline: UnitOutline | undefined;
  #dependencies: readonly UnitDependency[] | undefined;
  #varFiles: readonly string[] | undefined;

  constructor(reader: UnitReader, file: string, env: Variables | undefined, open = false) {
    this.#open = open;
    this.file = file;
    this.#reader = reader;
    this.#env = env;
  }

  get outline(): UnitOutline {
    if (!this.#outline) {
      const config = this.#config;
      const { source, moduleDir } = sourceOf(config);
      const { diagnostics } = config.reading;
      this.#outline = {
        source,
        moduleDir,
        binary: textOf(settingOf(config, "terraform_binary")) || undefined,
        includes: config.includes.flatMap((each) => each.config?.file.source.path ?? []),
        problems: diagnostics.length > 0 ? [...diagnostics] : NONE,
      };
    }
    return this.#outline;
  }

  get moduleDir(): string | undefined {
    return this.outline.moduleDir;
  }

  get source(): UnitSource | undefined {
    return this.outline.source;
  }

  get binary(): string | undefined {
    return this.outline.binary;
  }

  get versionConstraints(): TerragruntUnit["versionConstraints"] {
    return {
      engine: placedSetting(this.#config, "terraform_version_constraint"),
      terragrunt: placedSetting(this.#config, "terragrunt_version_constraint"),
    };
  }

  get inputs(): Value {
    return withEnvVars(this.#config, inputsOf(this.#config));
  }

  get varFiles(): readonly string[] {
    this.#varFiles ??= useExtraArguments(this.#config, this.#workingDirs);
    return this.#varFiles;
  }

  get dependencies(): readonly UnitDependency[] {
    this.#dependencies ??= dependenciesOf(this.#config);
    return this.#dependencies;
  }

  get backend(): UnitBackend | undefined {
    return backendOf(this.#config);
  }

  get generated(): readonly GeneratedFile[] {
    return generatedFiles(this.#config);
  }

  get uses(): readonly UnitUse[] {
    const seen = new Set<string>();
    return this.#readAll().uses.filter(({ use }) => {
      const key = `${use.kind}:${use.kind === "unknown" ? use.reason : use.path}`;
      // Two listings of one folder may match different files.
      return use.kind === "listing" || (!seen.has(key) && seen.add(key));
    });
  }

  get inAnyEnvironment(): TerragruntUnit | undefined {
    return this.#readAll().assumedEnvironment
      ? new LazyUnit(this.#reader, this.file, this.#env, true)
      : undefined;
  }

  get diagnostics(): readonly Diagnostic[] {
    return sortDiagnostics(this.#readAll().diagnostics);
  }

  get #config(): Config {
    return this.#reader.configOf(this, this.#env, this.#open);
  }

  get #workingDirs(): string[] {
    const dir = parentOf(this.file);
    return [...new Set([dir, this.moduleDir ?? dir])];
  }

  #readAll(): Reading {
    const top = this.#config;
    if (top.reading.finished) return top.reading;
    top.reading.finished = true;
    // Terragrunt evaluates every attribute of every file, merged or not.
    for (const config of [top, ...top.includes.flatMap((each) => each.config ?? [])]) {
      const visit = (body: Body): void => {
        for (const attribute of body.attributes) config.valueOf(attribute);
        for (const block of body.blocks) visit(block.body);
      };
      visit(config.file.body);
    }
    if (sourceOf(top).source) useOverlay(top);
    useExtraArguments(top, this.#workingDirs);
    useHooks(top, this.#workingDirs);
    return top.reading;
  }
}

function unreadable(path: string, message: string): ConfigFile {
  return {
    source: new LoadedFile(path, ""),
    dir: parentOf(path),
    body: { start: 0, end: 0, attributes: [], blocks: [] },
    problem: {
      code: "unreadable-file",
      severity: "error",
      message: `${path} ${message}.`,
      hint: "Check that it is a UTF-8 file that can be read.",
      file: path,
    },
  };
}
