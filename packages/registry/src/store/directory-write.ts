import { randomUUID } from "node:crypto";
import { chmod, link, lstat, mkdir, open, readdir, rename, rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { backOff } from "./backoff.js";

/** A turn lasts one read and one rename. Ending it early is safe: its writer starts again. */
const PATIENCE_MS = 1000;
const ABANDONED_MS = 24 * 60 * 60 * 1000;

export function hasCode(error: unknown, ...codes: readonly string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}

/** Gives undefined when the work fails in one of the expected ways. */
export async function unless<T>(work: Promise<T>, ...codes: readonly string[]): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (hasCode(error, ...codes)) return undefined;
    throw error;
  }
}

/** Makes a folder that a web server can read, whatever the umask. */
export async function makeFolder(path: string): Promise<void> {
  const made = await unless(
    mkdir(path).then(() => lstat(path)),
    "EEXIST",
  );
  if (made !== undefined && (made.mode & 0o055) !== 0o055) await chmod(path, made.mode | 0o055);
}

async function stage(path: string, bytes: Uint8Array): Promise<void> {
  const file = await open(path, "wx");
  try {
    await file.writeFile(bytes);
    const { mode } = await file.stat();
    if ((mode & 0o044) !== 0o044) await file.chmod(mode | 0o044);
    // Otherwise a power cut could leave the final name on an empty file.
    await file.datasync();
  } finally {
    await file.close();
  }
}

/** Writes a file that must not exist. A hard link appears whole, and never replaces anything. */
export async function createFile(staging: string, target: string, bytes: Uint8Array): Promise<boolean> {
  const staged = join(staging, randomUUID());
  try {
    await stage(staged, bytes);
    const linked = link(staged, target).then(() => true);
    return (await unless(linked, "EEXIST")) ?? false;
  } finally {
    await rm(staged, { force: true });
  }
}

/**
 * Replaces a file if `unchanged` holds, with no other writer in between.
 *
 * A writer takes its turn by renaming a folder with its new content to `turn`, which fails while
 * another's content is there. Renaming the content onto the target both writes and ends the turn.
 * A waiter ends a stalled turn by deleting that content, so its writer, dead or just slow, cannot write.
 */
export async function replaceFile(
  turn: string,
  target: string,
  bytes: Uint8Array,
  unchanged: () => Promise<boolean>,
): Promise<boolean> {
  while (await unchanged()) {
    const id = randomUUID();
    const own = join(dirname(turn), id);
    try {
      await mkdir(own);
      await stage(join(own, id), bytes);
      await takeTurn(own, turn);
      if (!(await unchanged())) return false;
      const moved = rename(join(turn, id), target).then(() => true);
      if (await unless(moved, "ENOENT")) return true;
    } finally {
      await rm(join(turn, id), { force: true });
      await rm(own, { recursive: true, force: true });
      await removeIfEmpty(turn);
    }
  }
  return false;
}

async function takeTurn(own: string, turn: string): Promise<void> {
  // Windows says EPERM for a folder in the way, even an empty one.
  const taken = ["ENOTEMPTY", "EEXIST", ...(process.platform === "win32" ? ["EPERM"] : [])];
  let seen: { readonly holder: string; readonly since: number } | undefined;
  for (let attempt = 0; ; attempt++) {
    const moved = rename(own, turn).then(() => true);
    if (await unless(moved, ...taken)) return;
    const holder = (await unless(readdir(turn), "ENOENT"))?.[0];
    if (holder === undefined) await removeIfEmpty(turn);
    else if (holder !== seen?.holder) seen = { holder, since: performance.now() };
    else if (performance.now() - seen.since > PATIENCE_MS) await rm(join(turn, holder), { force: true });
    await backOff(attempt, 2, 50);
  }
}

async function removeIfEmpty(folder: string): Promise<void> {
  await unless(rmdir(folder), "ENOENT", "ENOTEMPTY", "EEXIST");
}

/** Removes what killed writers staged long ago. Turns end by their own rule. */
export async function sweep(staging: string): Promise<void> {
  for (const name of await readdir(staging)) {
    if (!/^[0-9a-f-]{36}$/.test(name)) continue;
    const path = join(staging, name);
    const found = await unless(lstat(path), "ENOENT");
    if (found === undefined || Date.now() - found.mtimeMs < ABANDONED_MS) continue;
    await unless(rm(path, { recursive: true, force: true }), "EACCES", "EPERM");
  }
}
