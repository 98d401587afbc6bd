import type { CommandSpec, FlagSpec, Lexicon } from "@chant/core";
import { type Command, Option } from "commander";
import { BUNDLED } from "./bundled.js";
import { define } from "./define.js";
import { formatOption, type GlobalFlags, repeatable } from "./flags.js";

/**
 * Adds the commands of the bundled lexicons. The project's own are loaded only for a command that is
 * otherwise unknown, so that asking for help runs none of its code. False if they cannot be known.
 */
export async function addLexiconCommands(program: Command, argv: readonly string[]): Promise<boolean> {
  program.hook("postAction", exitWhenWritten);
  for (const each of Object.values(BUNDLED))
    addCommandsOf(program, typeof each === "function" ? await each() : each);
  const [wanted] = program.parseOptions(argv.filter((arg) => arg !== "--version" && arg !== "-V")).operands;
  if (wanted === undefined || hasCommand(program, wanted)) return true;

  const [{ runCommand }, { findLexicons }] = await Promise.all([
    import("./session.js"),
    import("./commands/own.js"),
  ]);
  const exitCode = await runCommand(
    async (session) => {
      for (const lexicon of await findLexicons(session, wanted)) addCommandsOf(program, lexicon);
      return 0;
    },
    program.opts<GlobalFlags>(),
    [],
  );
  if (exitCode !== 0) exitWhenWritten();
  return exitCode === 0;
}

/** A timer or a socket that a lexicon left open must not keep a finished command running. */
export function exitWhenWritten(): void {
  setInterval(() => {
    if (process.stdout.writableLength === 0 && process.stderr.writableLength === 0) process.exit();
  }, 1000).unref();
}

function hasCommand(program: Command, name: string): boolean {
  return program.commands.some((command) => command.name() === name);
}

function addCommandsOf(program: Command, lexicon: Lexicon): void {
  const specs = Object.entries(lexicon.commands ?? {});
  if (specs.length === 0 || hasCommand(program, lexicon.name)) return;
  const group = program.command(lexicon.name).description(`the ${lexicon.name} lexicon's own commands`);
  for (const [name, spec] of specs) addCommand(group, name, spec);
}

function addCommand(group: Command, name: string, spec: CommandSpec<unknown>): void {
  const options = Object.entries(spec.flags ?? {}).map(([flag, each]) => ({
    flag,
    option: optionOf(flag, each),
  }));
  const command = define<Record<string, never>>(group, name, spec.summary, spec.example, async () => {
    const { runOwn } = await import("./commands/own.js");
    return {
      run: (session, given, args) => {
        const flags = Object.fromEntries(
          options.map(({ flag, option }) => [flag, given[option.attributeName()]]),
        );
        return runOwn(session, { lexicon: group.name(), command: name, args, flags });
      },
    };
  });
  for (const arg of spec.args ?? [])
    command.argument(arg.optional ? `[${arg.name}]` : `<${arg.name}>`, arg.summary);
  for (const { option } of options) command.addOption(option);
  command.addOption(formatOption());
}

function optionOf(name: string, spec: FlagSpec): Option {
  const usage = spec.value === undefined ? `--${name}` : `--${name} <${spec.value}>`;
  const option = spec.repeatable ? repeatable(usage, spec.summary) : new Option(usage, spec.summary);
  // To a lexicon, `no-cache` is a switch like any other.
  option.negate = false;
  if (spec.choices && !spec.repeatable) option.choices(spec.choices);
  return option.makeOptionMandatory(spec.required ?? false);
}
