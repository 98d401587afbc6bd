import { ChantError } from "@chant/core";
import type { Command, CommanderError } from "commander";
import { leavesOf, pathOf } from "./help.js";
import { runCommand } from "./session.js";

/** Reports a command line that could not be read as any other error is, and gives the exit code. */
export function reportUsage(
  program: Command,
  argv: readonly string[],
  error: CommanderError,
): Promise<number> {
  // Reading stopped at the fault, so the flags after it are not known.
  const flags = argv.includes("--") ? argv.slice(0, argv.indexOf("--")) : argv;
  const json = flags.some(
    (arg, at) =>
      arg === "--json" || arg === "--format=json" || (arg === "--format" && flags[at + 1] === "json"),
  );
  return runCommand(() => Promise.reject(usageError(program, error)), { json }, []);
}

function usageError(program: Command, { code, message: raw }: CommanderError): ChantError {
  const command = reached(program);
  const help = `"chant ${command.parent ? `${pathOf(command)} ` : ""}--help"`;
  if (code === "commander.help") {
    return new ChantError({ code: "usage", message: "No command is named.", hint: `${help} lists them.` });
  }
  const [, fault = raw, near] = /^error: (.*?)(?:\n\(Did you mean (.*)\?\))?$/s.exec(raw) ?? [];
  const message = fault.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, ".");
  const unknown = code === "commander.unknownCommand";
  // The right name under the wrong group, as in `chant drift`, is a better guess than a near spelling.
  const namesakes = unknown ? leavesOf(program).filter((each) => each.name() === command.args[0]) : [];
  const spelling = fault.includes("'--version=") ? undefined : near;
  const meant = namesakes.map((each) => `"chant ${pathOf(each)}"`).join(" or ") || spelling;
  return new ChantError({
    code: unknown ? "no-such-command" : "usage",
    message,
    hint: `${meant ? `Did you mean ${meant}? ` : ""}${help} ${unknown ? "lists the commands" : "shows what it takes"}.`,
  });
}

/** The command that was being read. */
function reached(command: Command): Command {
  const next = command.commands.find((each) => each.name() === command.args[0]);
  return next ? reached(next) : command;
}
