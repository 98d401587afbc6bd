import type { ZodType } from "zod";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import type { FileHost } from "../files/host.js";
import type { JsonObject } from "../json/json.js";
import type { Environment } from "../process/effects.js";

/** What a lexicon deploys as one piece. */
export interface Unit {
  /** Unique in the project. */
  readonly id: string;
  /** Project-relative POSIX path. */
  readonly dir: string;
  /** It counts as affected by a change, but is never built, read, planned or applied. */
  readonly signalOnly?: boolean;
}

/** One unit must be deployed before another. */
export interface Dependency {
  /** The id of the unit that needs the other. */
  readonly from: string;
  /** The id of the unit that comes first. */
  readonly to: string;
  /** How it is declared, in kebab-case, such as `config`. */
  readonly kind: string;
  readonly file?: string;
  readonly line?: number;
}

/** One thing that a unit declares. */
export interface Entity {
  readonly unit: string;
  /** Unique in the unit. */
  readonly address: string;
  readonly kind: string;
  readonly type?: string;
  readonly file: string;
  readonly line: number;
  /** Already redacted. */
  readonly attributes: JsonObject;
  /** Addresses of the entities in the same unit that it refers to. */
  readonly references: readonly string[];
  /** Of one that repeats: the keys of its instances, when all are known and none is a secret. */
  readonly instances?: readonly (string | number)[];
}

/** What a model may know of the machine, beyond the project's files. */
export interface ModelContext {
  readonly env: Environment;
  /** The absolute path of a program, given its name on PATH or a path from the project. It starts nothing. */
  findProgram(command: string): string | undefined;
}

/** One setting that `chant init` writes into a lexicon's section of the config. It holds no secret. */
export interface SuggestedSetting {
  /** Its keys, from the top of the section. */
  readonly path: readonly string[];
  readonly value: JsonObject[string];
  /** Written above it. */
  readonly comment?: string;
  /** It is written commented out, for a person to check. */
  readonly guess?: boolean;
}

/** Reads a project into a model. Bad input gives diagnostics; an exception means a bug. */
export interface ModelCapability<Config, Model> {
  /** Checks the lexicon's section of the config, which is `{}` when there is none. */
  readonly configSchema: ZodType<Config>;
  /** Should be cheap: read files when an answer needs them, and only through the host. */
  open(host: FileHost, config: Config, context: ModelContext): Model;
  /** Finds the units. */
  units(model: Model): { readonly units: readonly Unit[]; readonly diagnostics: readonly Diagnostic[] };
  /** Finds the edges between units. Only commands that need them ask, so it may cost more than `units`. */
  dependencies?(model: Model): {
    readonly edges: readonly Dependency[];
    /** Edges that cannot be ruled out. They are not drawn, but a change passes along them. */
    readonly possible?: readonly Dependency[];
    readonly diagnostics: readonly Diagnostic[];
  };
  /** Suggests settings for `chant init`, given a model that was opened with an empty section. */
  suggestConfig?(model: Model): readonly SuggestedSetting[];
  /** Lists what the given units declare. */
  buildRoots(
    model: Model,
    units: readonly Unit[],
  ): { readonly entities: readonly Entity[]; readonly diagnostics: readonly Diagnostic[] };
}
