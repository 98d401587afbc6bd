import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { openToy } from "../lexicon/toy.fixture.js";
import { historyFile, readHistory, writeHistory } from "./history.js";
import { runDrift } from "./run.js";

function cacheDir(): string {
  const dir = mkdtempSync(join(tmpdir(), "chant-history-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

it("survives damage, parallel writers and a folder that cannot be made", async () => {
  const file = historyFile(cacheDir(), "/project");
  await Promise.all([..."abcdef"].map((id) => writeHistory(file, new Map([[id, 1]]))));
  expect((await readHistory(file)).size).toBeGreaterThan(0);
  expect(readdirSync(dirname(file))).toHaveLength(1);
  for (const junk of ['{"version":1,"sec', "null", '{"version":2,"seconds":[["a",1]]}']) {
    writeFileSync(file, junk);
    expect((await readHistory(file)).size).toBe(0);
  }
  await writeHistory(file, new Map([["__proto__", 2]]));
  await writeHistory(file, new Map([["b", 3]]));
  expect([...(await readHistory(file))]).toEqual([
    ["__proto__", 2],
    ["b", 3],
  ]);
  await expect(writeHistory(join(file, "under", "a-file"), new Map([["a", 1]]))).resolves.toBeUndefined();
});

it("starts by the estimate, and then by what it measured", async () => {
  const started: string[] = [];
  const capability = {
    estimate: (_model: unknown, { id }: { id: string }) =>
      id === "a" ? "malformed" : { memoryBytes: 0, seconds: id === "c" ? 0.2 : 0.1 },
    readDrift: async (_model: unknown, { id }: { id: string }) => {
      started.push(id);
      if (id === "b" && started.length <= 3) await sleep(1000);
      return { resources: [] };
    },
  };
  const files = { "a.toy": "", "b.toy": "", "c.toy": "" };
  const project = await openToy(
    files,
    { drift: async () => capability },
    { env: { CHANT_CACHE_DIR: cacheDir() } },
  );
  const first = await runDrift(project, undefined, { concurrency: 1 });
  expect(await runDrift(project, undefined, { concurrency: 1 })).toEqual(first);
  expect(started.join("")).toBe("cbabca");
});
