import { createHash } from "node:crypto";
import { createReadStream, existsSync, lstatSync } from "node:fs";
import { chmod, cp, mkdir, mkdtemp, readdir, rename, rm, stat, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { LockedProvider } from "./lock-file.js";
import { listIfAny, readTextIfAny } from "./optional-file.js";

// Terraform rewrites packages in a shared plugin cache while other plans run them. So no engine gets the
// store: each `init` has a cache of its own, of links to packages that appear by one rename and never change.

/** `HOST/NAMESPACE/TYPE/VERSION/PLATFORM` of each package below a folder. */
export function packagesIn(dir: string, depth = 5): string[] {
  if (depth === 0) return [""];
  return listIfAny(dir)
    .filter((name) => !name.startsWith(".") && !name.endsWith(".lock"))
    .flatMap((name) =>
      packagesIn(join(dir, name), depth - 1).map((rest) => (rest ? `${name}/${rest}` : name)),
    );
}

/** The provider that a package belongs to. */
export function providerOf(packagePath: string): string {
  return packagePath.split("/").slice(0, 3).join("/");
}

/** Links stored packages into the cache of one `init`. A locked provider must have a locked checksum. */
export async function lendProviders(
  store: string,
  cache: string,
  locked: ReadonlyMap<string, LockedProvider>,
): Promise<void> {
  await mkdir(cache, { recursive: true });
  for (const path of packagesIn(store)) {
    const checksum = readTextIfAny(join(store, path, "checksum"));
    if (checksum === undefined || locked.get(providerOf(path))?.hashes.includes(checksum) === false) continue;
    await mkdir(dirname(join(cache, path)), { recursive: true });
    await symlink(join(store, path, "package"), join(cache, path), "dir");
  }
}

/** Stores the packages that an `init` downloaded. */
export async function keepProviders(store: string, cache: string): Promise<void> {
  for (const path of packagesIn(cache)) {
    const entry = join(store, path);
    // A link leads to the store, or to a mirror that is on this machine anyway.
    if (!lstatSync(join(cache, path)).isDirectory() || existsSync(entry)) continue;
    await mkdir(dirname(entry), { recursive: true });
    const draft = await mkdtemp(join(dirname(entry), ".draft-"));
    try {
      await cp(join(cache, path), join(draft, "package"), { recursive: true });
      await writeFile(join(draft, "checksum"), await seal(join(draft, "package")));
      await rename(draft, entry);
    } catch (error) {
      // Losing the race to another reader is as good as winning it.
      if (!existsSync(entry)) throw error;
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  }
}

/** Makes a package's files read-only, and gives the `h1:` checksum that lock files hold for it. */
async function seal(dir: string): Promise<string> {
  const listing = createHash("sha256");
  const names = (await readdir(dir, { recursive: true })).map((name) => name.replaceAll("\\", "/"));
  for (const name of names.sort()) {
    const file = join(dir, name);
    const info = await stat(file);
    if (!info.isFile()) continue;
    const content = createHash("sha256");
    await pipeline(createReadStream(file), content);
    listing.update(`${content.digest("hex")}  ${name}\n`);
    await chmod(file, info.mode & 0o555);
  }
  return `h1:${listing.digest("base64")}`;
}
