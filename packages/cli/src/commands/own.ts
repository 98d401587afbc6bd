import { ChantError, hasErrors, type Lexicon, openProject } from "@chant/core";
import { type CommandCall, describeLexicons, runLexiconCommand } from "@chant/core/internal";
import { plain } from "../report/style.js";
import type { Session } from "../session.js";

/** The project's lexicons. Throws if the wanted one may be among those that did not load. */
export async function findLexicons(session: Session, wanted: string): Promise<readonly Lexicon[]> {
  const { lexicons, diagnostics } = await describeLexicons(session.projectOptions);
  const named = lexicons.find((lexicon) => lexicon.name === wanted);
  if (named && Object.keys(named.commands ?? {}).length === 0) {
    throw new ChantError({
      code: "no-such-command",
      message: `The lexicon "${wanted}" has no commands of its own.`,
      hint: '"chant --help" lists those that work for any lexicon.',
    });
  }
  if (!named && hasErrors(diagnostics)) throw new ChantError(...diagnostics);
  if (!named) session.warn(diagnostics);
  return lexicons;
}

/** Runs one of a lexicon's own commands. */
export async function runOwn(session: Session, call: CommandCall): Promise<number> {
  const say = (message: string): void => void process.stderr.write(`${plain(message)}\n`);
  const result = await runLexiconCommand(await openProject(session.projectOptions), call, {
    signal: session.interrupts(),
    log: { step: say, warn: (message) => say(`warning: ${message}`) },
  });
  session.result({ ...result.data, diagnostics: result.diagnostics ?? [] }, () => result.lines.map(plain), {
    verbatim: true,
  });
  return result.exitCode;
}
