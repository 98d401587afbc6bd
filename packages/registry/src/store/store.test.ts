import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Moto, program, startMoto } from "@chant/tools";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { contents, publish, textOf } from "../publish/commit.fixture.js";
import { memoryStore } from "./memory.fixture.js";
import { openStore } from "./open.js";
import { s3Store } from "./s3.js";
import type { Store } from "./store.js";

const absent = { absent: true } as const;
const bytes = (text: string): Uint8Array => new TextEncoder().encode(text);
const cwd = await mkdtemp(join(tmpdir(), "chant-store-"));
afterAll(() => rm(cwd, { recursive: true, force: true }));

function contract(open: (name: string) => Promise<Store>): void {
  test("writes only when the condition holds", async () => {
    const store = await open("conditions");
    expect(await store.get("a/b")).toBeUndefined();
    expect(await store.put("a/b", bytes("0"), { etag: '"0"' })).toBe(false);
    expect(await store.put("a/b", bytes("1"), absent)).toBe(true);
    expect(await store.put("a/b", bytes("2"), absent)).toBe(false);
    const etag = (await store.get("a/b"))?.etag ?? "";
    expect(await store.put("a/b", bytes("3"), { etag })).toBe(true);
    expect(await store.put("a/b", bytes("4"), { etag })).toBe(false);
    expect(await textOf(store, "a/b")).toBe("3");
    expect(await store.get("a")).toBeUndefined();
    expect(await store.get("a/b/c")).toBeUndefined();
  });

  test("keeps any bytes under odd keys, and lists by folder", async () => {
    const store = await open("odd keys");
    expect(await store.list("")).toEqual([]);
    const keys = ["a/1.0.0+b/x", "a/__proto__", "a/café & <tea>", "a/it's 100%2F?#", "ab/empty"];
    const body = (key: string): Uint8Array =>
      Uint8Array.from({ length: key === "ab/empty" ? 0 : 256 }, (_, i) => i);
    for (const key of keys) await store.put(key, body(key), absent);
    for (const key of keys) expect((await store.get(key))?.bytes).toEqual(body(key));
    expect(await store.list("")).toEqual(keys);
    expect(await store.list("a")).toEqual(keys.slice(0, -1));
  });

  test("has no object for what is not a key", async () => {
    const store = await open("keys");
    await store.put("a", bytes("a"), absent);
    for (const key of [
      "",
      "/a",
      "../keys/a",
      "b/../a",
      "./a",
      "a/",
      "b//a",
      "b\\a",
      "a\0",
      ".chant-staging/a",
    ]) {
      expect(await store.get(key)).toBeUndefined();
      await expect(store.put(key, bytes("x"), absent)).rejects.toThrow(/cannot be a path/);
    }
    await expect(store.list("..")).rejects.toThrow(/cannot be a path/);
  });

  test("holds a registry", async () => {
    const [store, model] = [await open("registry"), memoryStore()];
    for (const each of [store, model]) {
      for (const version of ["1.0.0+b", "1.1.0"]) await publish(each, "vpc", version);
    }
    expect(await contents(store)).toEqual(await contents(model));
  });
}

// With S3 the service settles a race, so there this would test only moto.
function races(open: (name: string) => Promise<Store>): void {
  test("one of many racing writes wins", async () => {
    const store = await open("race");
    for (const round of ["create", "replace"]) {
      const found = await store.get("k");
      const condition = found ? { etag: found.etag } : absent;
      const won = await Promise.all(
        Array.from({ length: 10 }, (_, i) => store.put("k", bytes(round + i), condition)),
      );
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await textOf(store, "k")).toBe(round + won.indexOf(true));
    }
  });
}

describe.each([
  ["memory", async () => memoryStore()],
  ["directory", (name: string) => openStore(name, { cwd, env: {} })],
])("%s", (_, open) => {
  contract(open);
  races(open);
});

describe.skipIf(!(await program("moto_server")))("S3", () => {
  let moto: Moto;
  beforeAll(async () => {
    moto = await startMoto();
    await moto.createBucket("modules");
  }, 120_000);
  afterAll(() => moto.stop());
  contract((name) => openStore(`s3://modules/${name}/`, { cwd, env: moto.env }));

  test("a missing bucket is not an empty store", async () => {
    const store = await openStore("s3://missing", { cwd, env: moto.env });
    await expect(store.get("a")).rejects.toThrow("Cannot read s3://missing/a: S3 answered 404 NoSuchBucket.");
  });

  test("sets types and cache headers, and lists page by page", async () => {
    const seen: (string | null)[][] = [];
    const store = s3Store({
      bucket: "modules",
      path: "paged",
      endpoint: moto.url,
      credentials: { accessKeyId: "test", secretAccessKey: "test" },
      async fetch(url, init) {
        const response = await fetch(url.replace("list-type=2", "$&&max-keys=2"), init);
        seen.push(
          ["content-type", "cache-control", "content-encoding"].map((name) => response.headers.get(name)),
        );
        return response;
      },
    });
    const keys = ["a/index.html", "a/module.tar.gz", "a/versions"];
    for (const key of keys) await store.put(key, bytes("x"), absent);
    seen.length = 0;
    for (const key of keys) await store.get(key);
    expect(seen.splice(0)).toEqual([
      ["text/html; charset=utf-8", "no-cache", null],
      ["application/gzip", "max-age=31536000, immutable", null],
      ["application/json", "no-cache", null],
    ]);
    expect(await store.list("a")).toEqual(keys);
    expect(seen).toHaveLength(2);
  });

  test("trades a web identity token for credentials", async () => {
    const files = await openStore(".", { cwd, env: {} });
    await files.put("token", bytes("header.claims.signature\n"), absent);
    const role = "arn:aws:iam::123456789012:role/publish";
    const env = { AWS_ENDPOINT_URL: moto.url, AWS_ROLE_ARN: role, AWS_WEB_IDENTITY_TOKEN_FILE: "token" };
    const store = await openStore("s3://modules/role", { cwd, env });
    expect(await store.put("a", bytes("a"), absent)).toBe(true);
  });
});

test.each([
  "",
  "gs://bucket",
  "https://me:hunter2@example.test",
  "s3:/bucket",
  "file:///a%2fb",
  "~/modules",
  "s3://",
  "s3://me:hunter2@bucket",
])("%j is not a store", async (location) => {
  const error = await openStore(location, { cwd, env: {} }).catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({
    code: "registry-store-invalid",
    message: expect.not.stringContaining("hunter2"),
  });
});
