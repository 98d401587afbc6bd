import { fork } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { directoryStore } from "../store/directory.js";
import { STAGING } from "../store/key.js";
import { memoryStore } from "../store/memory.fixture.js";
import { contents, crowd, publish } from "./commit.fixture.js";

test("20 processes lose nothing, though one before them was killed in its turn at the catalog", async () => {
  const top = await mkdtemp(join(tmpdir(), "chant-store-"));
  onTestFinished(() => rm(top, { recursive: true, force: true }));
  const [script, directory] = [join(top, "publisher.mjs"), join(top, "store")];
  await build({
    entryPoints: [fileURLToPath(new URL("commit-process.fixture.ts", import.meta.url))],
    outfile: script,
    bundle: true,
    platform: "node",
    format: "esm",
    conditions: ["@chant/source"],
    banner: { js: 'import { createRequire as cr } from "node:module"; const require = cr(import.meta.url);' },
  });
  async function together(jobs: readonly string[][]): Promise<unknown[]> {
    const children = jobs.map((job) => fork(script, [directory, ...job], { execArgv: [] }));
    onTestFinished(() => {
      for (const child of children) child.kill("SIGKILL");
    });
    const ends = children.map(async (child) => (await once(child, "exit")).find((each) => each !== null));
    await Promise.all(children.map((child) => once(child, "message")));
    for (const child of children) child.send("go");
    return Promise.all(ends);
  }

  const staging = join(directory, STAGING);
  await mkdir(staging, { recursive: true });
  const turn = join(staging, `turn-${createHash("sha256").update("catalog/index.json").digest("hex")}`);
  expect(await together([["--die-in-turn", turn]])).toEqual(["SIGKILL"]);
  expect(await readdir(turn)).toHaveLength(1);

  expect(await together(crowd())).toEqual(Array(20).fill(0));
  const inOrder = memoryStore();
  for (const [name, version] of crowd()) await publish(inOrder, name, version);
  expect(await contents(directoryStore(directory))).toEqual(await contents(inOrder));
  expect(await readdir(staging)).toEqual([]);
});
