import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { ModuleDescription } from "@chant/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { layout } from "../store/layout.js";
import { memoryStore } from "../store/memory.fixture.js";
import { readCatalog } from "../store/read.js";
import type { Store } from "../store/store.js";
import { carryOut } from "./carry-out.js";
import { locateModule } from "./locate.js";
import { deprecate, reindex } from "./maintain.js";
import type { ProjectModules } from "./modules.js";
import { type PublishRequest, planPublish } from "./plan.js";
import { publishSchemas } from "./schema.js";
import { versionToPublish } from "./versions.js";

type Request = Partial<Omit<PublishRequest, "version">> & { version?: string };

interface World {
  readonly root: string;
  readonly store: Store;
  readonly project: ProjectModules;
  /** Writes a module with these outputs, so that taking one away breaks it. */
  write(dir: string, outputs: string): void;
  /** Gives `NAME VERSION STATUS` for each module, and then `SEVERITY CODE` for each diagnostic. */
  publish(request: Request, through?: Store): Promise<string[]>;
}

function world(config: ProjectModules["config"] = {}): World {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "publish-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const store = memoryStore();
  const modules = new Map<string, string>();
  const describeOne = (dir: string): ModuleDescription => ({
    ...{ summary: "", inputs: [], requirements: [], providers: [], resources: [], calls: [], examples: [] },
    outputs: [...(modules.get(dir)?.trim() ?? "")].map((name) => ({
      name,
      description: "",
      sensitive: false,
    })),
  });
  const project: ProjectModules = {
    root,
    config: { namespace: "acme", system: "aws", ...config },
    list: async () => [...modules.keys()].filter((dir) => dir.includes("/")),
    unitDirs: () => [...modules.keys()].filter((dir) => !dir.includes("/")),
    describe: async (dir) => ({ description: describeOne(dir), diagnostics: [] }),
    contents: async (dir) => ({
      files: readdirSync(join(root, dir)).map((path) => ({ path, source: `${dir}/${path}` })),
      excluded: [],
      diagnostics: [],
    }),
  };
  return {
    root,
    store,
    project,
    write(dir, outputs) {
      modules.set(dir, outputs);
      mkdirSync(join(root, dir), { recursive: true });
      writeFileSync(join(root, dir, "main"), outputs);
    },
    async publish({ version, ...rest }, through = store) {
      const target = { store: through, prefix: "" };
      const request = { dir: rest.changed ? "." : "m/vpc", ...rest };
      const plan = await planPublish(project, target, {
        ...request,
        version: version === undefined ? undefined : versionToPublish(version),
      });
      const { modules, diagnostics } = await carryOut(plan, target);
      return [
        ...modules.map((each) => `${each.name} ${each.version} ${each.status}`),
        ...diagnostics.map((each) => `${each.severity} ${each.code}`),
      ];
    },
  };
}

/** A store whose publisher dies at the first write that `fatal` picks. */
function dying(store: Store, fatal: (key: string) => boolean): Store {
  return {
    ...store,
    put: (key, ...rest) => (fatal(key) ? Promise.reject(new Error("killed")) : store.put(key, ...rest)),
  };
}

describe("versions", () => {
  it.each<[string, Record<string, string>, string, Request, string[]]>([
    [
      "a break in a minor",
      { "1.0.0": "ab" },
      "a",
      { version: "1.1.0" },
      ["vpc 1.1.0 refused", "error breaking-change"],
    ],
    [
      "a break in 0.x",
      { "0.1.0": "ab" },
      "a",
      { bump: "minor" },
      ["vpc 0.2.0 refused", "error breaking-change"],
    ],
    [
      "a forced break",
      { "1.0.0": "ab" },
      "a",
      { version: "1.0.1", force: true },
      ["vpc 1.0.1 published", "warning breaking-change"],
    ],
    ["a break by auto", { "1.4.2": "ab" }, "a", {}, ["vpc 2.0.0 published"]],
    [
      "an addition in a patch",
      { "1.0.0": "a" },
      "ab",
      { bump: "patch" },
      ["vpc 1.0.1 published", "warning bump-too-small"],
    ],
    ["a back-port", { "1.0.0": "a", "2.0.0": "b" }, "a ", { version: "1.0.1" }, ["vpc 1.0.1 published"]],
    [
      "a break by way of a pre-release",
      { "1.0.0": "ab", "1.1.0-rc.1": "a" },
      "a",
      { version: "1.1.0" },
      ["vpc 1.1.0 refused", "error breaking-change"],
    ],
    [
      "a break between pre-releases",
      { "1.0.0": "a", "2.0.0-rc.1": "b" },
      "c",
      { version: "2.0.0-rc.2" },
      ["vpc 2.0.0-rc.2 published"],
    ],
    ["a bump of a pre-release", { "2.0.0-rc.1": "a" }, "a", {}, ["vpc 2.0.0 published"]],
    [
      "a sweep over a pre-release",
      { "1.0.0": "a", "2.0.0-rc.1": "b" },
      "b",
      { changed: true },
      ["vpc 2.0.0-rc.1 unchanged"],
    ],
    [
      "a repeat of a forced break",
      { "1.0.0": "ab", "1.0.1": "a" },
      "a",
      { version: "v1.0.1" },
      ["vpc 1.0.1 unchanged"],
    ],
    ["a repeat of a bump", { "1.0.0": "a" }, "a", { bump: "minor" }, ["vpc 1.0.0 unchanged"]],
    [
      "other bytes, forced",
      { "1.0.0": "a" },
      "a ",
      { version: "1", force: true },
      ["vpc 1.0.0 refused", "error version-exists"],
    ],
  ])("%s", async (_name, published, outputs, request, expected) => {
    const { write, publish } = world();
    for (const [version, earlier] of Object.entries(published)) {
      write("m/vpc", earlier);
      await publish({ version, force: true });
    }
    write("m/vpc", outputs);
    expect(await publish(request)).toEqual(expected);
  });
});

describe("addresses", () => {
  it("refuses two folders with one address, unless flags part them", async () => {
    const { write, publish } = world();
    write("m/vpc", "a");
    write("n/vpc", "a");
    await expect(publish({ changed: true })).rejects.toThrow("the address of n/vpc");
    await expect(publish({})).rejects.toThrow("the address of n/vpc");
    expect(await publish({ name: "net" })).toEqual(["net 1.0.0 published"]);
  });

  it("gives an address to another folder only as a move", async () => {
    const { write, publish } = world();
    write("m/vpc", "a");
    await publish({});
    write("n/vpc", "ab");
    const moved = { dir: "n/vpc", namespace: "acme" };
    expect(await publish({ ...moved, force: true })).toEqual(["vpc 1.1.0 refused", "error address-taken"]);
    expect(await publish({ ...moved, moved: true })).toEqual(["vpc 1.1.0 published"]);
    write("n/vpc", "abc");
    expect(await publish(moved)).toEqual(["vpc 1.2.0 published"]);
    expect(await publish({ ...moved, namespace: "Acme" })).toEqual(["error registry-name-taken"]);
  });

  it("takes the folders that the config's globs name", async () => {
    const { write, publish } = world({ modules: ["dns", "m/**"] });
    for (const dir of ["m/vpc", "m/_shared", "n/db"]) write(dir, "a");
    await expect(publish({ changed: true })).rejects.toThrow('"dns" in registry.modules');
    for (const dir of ["dns", "live"]) write(dir, "a");
    expect(await publish({ changed: true, dir: "m" })).toEqual(["vpc 1.0.0 published"]);
    expect(await publish({ changed: true })).toEqual(["dns 1.0.0 published", "vpc 1.0.0 unchanged"]);
  });

  it("finds the project of a typed folder", () => {
    const { root, write } = world();
    for (const dir of ["loose/vpc", "repo/m/vpc", "repo/.git"]) write(dir, "");
    expect(locateModule(root, "loose/vpc/")).toEqual({ root, dir: "loose/vpc" });
    expect(locateModule(root, "repo/m/vpc")).toEqual({ root: join(root, "repo"), dir: "m/vpc" });
    expect(locateModule(join(root, "repo"), "../loose/vpc")).toEqual({
      root: join(root, "loose/vpc"),
      dir: ".",
    });
  });
});

describe("a sweep", () => {
  it("writes nothing when one module is refused", async () => {
    const { write, publish, store } = world();
    write("m/vpc", "ab");
    await publish({});
    write("m/vpc", "a");
    write("m/db", "a");
    const readOnly = dying(store, () => true);
    expect(await publish({ changed: true, bump: "minor" }, readOnly)).toEqual([
      "db 1.0.0 planned",
      "vpc 1.1.0 refused",
      "error breaking-change",
    ]);
  });

  it("says how to leave a refused module out", async () => {
    const { write, publish, project, store } = world();
    write("m/vpc", "ab");
    await publish({});
    write("m/vpc", "a");
    const plan = (modules?: string[]): ReturnType<typeof planPublish> =>
      planPublish(
        { ...project, config: { ...project.config, ...(modules && { modules }) } },
        { store, prefix: "" },
        { dir: ".", changed: true, bump: "minor" },
      );
    expect((await plan()).diagnostics[0]?.hint).toMatch(/add --force\.$/);
    write("m/db", "a");
    expect((await plan()).diagnostics[0]?.hint).toMatch(
      /--force\. .* without "m\/vpc", .* registry\.modules/,
    );
    expect(await plan(["m/!(vpc)"])).toMatchObject({ modules: [{ name: "db" }], diagnostics: [] });
  });

  it("says that it skips the top folder, unless the config has chosen", async () => {
    const sweep = (modules: string[] | undefined, dirs: string[], dir = "."): Promise<string[]> => {
      const { write, publish, project } = world(modules && { modules });
      for (const each of dirs) write(each, "a");
      project.list = async () => dirs;
      project.contents = async () => ({
        files: [{ path: "main", source: "main" }],
        excluded: [],
        diagnostics: [],
      });
      return publish({ changed: true, dir });
    };
    const [both, vpc] = [[".", "m/vpc"], "vpc 1.0.0 published"];
    expect(await sweep(undefined, both)).toEqual([vpc, "warning top-module-skipped"]);
    expect(await sweep(["**"], both)).toEqual([vpc, "warning top-module-skipped"]);
    expect(await sweep(["m/*"], both)).toEqual([vpc]);
    expect(await sweep(undefined, both, "m")).toEqual([vpc]);
    expect(await sweep([".", "m/*"], both, "m")).toEqual([vpc]);
    expect(await sweep([".", "m/*"], both)).toEqual([
      expect.stringMatching(/^publish-\w+ 1.0.0 published/),
      vpc,
    ]);
  });

  it("minds a top folder that looks like a root, or shares its address", async () => {
    const plain = world();
    plain.write(".", "a");
    await expect(plain.publish({ changed: true })).rejects.toThrow("below the top of the project");
    const { write, publish, root } = world({ modules: [".", "m/*"] });
    for (const dir of [".", `m/${basename(root)}`]) write(dir, "a");
    await expect(publish({ changed: true })).rejects.toThrow("The top folder would be acme/publish-");
  });

  it("is finished by a second run, whichever write it was killed at", async () => {
    const { write, publish } = world();
    write("m/db", "a");
    write("m/vpc", "a");
    const outcome = async (store: Store): Promise<unknown> => ({
      keys: [...(await store.list("v1")), ...(await store.list("catalog"))],
      catalog: await readCatalog(store, layout()),
      page: new TextDecoder().decode((await store.get("catalog/index.html"))?.bytes),
    });
    const whole = memoryStore();
    let writes = 0;
    await publish(
      { changed: true },
      dying(whole, () => ++writes < 0),
    );
    expect(writes).toBeGreaterThan(10);
    for (let last = 0; last < writes; last++) {
      const store = memoryStore();
      let done = 0;
      await expect(
        publish(
          { changed: true },
          dying(store, () => done++ >= last),
        ),
      ).rejects.toThrow("killed");
      await publish({ changed: true }, store);
      expect(await outcome(store)).toEqual(await outcome(whole));
    }
  });

  it("passes over a version that a killed run left with other bytes", async () => {
    const { write, publish, store } = world();
    write("m/vpc", "a");
    await expect(
      publish(
        {},
        dying(store, (key) => key.endsWith("release.json")),
      ),
    ).rejects.toThrow("killed");
    write("m/vpc", "b");
    expect(await publish({ version: "1.0.0" })).toEqual(["vpc 1.0.0 refused", "error version-exists"]);
    expect(await publish({ changed: true })).toEqual(["vpc 1.0.1 published"]);
  });
});

it("gives a plan that fits its schema", async () => {
  const { write, publish, project, store } = world();
  write("m/vpc", "a");
  await publish({});
  write("m/vpc", "b");
  const { modules } = await planPublish(project, { store, prefix: "", host: "a.test" }, { dir: "m/vpc" });
  const document = { schemaVersion: 1, store: "memory", dryRun: true, diagnostics: [], ...modules[0] };
  expect(publishSchemas["registry-publish"]?.parse(document)).toEqual(document);
  expect(document).toMatchObject({
    source: "a.test/acme/vpc/aws",
    suggested: { bump: "major", version: "2.0.0" },
  });
});

it("deprecates only what is published, and reindexes only a registry", async () => {
  const { write, publish, store } = world();
  const target = { store, prefix: "" };
  await expect(reindex(target)).rejects.toThrow("Nothing is published");
  write("m/vpc", "a");
  await publish({});
  await expect(deprecate(target, "acme/vpc/aws", "2", "Old.")).rejects.toThrow("2.0.0 is not in memory");
  const reasons = async (): Promise<unknown> => (await readCatalog(store, layout()))?.modules[0]?.deprecated;
  await deprecate(target, "a.test/acme/vpc/aws", "v1", "Old.");
  expect(await reasons()).toEqual({ "1.0.0": "Old." });
  await deprecate(target, "acme/vpc/aws", "1.0.0", undefined);
  expect(await reasons()).toBeUndefined();
});
