import { mkdir, writeFile } from "node:fs/promises";
import { devNull } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { installOnce } from "./install-once.js";
import { type Machine, reportMissing, thisMachine, toolsDir } from "./machine.js";
import { type Pin, providers } from "./pins.js";
import { engines } from "./programs.js";
import { providerMirror } from "./provider-mirror.js";

/** Keeps programs from calling home, and from finding the user's own cloud credentials. */
const loopbackOnly = {
  CHECKPOINT_DISABLE: "1",
  DO_NOT_TRACK: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_CONFIG_FILE: devNull,
  AWS_SHARED_CREDENTIALS_FILE: devNull,
} as const;

const callersOwn = /^(TF_|TOFU_|TG_|TERRAGRUNT_|AWS_|CHANT_|GIT_|FORCE_COLOR$|NO_COLOR$)/;

/**
 * This process's environment without whatever would steer an engine, git or chant.
 * Spread `engineEnv` over it, and pass the result with `extendEnv: false`.
 */
export function cleanEnv(machine: Machine = thisMachine()): Record<string, string> {
  const kept = Object.entries(machine.env).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && !callersOwn.test(entry[0]),
  );
  return { ...Object.fromEntries(kept), ...loopbackOnly };
}

/**
 * Variables under which `tofu` and `terraform` are the pinned engines, and `init` finds these providers,
 * and no others, with no network. Undefined if there is no engine or a provider is missing; see `program`.
 */
export async function engineEnv(
  types: readonly string[],
  machine: Machine = thisMachine(),
): Promise<Record<string, string> | undefined> {
  const wanted = [...new Set(types)].sort().map((type) => ({ type, pin: providerPin(type) }));
  const found = await engines(machine);
  if (found[0] === undefined) return undefined;

  const mirrors: string[] = [];
  for (const { type, pin } of wanted) {
    try {
      mirrors.push(await providerMirror(type, pin, found[0], machine));
    } catch (error) {
      return reportMissing(`Provider hashicorp/${type}`, (error as Error).message, machine);
    }
  }
  const name = wanted.map(({ type, pin }) => `${type}-${pin.version}`).join("+") || "none";
  return {
    ...loopbackOnly,
    PATH: [...found.map(({ path }) => dirname(path)), machine.env.PATH].join(delimiter),
    TF_CLI_CONFIG_FILE: await cliConfig(join(toolsDir(machine), "cli-config", name), mirrors),
  };
}

function providerPin(type: string): Pin {
  const pin = Object.hasOwn(providers, type) ? providers[type] : undefined;
  if (pin === undefined) throw new Error(`Provider ${type} is not pinned. Add a row to tools/src/pins.ts.`);
  return pin;
}

async function cliConfig(dir: string, mirrors: readonly string[]): Promise<string> {
  const file = join(dir, "mirror.tfrc");
  await installOnce(dir, async () => {
    await mkdir(dir);
    // With no method at all an engine would ask its registry, so there is always one mirror, if empty.
    const methods = (mirrors.length > 0 ? mirrors : [dir]).map(
      (path) => `  filesystem_mirror {\n    path = ${JSON.stringify(path)}\n  }\n`,
    );
    await writeFile(file, `disable_checkpoint = true\nprovider_installation {\n${methods.join("")}}\n`);
  });
  return file;
}
