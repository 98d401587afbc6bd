import { accessSync, constants, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** How to start the server. */
export interface Launch {
  readonly command: string;
  readonly args: string[];
}

/**
 * Turns the `chant.path` setting into an absolute command, or undefined if there is no such program.
 * Nothing relative counts, in the setting or on PATH: it would let an open folder supply the program.
 */
export function launchOf(setting: string, path: string, platform: NodeJS.Platform): Launch | undefined {
  const find = (name: string, mode: number = constants.X_OK): string | undefined => {
    if (isAbsolute(name)) return isFile(name, mode) ? name : undefined;
    if (/[\\/]/.test(name)) return undefined;
    const file = platform === "win32" ? `${name}.exe` : name;
    const folders = path.split(delimiter).filter((folder) => isAbsolute(folder));
    return folders.map((folder) => join(folder, file)).find((each) => isFile(each, mode));
  };
  if (!/\.[cm]?js$/.test(setting)) {
    const command = find(setting);
    return command === undefined ? undefined : { command, args: ["lsp"] };
  }
  const [command, script] = [find("node"), find(setting, constants.R_OK)];
  return command === undefined || script === undefined ? undefined : { command, args: [script, "lsp"] };
}

function isFile(file: string, mode: number): boolean {
  try {
    accessSync(file, mode);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
