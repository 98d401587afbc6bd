import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { LOCK_FILE } from "../module/file-selection.js";
import { backendType } from "./backend.js";
import { configWithProviders } from "./cli-config.js";
import { lockedProviders } from "./lock-file.js";
import { readTextIfAny } from "./optional-file.js";
import type { Prepared } from "./prepare.js";
import type { Invocation, Session } from "./session.js";

/**
 * How to run a command that only talks to the backend. An engine first hashes every locked provider, which
 * takes a second for AWS, even if it starts none. Here they all lead to a folder that holds no program.
 */
export async function withoutProviders(session: Session, prepared: Prepared): Promise<Invocation> {
  const locked = [...lockedProviders(readTextIfAny(join(session.dir, LOCK_FILE))).keys()];
  // A hosted backend takes its credentials from the CLI configuration, so that stays as it is.
  const hosted = ["cloud", "remote"].includes(backendType(session));
  if (locked.length === 0 || hosted || prepared.env.TF_CLI_CONFIG_FILE !== undefined) return prepared;
  const config = join(prepared.scratch, "no-providers.tfrc");
  const folders = new Map(locked.map((provider) => [provider, prepared.scratch]));
  await writeFile(config, configWithProviders(session, folders), { mode: 0o600 });
  return { ...prepared, env: { ...prepared.env, TF_CLI_CONFIG_FILE: config } };
}
