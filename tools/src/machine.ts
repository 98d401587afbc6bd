import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";

/** What set-up sees of the computer it runs on. Tests of the set-up itself pass their own. */
export interface Machine {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The folder that holds a `v<version>` folder for each OpenTofu release. */
  readonly releases: string;
  log(message: string): void;
}

export function thisMachine(): Machine {
  return {
    env: process.env,
    releases: "https://github.com/opentofu/opentofu/releases/download",
    // Not the console, which a test runner may hold back for a skipped file.
    log: (message) => process.stderr.write(`${message}\n`),
  };
}

export function isCi({ env }: Machine): boolean {
  return !["", "0", "false"].includes(env.CI ?? "");
}

/** Where pinned programs are kept, shared by all of a user's checkouts. */
export function toolsDir({ env }: Machine): string {
  return resolve(env.CHANT_TOOLS_DIR || join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "chant-tools"));
}

export function findOnPath(name: string, { env }: Machine): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter((folder) => folder !== "");
  return folders.map((folder) => resolve(folder, name)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The platform as Go spells it, such as `linux_amd64`. */
export function goPlatform(): string {
  return `${process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;
}

/** Says that something is missing: an error in CI, where a skipped test would hide a failure. */
export function reportMissing(what: string, why: string, machine: Machine): undefined {
  if (isCi(machine)) throw new Error(`${what} is missing and CI is set, so nothing may be skipped. ${why}`);
  const rule = "!".repeat(78);
  machine.log(`\n${rule}\n${what} is missing. EVERYTHING THAT NEEDS IT IS SKIPPED.\n${why}\n${rule}\n`);
  return undefined;
}
