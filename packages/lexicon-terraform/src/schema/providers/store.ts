import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { listIfAny } from "../../engine/optional-file.js";
import { equivalents } from "./address.js";
import type { ProviderJson } from "./convert.js";
import { HEAD_BYTES, openPacked, packSchema, type ReadBytes, type SchemaContent } from "./packed.js";

/** Raise it when the packed form changes. */
const FORMAT = "v1";
const EXTENSION = ".schema";

/** Provider schemas by address and version, shared by every project and process of a user. */
export class SchemaStore {
  readonly #dir: string;
  readonly #opened = new Map<string, SchemaContent>();

  constructor(cacheDir: string) {
    this.#dir = join(cacheDir, "provider-schemas", FORMAT);
  }

  /** From either public registry. A damaged file counts as missing. */
  open(address: string, version: string): SchemaContent | undefined {
    for (const each of equivalents(address)) {
      const file = this.#file(each, version);
      const content = this.#opened.get(file) ?? this.#read(file);
      if (content) return content;
    }
    return undefined;
  }

  versions(address: string): string[] {
    return equivalents(address)
      .flatMap((each) => listIfAny(this.#folder(each)))
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => name.slice(0, -EXTENSION.length));
  }

  /** A reader sees the whole file or none. */
  async write(address: string, version: string, json: ProviderJson): Promise<void> {
    const file = this.#file(address, version);
    const draft = join(dirname(file), `.draft-${randomUUID()}`);
    await mkdir(dirname(file), { recursive: true });
    try {
      await writeFile(draft, packSchema(json));
      await rename(draft, file);
    } finally {
      await rm(draft, { force: true });
    }
    this.#opened.delete(file);
  }

  #folder(address: string): string {
    return join(this.#dir, address.replace(":", "_"));
  }

  #file(address: string, version: string): string {
    return join(this.#folder(address), version + EXTENSION);
  }

  #read(file: string): SchemaContent | undefined {
    const first = withFile(file, (fd) => ({ head: bytesAt(fd, 0, HEAD_BYTES), size: fstatSync(fd).size }));
    if (!first) return undefined;
    const read: ReadBytes = (offset, length) => {
      // Another process may have replaced the file, and the offsets would then lead to other types.
      const bytes = withFile(file, (fd) =>
        bytesAt(fd, 0, HEAD_BYTES).equals(first.head) ? bytesAt(fd, offset, length) : undefined,
      );
      if (!bytes) this.#opened.delete(file);
      return bytes;
    };
    const content = openPacked(read, first.size);
    if (content) this.#opened.set(file, content);
    return content;
  }
}

function withFile<T>(file: string, use: (fd: number) => T): T | undefined {
  let fd: number | undefined;
  try {
    fd = openSync(file, "r");
    return use(fd);
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

function bytesAt(fd: number, offset: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(fd, bytes, 0, length, offset));
}
