import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** Replaces a file in one step, so that no reader sees half of it. A cache may be lost, so it never fails. */
export async function writeCacheFile(file: string, text: string, { ownerOnly = false } = {}): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  try {
    await mkdir(dirname(file), { recursive: true, mode: ownerOnly ? 0o700 : 0o777 });
    await writeFile(draft, text, { mode: ownerOnly ? 0o600 : 0o666 });
    await rename(draft, file);
  } catch {
    await rm(draft, { force: true }).catch(() => {});
  }
}
