import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";

/** An answer, and when it was given. */
interface Dated<T> {
  readonly time: number;
  readonly value: T;
}

/** Registries' answers on disk, for all of a user's projects. What cannot be read or written is a miss. */
export class CatalogCache {
  readonly #dir: string;

  constructor(cacheDir: string) {
    this.#dir = join(cacheDir, "module-catalogs");
  }

  async read<T>(key: string, value: z.ZodType<T>): Promise<Dated<T> | undefined> {
    try {
      const text = await readFile(this.#file(key), "utf8");
      return z.object({ time: z.number(), value }).parse(JSON.parse(text)) as Dated<T>;
    } catch {
      return undefined;
    }
  }

  async write(key: string, entry: Dated<unknown>): Promise<void> {
    const draft = join(this.#dir, `${randomUUID()}.draft`);
    try {
      // A private registry's names are no secret, but they are not for other users either.
      await mkdir(this.#dir, { recursive: true, mode: 0o700 });
      await writeFile(draft, JSON.stringify(entry), { mode: 0o600 });
      await rename(draft, this.#file(key));
    } catch {
      await rm(draft, { force: true }).catch(() => undefined);
    }
  }

  #file(key: string): string {
    return join(this.#dir, `${createHash("sha256").update(key).digest("hex")}.json`);
  }
}
