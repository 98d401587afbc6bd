import { type Command, Help, type HelpConfiguration, type Option } from "commander";

/** The overview's headings, each with its commands in order. A group's name stands for all that it holds. */
const JOBS: Readonly<Record<string, readonly string[]>> = {
  "Read the code:": ["list", "build", "graph", "affected", "audit"],
  "Find drift:": ["lifecycle drift", "lifecycle merge", "worker"],
  "Approve and apply:": ["plan", "approval", "apply", "shape", "cover"].map((name) => `lifecycle ${name}`),
  "Share modules:": ["registry"],
  "Set up:": ["init", "doctor", "ci", "completion", "schema", "lsp", "lexicon"],
};

/** With less room than this beside a term, its description goes below it. */
const LEAST_BESIDE = 36;

/** How every command's help is laid out. */
export const HELP_LAYOUT: HelpConfiguration = {
  showGlobalOptions: true,
  minWidthToWrap: 10,
  subcommandTerm: (command) => command.name(),
  // After a command, --version is not the program's.
  visibleGlobalOptions(this: Help, command): Option[] {
    return Help.prototype.visibleGlobalOptions.call(this, command).filter(({ long }) => long !== "--version");
  },
  formatItem(this: Help, term, termWidth, description, helper): string {
    const columns = this.helpWidth ?? 80;
    if (columns - termWidth - 4 >= LEAST_BESIDE) {
      return Help.prototype.formatItem.call(this, term, termWidth, description, helper);
    }
    return `  ${term}\n${this.boxWrap(description, columns - 6).replace(/^/gm, "      ")}`;
  },
  formatHelp(this: Help, command, helper): string {
    return command.parent ? Help.prototype.formatHelp.call(this, command, helper) : overview(command, this);
  },
};

/** The commands that do something, however deep they are. */
export function leavesOf(command: Command): Command[] {
  return command.commands.flatMap((each) => (each.commands.length > 0 ? leavesOf(each) : [each]));
}

/** What is typed after `chant` to reach a command. */
export function pathOf(command: Command): string {
  return command.parent?.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();
}

function overview(program: Command, help: Help): string {
  const prose = (text: string): string => help.boxWrap(text, help.helpWidth ?? 80);
  const options = help
    .visibleOptions(program)
    .map((option): Row => [help.optionTerm(option), help.optionDescription(option)]);
  const sections = [...jobsOf(program), ["Options:", options] as const];
  const width = Math.max(...sections.flatMap(([, rows]) => rows.map(([term]) => term.length)));
  return `${[
    "Usage: chant [options] <command>",
    prose(program.description()),
    ...sections.map(([title, rows]) =>
      [title, ...rows.map(([term, text]) => help.formatItem(term, width, text, help))].join("\n"),
    ),
    prose(
      "Exit codes: 0 nothing to act on, 1 an error or something unchecked, 2 findings, 3 waiting on someone.",
    ),
    "Example:\n  chant lifecycle drift --help",
  ].join("\n\n")}\n`;
}

type Row = readonly [term: string, description: string];

function jobsOf(program: Command): (readonly [string, Row[]])[] {
  const left = new Set(leavesOf(program));
  const take = (path: string): Row[] =>
    [...left]
      .filter((command) => `${pathOf(command)} `.startsWith(`${path} `) && left.delete(command))
      .map((command) => [pathOf(command), command.summary() || command.description()]);
  return [
    ...Object.entries(JOBS).map(([title, paths]) => [title, paths.flatMap(take)] as const),
    ...program.commands.map((group) => [`From the ${group.name()} lexicon:`, take(group.name())] as const),
  ].filter(([, rows]) => rows.length > 0);
}
