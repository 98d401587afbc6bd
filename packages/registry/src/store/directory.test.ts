import { mkdir, mkdtemp, readdir, readFile, rm, stat, symlink, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { directoryStore } from "./directory.js";
import { replaceFile } from "./directory-write.js";
import { STAGING } from "./key.js";

const absent = { absent: true } as const;
const x = Buffer.from("x");

async function scratch(): Promise<string> {
  const top = await mkdtemp(join(tmpdir(), "chant-store-"));
  onTestFinished(() => rm(top, { recursive: true, force: true }));
  return top;
}

test("no link leads out of the store or into its staging folder", async () => {
  const top = await scratch();
  const root = join(top, "store");
  await mkdir(join(top, "store-private"));
  await writeFile(join(top, "store-private/note"), "private");
  await directoryStore(root).put("own", x, absent);
  await writeFile(join(root, STAGING, "half"), "half");
  const links = { folder: "../store-private", file: "../store-private/note", staged: STAGING, loop: "loop" };
  for (const [name, target] of Object.entries(links)) await symlink(target, join(root, name));
  await symlink(root, join(top, "current"));

  const store = directoryStore(join(top, "current"));
  expect(await store.get("own")).toBeDefined();
  for (const key of ["folder/note", "file", "staged/half", `${STAGING}/half`, "loop"]) {
    expect(await store.get(key)).toBeUndefined();
    await expect(store.put(key, x, absent)).rejects.toThrow(/in the way|cannot be a path/);
  }
  expect(await store.list("")).toEqual(["own"]);
  expect(await store.list("folder")).toEqual([]);
});

test("a web server can read objects, but not staged writes, whatever the umask", async () => {
  const root = join(await scratch(), "store");
  const umask = process.umask(0o077);
  onTestFinished(() => void process.umask(umask));
  await directoryStore(root).put("a/b", x, absent);
  const modes = await Promise.all(
    ["", "a", "a/b", STAGING].map(async (path) => (await stat(join(root, path))).mode & 0o777),
  );
  expect(modes).toEqual([0o755, 0o755, 0o644, 0o700]);
});

test("a writer that stalls in its turn is passed, and cannot write when it wakes", async () => {
  const top = await scratch();
  const [turn, target] = [join(top, "turn"), join(top, "target")];
  await writeFile(target, "old");
  const unchanged = async (): Promise<boolean> => (await readFile(target, "utf8")) === "old";
  let checks = 0;
  const slow = await replaceFile(turn, target, Buffer.from("slow"), async () => {
    const answer = await unchanged();
    if (++checks === 2) expect(await replaceFile(turn, target, Buffer.from("quick"), unchanged)).toBe(true);
    return answer;
  });
  expect(slow).toBe(false);
  expect(await readFile(target, "utf8")).toBe("quick");
  expect(await readdir(top)).toEqual(["target"]);
});

test("what was staged long ago is removed", async () => {
  const root = await scratch();
  const staging = join(root, STAGING);
  const [old, fresh] = [crypto.randomUUID(), crypto.randomUUID()];
  await mkdir(staging);
  for (const name of [old, fresh]) await writeFile(join(staging, name), "");
  await utimes(join(staging, old), 0, 0);
  await directoryStore(root).put("a", x, absent);
  expect(await readdir(staging)).toEqual([fresh]);
});
