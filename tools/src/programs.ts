import { join } from "node:path";
import { condaPrefix } from "./conda.js";
import { findOnPath, type Machine, reportMissing, thisMachine } from "./machine.js";
import { downloadOpenTofu } from "./opentofu-release.js";
import { type ProgramName, programs } from "./pins.js";

/** An engine that tests can run. */
export interface Engine {
  readonly name: "tofu" | "terraform";
  readonly path: string;
}

/**
 * The path of a pinned program, installed on first need. Without conda-forge, the one on PATH.
 * If it is missing this warns and gives undefined, so that the test can skip; when `CI` is set it throws.
 */
export async function program(name: ProgramName, machine = thisMachine()): Promise<string | undefined> {
  const prefix = await condaPrefix(programs[name], machine);
  const path = prefix === undefined ? findOnPath(name, machine) : join(prefix, "bin", name);
  if (path !== undefined) return path;
  const fix = `Install micromamba, mamba or conda, or put ${name} on PATH.`;
  if (name !== "tofu" || findOnPath("terraform", machine)) return reportMissing(name, fix, machine);
  return downloadOpenTofu(programs.tofu.version, machine).catch((error: Error) =>
    reportMissing(name, `${error.message} ${fix}`, machine),
  );
}

/** The engines that this machine has, OpenTofu first. A missing one is reported as by `program`. */
export async function engines(machine: Machine = thisMachine()): Promise<Engine[]> {
  const found: Engine[] = [];
  for (const name of ["tofu", "terraform"] as const) {
    const path = await program(name, machine);
    if (path !== undefined) found.push({ name, path });
  }
  return found;
}
