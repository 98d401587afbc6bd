import type { Command } from "commander";
import type { GlobalFlags } from "./flags.js";
import type { Handler } from "./session.js";

/** Adds a command whose code loads only when it runs. */
export function define<Flags>(
  parent: Command,
  name: string,
  summary: string,
  example: string | undefined,
  load: () => Promise<{ run: Handler<Flags> }>,
): Command {
  const command = parent.helpCommand(false).command(name).description(summary);
  // A group shows the example of its first command.
  const showing = parent.parent && parent.commands.length === 1 ? [command, parent] : [command];
  if (example) for (const each of showing) each.addHelpText("after", `\nExample:\n  ${example}`);
  return command.action(async () => {
    const [{ runCommand }, { run }] = await Promise.all([import("./session.js"), load()]);
    process.exitCode = await runCommand(run, command.optsWithGlobals<Flags & GlobalFlags>(), command.args);
  });
}
