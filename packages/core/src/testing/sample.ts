import type { MemoryFile } from "../files/memory-host.js";
import type { CommandRequest } from "../lexicon/command.js";
import type { Environment } from "../process/effects.js";

/** A small, valid project that uses as much of a lexicon as it can. */
export interface Sample {
  /** The module whose default export is the descriptor, as in `new URL("./index.js", import.meta.url)`. */
  readonly entry: URL | string;
  /** By project-relative path. They must give at least one unit and one entity, and no error. */
  readonly files: Readonly<Record<string, MemoryFile>>;
  /** The lexicon's section of the config. The default is `{}`. */
  readonly config?: unknown;
  /** 12 or more random characters, planted in `files`, `config` or `env` as a secret would be. */
  readonly secret: string;
  /** The lexicon sees these, `PATH` and an empty `HOME`. */
  readonly env?: Environment;
  /** A call for each command that has required arguments or flags. Others are called with none. */
  readonly commands?: Readonly<Record<string, Partial<Pick<CommandRequest<unknown>, "args" | "flags">>>>;
  /** The subcommands or HTTP methods, such as `unlock`, with which `apply` only takes or releases a lock. */
  readonly locking?: readonly string[];
  /**
   * For drift that opens sockets itself: the `files`, `config` or `env` that point it at this address,
   * where the kit runs a faulty TCP and UDP service. Each replaces the sample's own.
   */
  service?(address: {
    readonly host: string;
    readonly port: number;
  }): Partial<Pick<Sample, "files" | "config" | "env">>;
}
