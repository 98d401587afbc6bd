import type { Diagnostic } from "../diagnostics/diagnostic.js";
import type { FileHost } from "../files/host.js";
import type { ModelSource } from "../lexicon/changes.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { BundledLexicons } from "../lexicon/loader.js";
import type { ModelCapability } from "../lexicon/model.js";
import type { Environment } from "../process/effects.js";
import type { ProjectConfig } from "./config-schema.js";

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
  /** Lexicons that the config can list by name. A config that lists none gets all of these. */
  readonly lexicons?: readonly Lexicon[];
  /** As `lexicons`, by the name that the config gives them. A function is called only if it is needed. */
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
export interface Project {
  readonly env: Environment;
  /** Where lexicons keep what they can make again. */
  readonly cacheDir: string;
  /** No process may start. */
  readonly untrusted: boolean;
  readonly host: FileHost;
  /** The config's project-relative path, if there is one. */
  readonly configFile: string | undefined;
  readonly config: ProjectConfig;
  readonly lexicons: readonly OpenLexicon[];
  /** Why any lexicon is missing from `lexicons`. */
  readonly diagnostics: readonly Diagnostic[];
}
