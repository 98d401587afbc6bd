import type { ZodType } from "zod";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import type { FileHost } from "../files/host.js";
import type { Effects } from "../process/effects.js";
import type { Lazy } from "./lexicon.js";
import type { Unit } from "./model.js";

/** A command of a lexicon's own, run as `chant LEXICON NAME`. Its help needs no code to be loaded. */
export interface CommandSpec<Model> {
  readonly summary: string;
  /** A whole command line, for the help. */
  readonly example?: string;
  readonly args?: readonly { readonly name: string; readonly summary: string; readonly optional?: boolean }[];
  /** By long name, such as `dry-run`. */
  readonly flags?: Readonly<Record<string, FlagSpec>>;
  readonly load: Lazy<Command<Model>>;
}

/** One flag of a command. */
export interface FlagSpec {
  readonly summary: string;
  /** What its value is called in the help. Without one it is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
  readonly repeatable?: boolean;
  readonly required?: boolean;
}

/** What a command is asked to do. */
export interface CommandRequest<Model> {
  readonly model: Model;
  readonly args: readonly string[];
  /** By long name: true for a switch, a list where repeatable, and undefined when not given. */
  readonly flags: Readonly<Record<string, true | string | readonly string[] | undefined>>;
  /** This lexicon's units whose ids match, or all of them. A glob that matches none throws. */
  selectUnits(globs: readonly string[]): readonly Unit[];
  /** Whether `--untrusted` was given, so that no process may start. */
  readonly untrusted: boolean;
  /** Gives a way to open a model of other files, such as a revision, with the config that they hold. */
  modelOpener(): Promise<(host: FileHost) => Model>;
}

/** What a command found or did, already redacted. */
export interface CommandResult {
  /** The fields of its JSON document. */
  readonly data: object;
  /** The same for people. Control characters are escaped when it is shown. */
  readonly lines: readonly string[];
  readonly diagnostics?: readonly Diagnostic[];
  /** 2 for findings, 3 for waiting on someone. An error among the diagnostics makes it 1. */
  readonly exitCode?: 0 | 1 | 2 | 3;
}

/** The code of a command. Bad input throws a `ChantError`. */
export interface Command<Model> {
  /** The shape of `data`, which `chant schema LEXICON-NAME` publishes. */
  readonly schema?: ZodType;
  run(request: CommandRequest<Model>, effects: Effects): Promise<CommandResult>;
}
