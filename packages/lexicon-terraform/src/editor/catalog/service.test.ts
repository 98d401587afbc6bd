import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ChantError, type EditorWorkspace, type Effects, memoryHost } from "@chant/core";
import type { Catalog, Release } from "@chant/registry/client";
import { expect, onTestFinished, test, vi } from "vitest";
import { Catalogs, FRESH_MS, RETRY_MS } from "./service.js";

const HOST = "reg.test";
const vpc = { namespace: "acme", name: "vpc", system: "aws", summary: "A network.", versions: ["1.0.0"] };

interface World {
  readonly dir: string;
  time: number;
  catalog: () => Promise<Catalog | undefined>;
  readonly asked: string[];
  readonly said: string[];
  open(workspace?: Partial<EditorWorkspace>, settings?: string[]): Catalogs;
}

/** A clock and a registry that fails when told to. The real client is tested through the language server. */
function world(): World {
  const dir = mkdtempSync(join(tmpdir(), "catalogs-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const input = {
    name: "key",
    type: "CANARY",
    shape: { kind: "string" },
    required: false,
    default: "CANARY",
  };
  const release = { description: { inputs: [input], outputs: [], readme: "CANARY" } } as unknown as Release;
  const made: World = {
    dir,
    time: 1000,
    catalog: async () => ({ schemaVersion: 1, modules: [vpc] }),
    asked: [],
    said: [],
    open: (workspace, settings = [HOST]) =>
      new Catalogs(
        {
          host: { ...memoryHost({}), root: dir },
          trusted: true,
          cacheDir: dir,
          background: (_title, work) => work({} as Effects),
          refresh: () => undefined,
          notify: (message) => void made.said.push(message),
          lastDrift: () => undefined,
          ...workspace,
        },
        settings,
        {
          now: () => made.time,
          connect: async () => ({
            catalog(host) {
              made.asked.push(host);
              return made.catalog();
            },
            async release(_host, _address, version) {
              made.asked.push(version);
              return release;
            },
          }),
        },
      ),
  };
  return made;
}

const until = <T>(answer: () => T): Promise<T> => vi.waitUntil(answer, { interval: 5, timeout: 20_000 });
const listed = (catalogs: Catalogs): number | undefined => catalogs.catalog(HOST, "opentofu")?.modules.length;

test("answers at once while the registry hangs, and asks it once", async () => {
  const here = world();
  here.catalog = () => new Promise(() => undefined);
  const catalogs = here.open();
  await until(() => listed(catalogs) === undefined && here.asked.length > 0);
  here.time += 10 * FRESH_MS;
  expect(listed(catalogs)).toBeUndefined();
  expect(here.asked).toEqual([HOST]);
});

test("keeps the last catalog through failures, says so once, and recovers", async () => {
  const here = world();
  const catalogs = here.open();
  await until(() => listed(catalogs));
  here.catalog = () => Promise.reject(new ChantError({ code: "down", message: "It answered 503." }));
  here.time += FRESH_MS;
  await until(() => listed(catalogs) === 1 && here.said.length > 0);
  expect(listed(catalogs)).toBe(1);
  expect(here.asked).toHaveLength(2);
  here.time += RETRY_MS;
  await until(() => listed(catalogs) === 1 && here.asked.length === 3);
  here.catalog = async () => ({ schemaVersion: 1, modules: [vpc, { ...vpc, name: "dns" }] });
  here.time += RETRY_MS;
  await until(() => listed(catalogs) === 2);
  expect(here.said).toEqual([
    `The catalog of ${HOST} could not be read. It answered 503. Run: chant registry doctor ${HOST}`,
  ]);
});

test("caches no default or README, reuses the cache, and replaces a damaged one", async () => {
  const here = world();
  const inputs = (catalogs: Catalogs): Promise<unknown> =>
    until(() => catalogs.release(HOST, "opentofu", vpc, "1.0.0")?.inputs);
  await inputs(here.open());
  const folder = join(here.dir, "module-catalogs");
  const file = join(folder, readdirSync(folder)[0] ?? "");
  expect(readFileSync(file, "utf8")).not.toContain("CANARY");
  here.time += 1000 * FRESH_MS;
  expect(await inputs(here.open())).toEqual([{ name: "key", shape: { kind: "string" }, required: false }]);
  expect(here.asked).toEqual(["1.0.0"]);
  writeFileSync(file, '{"time":1,"value":{"inputs":7}}');
  await inputs(here.open());
  expect(here.asked).toHaveLength(2);
});

test("takes only saved hosts that could have a catalog", async () => {
  const here = world();
  const skipped = ["registry.terraform.io", "registry.opentofu.org", "a.invalid", "modules.example.com:8443"];
  writeFileSync(join(here.dir, "main.tf"), [...skipped, HOST].map((host) => `"${host}/a/b/c"`).join("\n"));
  const { hosts } = here.open({}, []);
  for (const host of [...skipped, "reg.te", HOST]) hosts.notice(host, `${host}/a/b/c`, "main.tf");
  await until(() => hosts.has(HOST));
  expect(hosts.all()).toEqual([HOST]);
});

test("without trust, asks only a host that the user was asked about and agreed to", () => {
  const here = world();
  const { hosts } = here.open({ restricted: true });
  hosts.agree(HOST);
  expect([hosts.mayAsk(HOST), hosts.mayAsk(HOST)]).toEqual([false, false]);
  expect(here.said).toHaveLength(1);
  hosts.agree(HOST);
  expect([HOST, "a.test", "b.test", "c.test"].map((host) => hosts.mayAsk(host))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(here.said).toHaveLength(3);
  expect(here.open({ trusted: false, restricted: true }).hosts.mayAsk(HOST)).toBe(false);
  expect(here.said).toHaveLength(3);
});
