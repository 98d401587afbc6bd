import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ChantError, isChantError, messageOf } from "@chant/core";

/** Writes all of the files into a new or empty folder, or none of them. */
export function writeFolder(dir: string, files: ReadonlyMap<string, string | Uint8Array>): void {
  const made: (string | undefined)[] = [];
  try {
    if (existsSync(dir) && readdirSync(dir).length > 0) {
      const hint = "Name a new or empty folder with --dir.";
      throw new ChantError({ code: "folder-not-empty", message: `${dir} is not empty.`, hint });
    }
    for (const [path, content] of files) {
      const file = join(dir, path);
      made.push(mkdirSync(dirname(file), { recursive: true }));
      made.push(file);
      writeFileSync(file, content);
    }
  } catch (error) {
    if (isChantError(error)) throw error;
    for (const path of made) if (path && existsSync(path)) rmSync(path, { recursive: true });
    throw new ChantError({
      code: "write-failed",
      message: `Cannot write the package to ${dir}: ${messageOf(error)}`,
      hint: "Name a folder that you can write to with --dir.",
    });
  }
}
