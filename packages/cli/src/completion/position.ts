import type { Argument, Command, Option } from "commander";

/** A word to offer. */
export interface Candidate {
  readonly text: string;
  readonly summary?: string;
}

/** What belongs at the cursor. */
export type Wanted =
  | { readonly kind: "words"; readonly words: readonly Candidate[] }
  | { readonly kind: "units" | "refs" | "files" | "folders" };

export interface Position {
  readonly wanted: Wanted;
  /** The `--flag=` that the current word starts with, if any. */
  readonly lead: string;
  /** The value of `-C`. */
  readonly dir: string | undefined;
}

/** Follows the words after `chant` through the program. The last word is the one being typed. */
export function positionIn(program: Command, words: readonly string[]): Position {
  let command = program;
  let pending: Option | undefined;
  let dir: string | undefined;
  let operands = 0;
  let flagsEnded = false;
  for (const word of words.slice(0, -1)) {
    if (pending) {
      if (pending.short === "-C") dir = word;
      pending = undefined;
    } else if (!flagsEnded && word.startsWith("-")) {
      flagsEnded = word === "--";
      if (/^-C./.test(word)) dir = word.slice(2);
      const option = optionNamed(command, word);
      pending = option?.required ? option : undefined;
    } else if (operands > 0 || word !== "help" || command.commands.length === 0) {
      const next = command.commands.find((each) => [each.name(), ...each.aliases()].includes(word));
      if (next && operands === 0) command = next;
      else operands++;
    }
  }

  const current = words.at(-1) ?? "";
  if (pending) return { wanted: valuesOf(pending), lead: "", dir };
  if (flagsEnded || !current.startsWith("-")) {
    return { wanted: operandOf(command, operands) ?? flagsOf(command), lead: "", dir };
  }
  const lead = /^--[^=]+=/.exec(current)?.[0] ?? "";
  const option = optionNamed(command, lead.slice(0, -1));
  return { wanted: option ? valuesOf(option) : flagsOf(command), lead, dir };
}

function optionsOf(command: Command): Option[] {
  const help = command.createHelp();
  return [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)];
}

function optionNamed(command: Command, name: string): Option | undefined {
  return optionsOf(command).find(({ short, long }) => name === short || name === long);
}

function flagsOf(command: Command): Wanted {
  const byName = new Map(optionsOf(command).map((each) => [each.long ?? each.short ?? "", each.description]));
  return { kind: "words", words: [...byName].map(([text, summary]) => ({ text, summary })) };
}

function operandOf(command: Command, index: number): Wanted | undefined {
  if (command.commands.length > 0) {
    const commands = index === 0 ? command.createHelp().visibleCommands(command) : [];
    return {
      kind: "words",
      words: commands.map((each) => ({ text: each.name(), summary: each.summary() || each.description() })),
    };
  }
  const last = command.registeredArguments.at(-1);
  const argument = command.registeredArguments[index] ?? (last?.variadic ? last : undefined);
  return argument && valuesNamed(argument.name(), argument);
}

function valuesOf(option: Option): Wanted {
  if (option.long === "--unit") return { kind: "units" };
  return valuesNamed(/[<[](.*?)\.*[>\]]$/.exec(option.flags)?.[1] ?? "", option);
}

/** What a value is called in the help says what it is. */
function valuesNamed(placeholder: string, { argChoices }: Option | Argument): Wanted {
  const words = (texts: readonly string[]): Wanted => ({
    kind: "words",
    words: texts.map((text) => ({ text })),
  });
  if (argChoices) return words(argChoices);
  const name = placeholder.toLowerCase();
  if (/\b(dir|directory|folder|store)s?$/.test(name)) return { kind: "folders" };
  if (/\b(file|path|engine|report|plan|approved|fresh|tarball)s?$/.test(name)) return { kind: "files" };
  if (/\bunits?$/.test(name)) return { kind: "units" };
  return name === "ref" || name === "branch" ? { kind: "refs" } : words([]);
}
