import { join } from "node:path";
import { execa } from "execa";
import { installOnce } from "./install-once.js";
import { findOnPath, isCi, type Machine, toolsDir } from "./machine.js";
import type { Pin } from "./pins.js";

/** The prefix that holds a package, or undefined if conda-forge cannot supply it on this machine. */
export async function condaPrefix(pin: Pin, machine: Machine): Promise<string | undefined> {
  const manager = findManager(machine);
  if (manager === undefined) return undefined;
  // One lock for all packages: two installs at once can crash on the manager's shared index cache.
  const all = join(toolsDir(machine), "conda");
  const prefix = join(all, `${pin.package}-${pin.version}`);
  try {
    return await installOnce(
      prefix,
      async () => {
        machine.log(`Installing ${pin.package} ${pin.version} from conda-forge into ${prefix}`);
        const channel = ["--override-channels", "--channel", "conda-forge"];
        const spec = `${pin.package}==${pin.version}`;
        await execa(manager, ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, spec], {
          env: machine.env,
          extendEnv: false,
          stdin: "ignore",
        });
      },
      all,
    );
  } catch (error) {
    // A laptop may be offline, or of a platform that the package is not built for.
    if (isCi(machine)) throw error;
    machine.log(`Could not install ${pin.package} ${pin.version}: ${(error as Error).message}`);
    return undefined;
  }
}

function findManager(machine: Machine): string | undefined {
  const onPath = ["micromamba", "mamba", "conda"].map((name) => findOnPath(name, machine));
  // Their shell set-up often defines only a function, and names the program in a variable.
  return [...onPath, machine.env.MAMBA_EXE, machine.env.CONDA_EXE].find((path) => path);
}
