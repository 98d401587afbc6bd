import { relative, resolve, sep } from "node:path";
import { BUNDLED } from "../bundled.js";
import { createProgram } from "../program.js";
import { coreSource } from "../scaffold/core-source.js";
import { packageNameOf, scaffoldFiles } from "../scaffold/files.js";
import { checkName } from "../scaffold/name.js";
import { writeFolder } from "../scaffold/write.js";
import type { Session } from "../session.js";

interface Flags {
  readonly core?: string;
  readonly dir?: string;
}

export async function run(session: Session, flags: Flags, [name = ""]: readonly string[]): Promise<number> {
  checkName(name, [...Object.keys(BUNDLED), ...createProgram().commands.map((command) => command.name())]);
  const files = scaffoldFiles(name, coreSource(flags.core ?? process.env.CHANT_CORE, session.cwd));
  const target = resolve(session.cwd, flags.dir ?? `lexicon-${name}`);
  writeFolder(target, files);

  const dir = relative(session.cwd, target).replaceAll(sep, "/") || ".";
  session.result({ name, package: packageNameOf(name), dir, files: [...files.keys()].sort() }, () => [
    `Wrote ${packageNameOf(name)} to ${JSON.stringify(dir)}. In that folder, run:`,
    "",
    "  npm install",
    "  npm test",
    "",
    "Its README.md says how to add it to a project.",
  ]);
  return 0;
}
