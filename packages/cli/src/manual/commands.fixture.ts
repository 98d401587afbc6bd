import { type Command, CommanderError } from "commander";
import { addLexiconCommands } from "../lexicon-commands.js";
import { withOwnVersion } from "../own-version.js";
import { createProgram } from "../program.js";
import type { Page } from "./page.fixture.js";

/** One use of a program in a page. */
export interface Use {
  readonly line: number;
  readonly args: readonly string[];
  /** It stands in a block, to be pasted. A mention in a sentence may leave out what is required. */
  readonly whole: boolean;
}

const SHELLS = ["", "sh", "bash", "shell", "console", "yaml"];
/** What may stand before a command: a prompt, a step's key, an operator, and then variables. */
const LEAD = String.raw`(?:^\s*(?:\$ |- )?(?:run: )?|\$\(|[|&;]\s*)(?:env )?(?:[\w:]+=\S* )*`;

/** Finds where a page calls `program`, such as `chant` or `npm run`. */
export function usesOf(page: Page, program: string): Use[] {
  const call = new RegExp(`${LEAD}${program} `, "g");
  const inLine = (text: string, line: number, whole: boolean): Use[] =>
    [...text.matchAll(call)].map((match) => ({
      line,
      whole,
      args: wordsOf(text.slice(match.index + match[0].length)),
    }));
  const pasted = page.blocks
    .filter(({ language }) => SHELLS.includes(language))
    .flatMap(({ text, line, language }) =>
      text
        // The line feeds move to the end, so that later lines keep their numbers.
        .replace(/(?:.*\\\n)+.*/g, (all) => all.replaceAll("\\\n", " ") + all.replace(/[^\n]/g, ""))
        .split("\n")
        .flatMap((each, at) =>
          language === "console" && !each.startsWith("$ ") ? [] : inLine(each, line + at, true),
        ),
    );
  return [...pasted, ...page.spans.flatMap(({ text, line }) => inLine(text, line, false))];
}

/** The words of a shell command, up to its end, a redirection or a comment. */
function wordsOf(text: string): string[] {
  return [
    ...text.matchAll(/\s*(?!#|\d>)((?:'[^']*'|"[^"]*"|\$\([^)]*\)|[^\s'"|&;<>)])+)(?![^\s|&;<>)])/gy),
  ].map(([, word = ""]) => word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2"));
}

/** Every command of the CLI, with those of the bundled lexicons. The first is the program itself. */
export async function commandTree(): Promise<[Command, ...Command[]]> {
  const program = createProgram();
  await addLexiconCommands(program, []);
  const below = (command: Command): Command[] => command.commands.flatMap((each) => [each, ...below(each)]);
  return [program, ...below(program)];
}

const ACCEPTED = ["parsed", "commander.helpDisplayed", "commander.version"];
const LEFT_OUT = ["commander.help", "commander.missingArgument", "commander.optionMissingArgument"];

/** What the CLI's own parser says against a use. No command runs. */
export async function refusalOf(use: Use): Promise<string | undefined> {
  // In a sentence, `chant NAME COMMAND` and `chant …` stand for any command.
  if (!use.whole && /^[A-Z…]/.test(use.args[0] ?? "")) return undefined;
  const tree = await commandTree();
  for (const command of tree) {
    command.exitOverride().configureOutput({ writeOut() {}, writeErr() {}, outputError() {} });
    if (!use.whole) for (const option of command.options) option.makeOptionMandatory(false);
    if (command.commands.length > 0) continue;
    command.action(() => {
      throw new CommanderError(0, "parsed", "");
    });
  }
  try {
    await tree[0].parseAsync(withOwnVersion(tree[0], use.args), { from: "user" });
    return "no command was reached";
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (ACCEPTED.includes(error.code) || (!use.whole && LEFT_OUT.includes(error.code))) return undefined;
    return error.code === "commander.help" ? "it needs a subcommand" : error.message;
  }
}
