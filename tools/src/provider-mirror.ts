import { cp, mkdir, mkdtemp, realpath, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { condaPrefix } from "./conda.js";
import { installOnce } from "./install-once.js";
import { goPlatform, type Machine, toolsDir } from "./machine.js";
import type { Pin } from "./pins.js";
import type { Engine } from "./programs.js";

const registries = { terraform: "registry.terraform.io", tofu: "registry.opentofu.org" } as const;

/** A filesystem mirror that offers one provider under the default registries of both engines. */
export async function providerMirror(
  type: string,
  pin: Pin,
  engine: Engine,
  machine: Machine,
): Promise<string> {
  const mirror = join(toolsDir(machine), "mirrors", `${type}-${pin.version}`);
  const inRegistry = join("hashicorp", type, pin.version, goPlatform());
  return installOnce(mirror, async () => {
    const prefix = await condaPrefix(pin, machine);
    const unpacked =
      prefix === undefined
        ? await fetchWithEngine(type, pin, engine, machine)
        : await realpath(join(prefix, "plugins", registries.terraform, inRegistry));
    for (const registry of Object.values(registries)) {
      const link = join(mirror, registry, inRegistry);
      await mkdir(dirname(link), { recursive: true });
      await symlink(unpacked, link);
    }
  });
}

/** Has the engine install the provider once, the way its user's configuration says, and keeps a copy. */
async function fetchWithEngine(type: string, pin: Pin, engine: Engine, machine: Machine): Promise<string> {
  const dir = join(toolsDir(machine), "providers", `${type}-${pin.version}`);
  return installOnce(dir, async () => {
    machine.log(`Installing provider hashicorp/${type} ${pin.version} with ${engine.name}`);
    const cwd = await mkdtemp(join(tmpdir(), "chant-provider-"));
    try {
      const required = { [type]: { source: `hashicorp/${type}`, version: pin.version } };
      await writeFile(
        join(cwd, "main.tf.json"),
        JSON.stringify({ terraform: { required_providers: required } }),
      );
      const data = join(cwd, "data");
      await execa(engine.path, ["init", "-input=false", "-no-color"], {
        cwd,
        env: { ...machine.env, TF_DATA_DIR: data, CHECKPOINT_DISABLE: "1" },
        extendEnv: false,
      });
      const installed = join(data, "providers", registries[engine.name], "hashicorp", type, pin.version);
      await cp(join(installed, goPlatform()), dir, { recursive: true, dereference: true });
    } finally {
      await rm(cwd, { recursive: true, force: true });
    }
  });
}
