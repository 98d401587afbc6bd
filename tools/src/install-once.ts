import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { lock } from "proper-lockfile";

/**
 * Fills `dir` unless that has been done, however many processes ask at once. It is filled in place,
 * because a conda prefix cannot be moved, and counts as whole only once it holds a marker. Installs that share
 * a `lockPath` take turns.
 */
export async function installOnce(dir: string, fill: () => Promise<void>, lockPath = dir): Promise<string> {
  const marker = join(dir, ".installed");
  if (existsSync(marker)) return dir;
  await mkdir(dirname(dir), { recursive: true });
  // The holder keeps its lock fresh, so only the lock of a dead process goes stale.
  const release = await lock(lockPath, {
    realpath: false,
    stale: 60_000,
    retries: { retries: 6000, factor: 1, minTimeout: 200 },
  });
  try {
    if (existsSync(marker)) return dir;
    await rm(dir, { recursive: true, force: true });
    await fill();
    await writeFile(marker, "");
    return dir;
  } catch (error) {
    await rm(dir, { recursive: true, force: true });
    throw error;
  } finally {
    await release();
  }
}
