import { existsSync, realpathSync } from "node:fs";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { basename, dirname, join, parse, posix, relative, resolve, sep } from "node:path";
import { isJsonObject, stringifyJson } from "@chant/core";
import { LOCK_FILE } from "../module/file-selection.js";
import { jsonObjectIfAny, listIfAny, readTextIfAny } from "./optional-file.js";

/** What `init` may write or migrate. It must not reach the real ones through a link. */
const WRITTEN = new Set([LOCK_FILE, ".terraform", "terraform.tfstate", "terraform.tfstate.backup"]);

/**
 * Makes a folder in which `init` sees what it would in `dir`, and writes its lock file out of the way.
 * Every folder above is mirrored too, so that any `../` leads where it should.
 */
export async function mirrorFolder(dir: string, into: string): Promise<string> {
  const real = realpathSync(dir);
  const mirrorOf = (path: string): string => join(into, relative(parse(real).root, path));
  const link = (folder: string, skip: (name: string) => boolean): Promise<unknown> =>
    Promise.all(
      listIfAny(folder)
        .filter((name) => !skip(name))
        .map((name) => symlink(join(folder, name), join(mirrorOf(folder), name))),
    );
  await mkdir(mirrorOf(real), { recursive: true });
  await link(real, (name) => WRITTEN.has(name) || name === "terraform.tfstate.d");
  for (let child = real; dirname(child) !== child; child = dirname(child)) {
    await link(dirname(child), (name) => name === basename(child));
  }
  return mirrorOf(real);
}

/**
 * `init` resolves the mirror's links, and records local modules by absolute path. That path is
 * `path.module`, so put back the one that an `init` in `dir` would record.
 */
export async function restoreModulePaths(dataDir: string, dir: string): Promise<void> {
  const file = join(dataDir, "modules", "modules.json");
  const records = jsonObjectIfAny(readTextIfAny(file))?.Modules;
  if (!Array.isArray(records)) return;
  const real = realpathSync(dir);
  const dirs = new Map([["", "."]]);
  const restored = records
    .filter(isJsonObject)
    .sort((a, b) => String(a.Key).length - String(b.Key).length)
    .map((record) => {
      const [key, source] = [String(record.Key), String(record.Source).replaceAll("\\", "/")];
      const parent = dirs.get(key.split(".").slice(0, -1).join("."));
      const local = parent !== undefined && /^\.\.?\//.test(source);
      const path = local ? withoutLinks(real, posix.join(parent, source)) : String(record.Dir);
      dirs.set(key, path);
      return { ...record, Dir: path };
    });
  await writeFile(file, stringifyJson({ Modules: restored }));
}

function withoutLinks(base: string, path: string): string {
  const absolute = resolve(base, path);
  const real = existsSync(absolute) ? realpathSync(absolute) : absolute;
  return real === absolute ? path.replace(/(?<=.)\/$/, "") : relative(base, real).split(sep).join("/");
}
