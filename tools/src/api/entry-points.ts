import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkout } from "../checkout.js";

/** One name that a user can import. */
export interface EntryPoint {
  /** As in `@chant/core/testing`. */
  readonly specifier: string;
  readonly packageDir: string;
  /** The built declarations. */
  readonly types: string;
}

/** The folder of every package that is published. */
export function packageDirs(): string[] {
  return readdirSync(join(checkout, "packages")).map((name) => join(checkout, "packages", name));
}

/** Every entry in the `exports` of the given packages. */
export function entryPoints(dirs: readonly string[] = packageDirs()): EntryPoint[] {
  return dirs.flatMap((packageDir) => {
    const manifest: { name: string; exports?: Record<string, { types: string }> } = JSON.parse(
      readFileSync(join(packageDir, "package.json"), "utf8"),
    );
    return Object.entries(manifest.exports ?? {}).map(([subpath, { types }]) => ({
      specifier: manifest.name + subpath.slice(1),
      packageDir,
      types: join(packageDir, types),
    }));
  });
}
