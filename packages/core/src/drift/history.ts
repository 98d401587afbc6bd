import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { writeCacheFile } from "./cache-file.js";

const historySchema = z.object({
  version: z.literal(1),
  seconds: z.array(z.tuple([z.string(), z.number().min(0)])),
});

/** The oldest entries go, so that removed units do not pile up. */
const MOST_ENTRIES = 10_000;

/** Where the durations of one project are kept. */
export function historyFile(cacheDir: string, root: string): string {
  return join(cacheDir, "durations", `${createHash("sha256").update(root).digest("hex").slice(0, 16)}.json`);
}

/** The seconds that each unit last took. A missing, damaged or newer file counts as empty. */
export async function readHistory(file: string): Promise<Map<string, number>> {
  try {
    return new Map(historySchema.parse(JSON.parse(await readFile(file, "utf8"))).seconds);
  } catch {
    return new Map();
  }
}

/** Adds durations to those on disk. It never fails: at worst, the next run has a poorer order. */
export async function writeHistory(file: string, measured: ReadonlyMap<string, number>): Promise<void> {
  if (measured.size === 0) return;
  // Read again, since another shard may have finished meanwhile.
  const all = await readHistory(file);
  for (const [id, seconds] of measured) {
    all.delete(id);
    all.set(id, Math.round(seconds * 1000) / 1000);
  }
  await writeCacheFile(file, JSON.stringify({ version: 1, seconds: [...all].slice(-MOST_ENTRIES) }));
}
