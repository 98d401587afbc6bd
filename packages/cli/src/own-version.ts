import type { Command } from "commander";

/**
 * Gives `--version` to the command that it follows, to take or to refuse. The program would take it as its
 * own switch and exit 0 with nothing done, but it passes on the form `--version=V`.
 */
export function withOwnVersion(program: Command, argv: readonly string[]): string[] {
  const valued = program.options.filter((each) => each.required).flatMap((each) => [each.short, each.long]);
  const rest = [...argv];
  let inCommand = false;
  const result: string[] = [];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === "--") return [...result, arg, ...rest];
    if (valued.includes(arg)) result.push(arg, ...rest.splice(0, 1));
    else if (arg === "--version" && inCommand) {
      result.push(`--version=${rest[0]?.startsWith("-") ? "" : (rest.shift() ?? "")}`);
    } else {
      inCommand ||= !arg.startsWith("-");
      result.push(arg);
    }
  }
  return result;
}
