import type { Command } from "commander";
import { describe, expect, it } from "vitest";
import { splitLine } from "./completion/bash-words.js";
import { leavesOf, pathOf } from "./help.js";
import { addLexiconCommands } from "./lexicon-commands.js";
import { withOwnVersion } from "./own-version.js";
import { createProgram } from "./program.js";

async function wholeProgram(): Promise<Command> {
  const program = createProgram();
  await addLexiconCommands(program, []);
  return program;
}

function helpOf(command: Command, columns = 80): string {
  let text = "";
  command.configureOutput({ writeOut: (part) => (text += part), getOutHelpWidth: () => columns });
  command.outputHelp();
  return text;
}

const treeOf = (command: Command): Command[] => [command, ...command.commands.flatMap(treeOf)];
const top = await wholeProgram();

it("shows every command in the overview, and only a lexicon's under a lexicon", () => {
  const help = helpOf(top);
  expect(leavesOf(top).filter((command) => !help.includes(`\n  ${pathOf(command)}  `))).toEqual([]);
  expect(help.match(/^From the .*/gm)).toEqual(["From the terraform lexicon:"]);
});

describe.each(treeOf(top).map((command) => [pathOf(command), command] as const))("%s", (path, command) => {
  it.runIf(command.parent)("has an example of itself that parses", async () => {
    const example = /^Example:\n {2}(?:eval "\$\()?chant (.*?)(?:\)")?$/m.exec(helpOf(command))?.[1] ?? "";
    const program = await wholeProgram();
    // Hooks run once the line has been read and checked, so this stops only the work.
    program.hook("preAction", (_, leaf) => {
      throw new Error(`reached ${pathOf(leaf)} `);
    });
    const argv = withOwnVersion(program, splitLine(example).words);
    await expect(program.parseAsync(argv, { from: "user" })).rejects.toThrow(`reached ${path} `);
  });

  it("fits 40 columns, but for what is typed", () => {
    const lines = helpOf(command, 40).split("\n");
    expect(lines.filter((line) => line.length > 40 && !/^(?:Usage:| {2}chant| {2}eval) /.test(line))).toEqual(
      [],
    );
  });
});
