import type { Command } from "commander";

/**
 * Gives `--version` to `registry publish`, where it follows those words. The program would take it as
 * its own switch, but it passes on the form `--version=V`, since its switch has no value.
 */
export function withOwnVersion(program: Command, argv: readonly string[]): string[] {
  const valued = program.options.filter((each) => each.required).flatMap((each) => [each.short, each.long]);
  const rest = [...argv];
  const words: string[] = [];
  const result: string[] = [];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === "--") return [...result, arg, ...rest];
    if (valued.includes(arg)) result.push(arg, ...rest.splice(0, 1));
    else if (arg === "--version" && words[0] === "registry" && words[1] === "publish") {
      result.push(`--version=${rest[0]?.startsWith("-") ? "" : (rest.shift() ?? "")}`);
    } else {
      if (!arg.startsWith("-")) words.push(arg);
      result.push(arg);
    }
  }
  return result;
}
