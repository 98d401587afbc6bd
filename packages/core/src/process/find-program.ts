import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import type { Environment } from "./effects.js";

/** The absolute path of an executable, given its name on PATH or a path from `root`. */
export function findProgram(command: string, root: string, env: Environment): string | undefined {
  const endings = process.platform === "win32" ? ["", ".exe"] : [""];
  const places = /[\\/]/.test(command)
    ? [resolve(root, command)]
    : (env.PATH ?? env.Path ?? "")
        .split(delimiter)
        // A relative entry would run whatever the checkout holds under that name.
        .filter(isAbsolute)
        .map((dir) => join(dir, command));
  return places.flatMap((place) => endings.map((ending) => place + ending)).find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
