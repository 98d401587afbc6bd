/** Flags whose value may be the next argument. */
const VALUED = /^(?:var|var-file|backend-config|plugin-dir|parallelism|out|target|exclude|replace|state)$/;

/** The flags of a command line that have one of these names, in order and as `-name=value`. */
export function flagsNamed(args: readonly string[], names: readonly string[]): string[] {
  const flags: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const [, name, given] = /^--?([\w-]+)(?:=(.*))?$/s.exec(args[at] ?? "") ?? [];
    if (name === undefined) continue;
    const value = given ?? (VALUED.test(name) ? args[++at] : undefined);
    if (value !== undefined && names.includes(name)) flags.push(`-${name}=${value}`);
  }
  return flags;
}

/** The values that a command line gives a flag. */
export function valuesOf(args: readonly string[], name: string): string[] {
  return flagsNamed(args, [name]).map((flag) => flag.slice(name.length + 2));
}
