import { createHash } from "node:crypto";
import { constants } from "node:fs";
import { lstat, mkdir, open, readdir, realpath } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { isChantError, messageOf } from "@chant/core";
import { createFile, makeFolder, replaceFile, sweep, unless } from "./directory-write.js";
import { StoreError } from "./error.js";
import { checkKey, folderPrefix, isKey, STAGING } from "./key.js";
import type { Store, StoredObject, WriteCondition } from "./store.js";

const MISSING = ["ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG"];
// Without O_NONBLOCK, opening a named pipe would wait for ever.
const READ = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** A store of plain files. The first write makes the directory. */
export function directoryStore(directory: string): Store {
  const root = resolve(directory);
  let swept = false;

  async function explained<T>(verb: string, key: string, work: Promise<T>): Promise<T> {
    try {
      return await work;
    } catch (error) {
      if (isChantError(error)) throw error;
      throw new StoreError(
        "registry-store-failed",
        `Cannot ${verb} ${key} in ${root}: ${messageOf(error)}`,
        "Check the directory's permissions and free space. Its file system must support hard links.",
      );
    }
  }

  async function put(key: string, bytes: Uint8Array, condition: WriteCondition): Promise<boolean> {
    checkKey(key);
    const top = await makeRoot(root);
    const staging = join(top, STAGING);
    // Closed to other users, and so to a web server.
    await unless(mkdir(staging, 0o770), "EEXIST");
    await checkKind(staging, "folder");
    if (!swept) await sweep(staging);
    swept = true;
    let folder = top;
    for (const name of key.split("/").slice(0, -1)) {
      folder = join(folder, name);
      if ((await checkKind(folder, "folder")) || "etag" in condition) continue;
      await makeFolder(folder);
    }
    const target = join(top, key);
    const exists = await checkKind(target, "file");
    if (!("etag" in condition)) return !exists && createFile(staging, target, bytes);
    // In lower case, since two keys may be one file.
    const turn = join(staging, `turn-${hash(key.toLowerCase())}`);
    return replaceFile(turn, target, bytes, async () => (await read(root, key))?.etag === condition.etag);
  }

  return {
    location: root,
    get: (key) => explained("read", key, read(root, key)),
    put: (key, bytes, condition) => explained("write", key, put(key, bytes, condition)),
    list: (folder) => explained("list", folder, list(root, folder)),
  };
}

function hash(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

async function makeRoot(root: string): Promise<string> {
  const found = await unless(realpath(root), "ENOENT");
  if (found !== undefined) return found;
  await mkdir(dirname(root), { recursive: true });
  await makeFolder(root);
  return realpath(root);
}

/** Whether it exists. Anything of another kind, such as a link, is refused. */
async function checkKind(path: string, kind: "file" | "folder"): Promise<boolean> {
  const found = await unless(lstat(path), "ENOENT");
  if (found === undefined) return false;
  if (kind === "file" ? found.isFile() : found.isDirectory()) return true;
  throw new StoreError(
    "registry-store-failed",
    `${path} is in the way: it is not a plain ${kind}.`,
    "Move it out of the store. Nothing is written through a link.",
  );
}

/** The real path of a key, unless a link takes it out of the store or into the staging folder. */
async function locate(root: string, key: string): Promise<string | undefined> {
  const found = await unless(Promise.all([realpath(root), realpath(join(root, key))]), ...MISSING);
  if (found === undefined) return undefined;
  return key === "" || isKey(relative(...found).replaceAll(sep, "/")) ? found[1] : undefined;
}

async function read(root: string, key: string): Promise<StoredObject | undefined> {
  const path = isKey(key) ? await locate(root, key) : undefined;
  const file = path === undefined ? undefined : await unless(open(path, READ), ...MISSING);
  if (file === undefined) return undefined;
  try {
    if (!(await file.stat()).isFile()) return undefined;
    const content = await file.readFile();
    const bytes = new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
    return { bytes, etag: `"${hash(bytes)}"` };
  } finally {
    await file.close();
  }
}

async function list(root: string, folder: string): Promise<readonly string[]> {
  const keys: string[] = [];
  async function walk(path: string, prefix: string): Promise<void> {
    for (const entry of (await unless(readdir(path, { withFileTypes: true }), ...MISSING)) ?? []) {
      const key = prefix + entry.name;
      if (!isKey(key)) continue;
      if (entry.isDirectory()) await walk(join(path, entry.name), `${key}/`);
      else if (entry.isFile()) keys.push(key);
    }
  }
  const prefix = folderPrefix(folder);
  const start = await locate(root, prefix);
  if (start !== undefined) await walk(start, prefix);
  return keys.sort();
}
