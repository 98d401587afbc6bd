import { jsonNumber } from "@chant/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DISCOVERY_KEY, layout } from "../store/layout.js";
import { memoryStore } from "../store/memory.fixture.js";
import { readCatalog, readRelease } from "../store/read.js";
import type { Store } from "../store/store.js";
import { contents, crowd, overwrite, publish, readVersions, sample, textOf } from "./commit.fixture.js";
import { commitRelease, rebuildIndexes, setDeprecation } from "./commit.js";

const keys = layout();
const vpc = { namespace: "acme", name: "vpc", system: "aws" };

async function storeWith(...releases: readonly (readonly [string, string])[]): Promise<Store> {
  const store = memoryStore();
  for (const [name, version] of releases) await publish(store, name, version);
  return store;
}

/** Runs `before` ahead of each call. */
function watched(store: Store, before: (call: string, key: string) => unknown): Store {
  const first = async (call: string, key: string): Promise<unknown> => before(call, key);
  return {
    location: store.location,
    get: (key) => first("get", key).then(() => store.get(key)),
    put: (key, ...rest) => first("put", key).then(() => store.put(key, ...rest)),
    list: (key) => first("list", key).then(() => store.list(key)),
  };
}

function dyingAt(store: Store, write: number): Store {
  let writes = 0;
  return watched(store, (call) => {
    if (call === "put" && writes++ >= write) throw new Error("killed");
  });
}

async function expectRefusal(store: Store, work: () => Promise<unknown>, message: RegExp): Promise<void> {
  const before = await contents(store);
  await expect(work()).rejects.toThrow(message);
  expect(await contents(store)).toEqual(before);
}

describe("commitRelease", () => {
  test("writes the protocol's documents under a prefix, the archive first and indexes last", async () => {
    const store = memoryStore();
    const written: string[] = [];
    const logged = watched(store, (call, key) => call === "put" && written.push(key));
    expect(await publish(logged, "vpc", "1.0.0", { prefix: "tf", host: "reg.test" })).toBe("published");
    const base = "tf/v1/modules/acme/vpc/aws";
    expect(written.filter((key) => !/claims|\.(css|js)$/.test(key))).toEqual([
      `${base}/1.0.0/module.tar.gz`,
      `${base}/1.0.0/release.json`,
      `${base}/1.0.0/download`,
      "tf/catalog/modules/acme/vpc/aws/1.0.0/index.html",
      "tf/catalog/modules/acme/vpc/aws/index.html",
      DISCOVERY_KEY,
      `${base}/versions`,
      "tf/catalog/index.json",
      "tf/catalog/index.html",
    ]);
    expect(await contents(store)).toMatchObject({
      [DISCOVERY_KEY]: '{"modules.v1":"/tf/v1/modules/"}\n',
      [`${base}/versions`]: '{"modules":[{"versions":[{"version":"1.0.0"}]}]}\n',
      [`${base}/1.0.0/download`]: `{"location":"./module.tar.gz?checksum=sha256:${sample("vpc", "1.0.0")[0].sha256}"}\n`,
    });
    for (const version of ["1.10.0", "1.9.0"]) await publish(store, "vpc", version, { prefix: "tf" });
    expect(await readCatalog(store, layout("tf"))).toEqual({
      schemaVersion: 1,
      host: "reg.test",
      modules: [{ ...vpc, summary: "About vpc 1.10.0.", versions: ["1.10.0", "1.9.0", "1.0.0"] }],
    });
  });

  test("the same bytes change nothing, and other bytes are refused", async () => {
    const store = await storeWith(["vpc", "1.0.0"]);
    const before = await contents(store);
    const [release, bytes] = sample("vpc", "1.0.0");
    expect(await commitRelease(store, {}, { ...release, publishedAt: "2026-02-02" }, bytes)).toBe(
      "unchanged",
    );
    await expect(commitRelease(store, {}, ...sample("vpc", "1.0.0", "x"))).rejects.toThrow(/other content/);
    expect(await contents(store)).toEqual(before);
  });

  test.each([
    ["vpc", "1.0.0-rc+b", /only by build metadata/],
    ["vpc", "1.0.0-rc", /only by build metadata/],
    ["vpc", "1.0.0-RC+a", /or case/],
    ["VPC", "2.0.0", /differs from acme\/vpc\/aws only by case/],
    ["vpc", "v2.0.0", /would not find/],
    ["vpc", "2.0", /would not find/],
    ["vpc", "../2.0.0", /version is not valid/],
    ["a/b", "2.0.0", /name is not valid/],
  ])("refuses %s %s", async (name, version, message) => {
    const store = await storeWith(["vpc", "1.0.0-rc+a"]);
    await expectRefusal(store, () => publish(store, name, version), message);
  });

  test("refuses an archive that is not the release's", async () => {
    const store = memoryStore();
    const work = (): Promise<unknown> =>
      commitRelease(store, {}, sample("vpc", "1.0.0", "a")[0], Buffer.from("b"));
    await expectRefusal(store, work, /does not match/);
  });

  test.each([
    ["bytes", sample("vpc", "1.0.0", "a"), sample("vpc", "1.0.0", "b")],
    ["build metadata", sample("vpc", "1.0.0+a"), sample("vpc", "1.0.0+b")],
    ["case", sample("vpc", "1.0.0"), sample("Vpc", "2.0.0")],
  ])("of two rivals that differ by %s, one wins whole", async (_, ...rivals) => {
    const [store, alone] = [memoryStore(), memoryStore()];
    const ends = await Promise.allSettled(rivals.map((each) => commitRelease(store, {}, ...each)));
    const winners = rivals.filter((_, i) => ends[i]?.status === "fulfilled");
    expect(winners).toHaveLength(1);
    for (const winner of winners) await commitRelease(alone, {}, ...winner);
    expect(await contents(store)).toEqual(await contents(alone));
  });

  test.each([[[]], [[["vpc", "0.9.0"] as const]]])(
    "survives being killed at each write, after %j",
    async (start) => {
      const whole = await contents(await storeWith(...start, ["vpc", "1.0.0"], ["vpc", "1.1.0"]));
      let write = 0;
      for (; ; write++) {
        const store = await storeWith(...start);
        const end = await publish(dyingAt(store, write), "vpc", "1.0.0").catch(
          (error: Error) => error.message,
        );
        if (end === "published") break;
        expect(end).toBe("killed");
        for (const { version } of await readVersions(store, keys, vpc)) {
          const needed = [keys.archive, keys.download, keys.release, keys.versionPage].map((key) =>
            key(vpc, version),
          );
          expect(await store.list("")).toEqual(expect.arrayContaining([...needed, DISCOVERY_KEY]));
        }
        await publish(store, "vpc", "1.1.0");
        await publish(store, "vpc", "1.0.0");
        expect(await contents(store)).toEqual(whole);
      }
      expect(write).toBeGreaterThan(8);
    },
  );

  test("finishes when a write lands but its answer is lost", async () => {
    const store = memoryStore();
    await publish({ ...store, put: (...args) => store.put(...args).then(() => false) }, "vpc", "1.0.0");
    expect(await contents(store)).toEqual(await contents(await storeWith(["vpc", "1.0.0"])));
  });

  test("20 at once leave what 20 in a row do", async () => {
    const store = memoryStore();
    await Promise.all(crowd().map(([name, version]) => publish(store, name, version)));
    expect(await contents(store)).toEqual(await contents(await storeWith(...crowd())));
  });

  test("converges when rivals run between any two calls", async () => {
    const rivals = async (store: Store): Promise<void> => {
      await publish(store, "vpc", "1.1.0");
      await setDeprecation(store, {}, vpc, "0.9.0", "Old.");
    };
    const inOrder = await storeWith(["vpc", "0.9.0"], ["vpc", "1.0.0"]);
    await rivals(inOrder);
    for (let at = 0, calls = 1; at < calls; at++) {
      const store = await storeWith(["vpc", "0.9.0"]);
      calls = 0;
      await publish(
        watched(store, () => calls++ === at && rivals(store)),
        "vpc",
        "1.0.0",
      );
      if (at < calls) expect(await contents(store)).toEqual(await contents(inOrder));
    }
  });

  test("makes the same calls, and no listing, whatever the store holds", async () => {
    async function calls(store: Store): Promise<string[]> {
      const made: string[] = [];
      await publish(
        watched(store, (call, key) => made.push(`${call} ${key}`)),
        "new",
        "1.0.0",
      );
      return made.sort();
    }
    const full = await calls(await storeWith(...crowd()));
    expect(full).toEqual(await calls(await storeWith(["vpc", "1.0.0"])));
    expect(full.filter((call) => call.startsWith("list"))).toEqual([]);
  });

  test("keeps unknown fields and other services", async () => {
    const store = await storeWith(["vpc", "1.0.0"]);
    const odd = '"__proto__":{"big":12345678901234567890}';
    for (const key of [keys.catalog, keys.versions(vpc)]) {
      await overwrite(store, key, (await textOf(store, key))?.replaceAll("{", `{${odd},`) ?? "");
    }
    await overwrite(store, DISCOVERY_KEY, '{"login.v1":{"client":"x"}}');
    await publish(store, "vpc", "1.1.0");
    await rebuildIndexes(store, {});
    expect((await textOf(store, keys.catalog))?.split(odd)).toHaveLength(3);
    expect((await textOf(store, keys.versions(vpc)))?.split(odd)).toHaveLength(4);
    expect(await textOf(store, DISCOVERY_KEY)).toBe(
      '{"login.v1":{"client":"x"},"modules.v1":"/v1/modules/"}\n',
    );
  });

  test("keeps every digit of a default", async () => {
    const store = memoryStore();
    const [release, bytes] = sample("vpc", "1.0.0");
    const input = {
      name: "n",
      type: "number",
      shape: { kind: "number" },
      required: false,
      description: "",
      sensitive: false,
    };
    const inputs = [{ ...input, default: jsonNumber("12345678901234567891") }];
    const exact = { ...release, description: { ...release.description, inputs } };
    await commitRelease(store, {}, exact, bytes);
    expect(await readRelease(store, keys, vpc, "1.0.0")).toEqual(exact);
  });

  test.each([
    [keys.catalog, '{"schemaVersion":2}', /schemaVersion 2/],
    [keys.catalog, '{"schemaVersion":1,"mod', /not JSON/],
    [keys.versions(vpc), '{"modules":[{"versions":[{"version":"x"}]}]}', /modules.0.versions.0.version/],
    [DISCOVERY_KEY, "[]", /damaged/],
    [DISCOVERY_KEY, '{"modules.v1":"/other/v1/modules/"}', /would not find modules/],
  ])("writes nothing when %s is %s", async (key, text, message) => {
    const store = await storeWith(["vpc", "1.0.0"]);
    await overwrite(store, key, text);
    await expectRefusal(store, () => publish(store, "vpc", "1.1.0"), message);
  });
});

describe("setDeprecation", () => {
  test("keeps the version listed, outlasts a republish, and can be lifted", async () => {
    const store = await storeWith(["vpc", "1.0.0"], ["vpc", "1.1.0"]);
    const before = await contents(store);
    await setDeprecation(store, {}, vpc, "1.1.0", "Leaks routes.");
    await publish(store, "vpc", "1.1.0");
    expect(await readVersions(store, keys, vpc)).toEqual([
      { version: "1.1.0", deprecation: { reason: "Leaks routes." } },
      { version: "1.0.0" },
    ]);
    for (const key of [keys.catalog, keys.modulePage(vpc), keys.versionPage(vpc, "1.1.0")]) {
      expect(await textOf(store, key)).toContain("Leaks routes.");
    }
    await setDeprecation(store, {}, vpc, "1.1.0", undefined);
    expect(await contents(store)).toMatchObject(before);
    await expectRefusal(store, () => setDeprecation(store, {}, vpc, "3.0.0", "x"), /has no version 3.0.0/);
  });

  test("a mark and its lifting that cross leave every document agreeing", async () => {
    for (let at = 0, calls = 1; at < calls; at++) {
      const store = await storeWith(["vpc", "1.0.0"]);
      calls = 0;
      const crossed = watched(
        store,
        () => calls++ === at && setDeprecation(store, {}, vpc, "1.0.0", undefined),
      );
      await setDeprecation(crossed, {}, vpc, "1.0.0", "Old.");
      const left = await contents(store);
      await rebuildIndexes(store, {});
      expect(left).toEqual(await contents(store));
    }
  });
});

describe("rebuildIndexes", () => {
  test("mends any damage to derived documents, deprecations included", async () => {
    const store = await storeWith(["vpc", "1.0.0"], ["vpc", "1.1.0"], ["db", "1.0.0"]);
    await setDeprecation(store, {}, vpc, "1.0.0", "Old.");
    const whole = await contents(store);
    const derived = Object.keys(whole).filter((key) => /^catalog|versions$|download$/.test(key));
    await fc.assert(
      fc.asyncProperty(fc.subarray(derived), fc.oneof(fc.string(), fc.json()), async (damaged, text) => {
        for (const key of damaged) await overwrite(store, key, text);
        expect(await rebuildIndexes(store, {})).toEqual({ modules: 2, versions: 3 });
        expect(await contents(store)).toEqual(whole);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test("unlists what has no release", async () => {
    const full = await contents(await storeWith(["vpc", "1.0.0"], ["vpc", "1.1.0"], ["db", "1.0.0"]));
    const store = memoryStore();
    for (const [key, text = ""] of Object.entries(full)) {
      if (!/1\.1\.0|\/db\//.test(key)) await overwrite(store, key, text);
    }
    await rebuildIndexes(store, {});
    expect((await readCatalog(store, keys))?.modules).toEqual([
      { ...vpc, summary: "About vpc 1.0.0.", versions: ["1.0.0"] },
    ]);
  });

  test("keeps a version that is published meanwhile", async () => {
    const store = await storeWith(["vpc", "1.0.0"]);
    const download = keys.download(vpc, "1.0.0");
    await rebuildIndexes(
      watched(store, (_, key) => key === download && publish(store, "vpc", "2.0.0")),
      {},
    );
    expect(await contents(store)).toEqual(
      await contents(await storeWith(["vpc", "1.0.0"], ["vpc", "2.0.0"])),
    );
  });

  test("leaves a newer catalog, and an empty store, alone", async () => {
    const store = memoryStore();
    expect(await rebuildIndexes(store, {})).toEqual({ modules: 0, versions: 0 });
    expect(await store.list("")).toEqual([]);
    await overwrite(store, keys.catalog, '{"schemaVersion":2}');
    await expectRefusal(store, () => rebuildIndexes(store, {}), /schemaVersion 2/);
  });
});
