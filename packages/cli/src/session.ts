import { resolve } from "node:path";
import { type Diagnostic, isChantError, messageOf, type ProjectOptions, stringifyJson } from "@chant/core";
import { BUNDLED } from "./bundled.js";
import type { GlobalFlags } from "./flags.js";
import { renderDiagnostics } from "./report/diagnostics.js";
import { fit } from "./report/fit.js";
import { type Style, styleFor } from "./report/style.js";
import { type Secrets, takeSecrets } from "./secrets.js";

/** What a command needs from the process that runs it. */
export interface Session {
  readonly projectOptions: ProjectOptions;
  /** Absolute, after `-C`. */
  readonly cwd: string;
  readonly format: string;
  /** The variables that were taken out of the environment, for the commands that need them. */
  readonly secrets: Secrets;
  /** For standard output. */
  readonly style: Style;
  /**
   * Writes the result: the document when JSON was asked for, else the text and any diagnostics. Text is
   * fitted to a terminal unless it is `verbatim`, as a value or a file is.
   */
  result<T extends object>(
    document: T & { readonly diagnostics?: readonly Diagnostic[] },
    text: () => readonly string[],
    options?: { readonly verbatim?: boolean | undefined },
  ): void;
  /** Writes to standard error. */
  warn(diagnostics: readonly Diagnostic[]): void;
  /** From now on Ctrl-C fires this signal instead of ending the process, so that work can clean up. */
  interrupts(): AbortSignal;
}

/** Runs one command and gives its exit code. */
export type Handler<Flags> = (session: Session, flags: Flags, args: readonly string[]) => Promise<number>;

/** Runs a handler, and turns whatever it throws into a message. */
export async function runCommand<Flags>(
  handler: Handler<Flags>,
  flags: Flags & GlobalFlags,
  args: readonly string[],
): Promise<number> {
  const session = openSession(flags);
  try {
    return await handler(session, flags, args);
  } catch (error) {
    if (process.env.CHANT_DEBUG) console.error(error);
    const diagnostics = isChantError(error) ? error.diagnostics : [unexpected(error)];
    session.result({ diagnostics }, () => []);
    return 1;
  }
}

function unexpected(error: unknown): Diagnostic {
  return {
    code: "internal-error",
    severity: "error",
    message: messageOf(error),
    hint: "This is a bug in chant. CHANT_DEBUG=1 shows where it happened.",
  };
}

function openSession(flags: GlobalFlags): Session {
  const secrets = takeSecrets(process.env);
  const style = styleFor(process.stdout);
  const cwd = resolve(flags.C ?? ".");
  const format = flags.format ?? (flags.json ? "json" : "text");
  const binary = flags.binary ?? process.env.CHANT_TERRAFORM_BINARY;
  // A path that is typed starts where the user is, and not at the project's top.
  const env = binary
    ? { ...process.env, CHANT_TERRAFORM_BINARY: /[\\/]/.test(binary) ? resolve(cwd, binary) : binary }
    : process.env;
  const warn = (diagnostics: readonly Diagnostic[]): void =>
    say(renderDiagnostics(diagnostics, styleFor(process.stderr)));

  return {
    cwd,
    format,
    warn,
    style,
    secrets,
    projectOptions: {
      cwd,
      env,
      untrusted: flags.untrusted ?? false,
      bundled: BUNDLED,
    },
    result: (document, text, { verbatim } = {}) => {
      const lines = format === "json" ? [stringifyJson({ schemaVersion: 1, ...document }, 2)] : text();
      writeLines(process.stdout, format === "text" && !verbatim ? fit(lines, style.columns) : lines);
      // With JSON, errors still reach the person whose script keeps the document.
      const all = document.diagnostics ?? [];
      warn(format === "json" ? all.filter((each) => each.severity === "error") : all);
    },
    interrupts: () => {
      const controller = new AbortController();
      for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => controller.abort());
      return controller.signal;
    },
  };
}

/** Tells the person at the terminal, on standard error. */
export function say(lines: readonly string[]): void {
  writeLines(process.stderr, fit(lines, styleFor(process.stderr).columns));
}

export function writeLines(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${lines.join("\n")}\n`);
}
