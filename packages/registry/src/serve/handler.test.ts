import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import type { StoreReader } from "../store/store.js";
import { createRegistryHandler, type RegistryHandlerOptions } from "./handler.js";
import { targetsUnder } from "./keys.js";
import { OLDEST_MS, RECENT_MS, recent } from "./recent.js";
import { holdsToken } from "./tokens.js";

const SHA = "ab".repeat(32);
const MODULE = "/v1/modules/acme/vpc/aws";
const ARCHIVE = `${MODULE}/1.0.0/module.tar.gz`;
const DOWNLOAD = `${MODULE}/1.0.0/download`;
const SERVED = {
  [`${MODULE}/versions`]: "versions",
  [DOWNLOAD]: JSON.stringify({ location: `./module.tar.gz?checksum=sha256:${SHA}` }),
  [ARCHIVE]: "archive",
  [`${MODULE}/1.0.0/release.json`]: "release",
  [`${MODULE}/2.0.0-rc.1/module.tar.gz`]: "other archive",
  "/catalog/index.json": "catalog",
  "/catalog/index.html": "home",
  "/catalog/site.css": "styles",
  "/catalog/modules/acme/vpc/aws/index.html": "module page",
  "/catalog/modules/acme/vpc/aws/1.0.0/index.html": "version page",
};
const KEY = "k".repeat(32);
const bearer = (token: string): RequestInit => ({ headers: { authorization: `Bearer ${token}` } });

interface Registry {
  readonly objects: Map<string, string>;
  readonly reads: string[];
  readonly ask: (path: string, init?: RequestInit) => Promise<Response>;
}

function registry(options: Partial<RegistryHandlerOptions> = {}): Registry {
  const top = options.prefix ? `/${options.prefix}` : "";
  const objects = new Map(Object.entries(SERVED).map(([path, text]) => [top + path, text]));
  const reads: string[] = [];
  const store: StoreReader = {
    async get(key) {
      reads.push(key);
      const text = objects.get(`/${key}`);
      return text === undefined
        ? undefined
        : { bytes: new TextEncoder().encode(text), etag: `"${btoa(text)}"` };
    },
  };
  const handler = createRegistryHandler({ store, ...options });
  return { objects, reads, ask: (path, init) => handler(new Request(`https://reg.test${path}`, init)) };
}

async function signedPath({ ask }: Registry, token: string): Promise<string> {
  const location = (await ask(DOWNLOAD, bearer(token))).headers.get("x-terraform-get");
  return `${MODULE}/1.0.0/${location?.slice(2)}`;
}

afterEach(() => void vi.useRealTimers());

describe("an open registry", () => {
  test("serves each key of the layout, under a prefix", async () => {
    const { ask } = registry({ prefix: "team/tf" });
    for (const [path, text] of Object.entries(SERVED)) {
      expect((await (await ask(`/team/tf${path}?x=1`)).text()).trim()).toBe(text);
      expect((await ask(path)).status).toBe(404);
    }
    const discovery = await ask("/.well-known/terraform.json");
    expect(discovery.headers.get("content-type")).toBe("application/json");
    expect(await discovery.json()).toMatchObject({ "modules.v1": "/team/tf/v1/modules/" });
    expect((await ask("/")).headers.get("location")).toBe("/team/tf/catalog/");
  });

  test("serves a folder's page, with a strict policy", async () => {
    const { ask } = registry();
    const folder = "/catalog/modules/acme/vpc/aws";
    expect((await ask(folder)).headers.get("location")).toBe(`${folder}/`);
    const page = await ask(`${folder}/`);
    expect(await page.text()).toBe("module page");
    expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'none'/);
    expect(page.headers.get("content-security-policy")).not.toContain("unsafe");
  });

  test.each([
    "/prod.tfstate",
    "/catalog/notes.json",
    "/catalog/.index.json.tmp",
    "/catalog/..%2fprod.tfstate",
    "/catalog/%2e%2e/prod.tfstate",
    "/catalog/..%5cprod.tfstate",
    "/catalog/%252e%252e%252fprod.tfstate",
    "/catalog//index.json",
    "/catalog/index.json%00",
    "/catalog/%",
    "/v1/modules/acme%2Fvpc/aws/versions",
    `${MODULE}/1.0.0/prod.tfstate`,
    `${MODULE}/1.0.0/`,
  ])("does not ask the store for %s", async (path) => {
    const { ask, reads } = registry();
    expect((await ask(path)).status).toBe(404);
    expect(reads).toEqual([]);
  });

  test("maps no path to a key outside the layout's folders", () => {
    const targetOf = targetsUnder("p");
    const starts = fc.constantFrom("/p/catalog", "/p/catalog/modules/a/b/c", "/p/v1/modules/a/b", "/p");
    const parts = fc.constantFrom(..."..,.,,%2e,%2f,\\,c,1.0.0,1%2B,versions,index.html,download".split(","));
    let keys = 0;
    fc.assert(
      fc.property(starts, fc.array(parts, { maxLength: 3 }), (start, rest) => {
        const target = targetOf([start, ...rest].join("/"));
        if (!target || target.kind === "redirect") return;
        keys++;
        expect(target.key).toMatch(/^p\/(?:catalog|v1\/modules)(?:\/\w[\w.+]*)+$/);
      }),
      { seed: 8, numRuns: 2000 },
    );
    expect(keys).toBeGreaterThan(20);
  });

  test("answers HEAD and conditional requests, and refuses to write", async () => {
    const { ask } = registry();
    const head = await ask(ARCHIVE, { method: "HEAD" });
    expect([head.status, head.headers.get("content-length"), await head.text()]).toEqual([200, "7", ""]);
    const etag = head.headers.get("etag");
    expect((await ask(ARCHIVE, { headers: { "if-none-match": `"x", W/${etag}` } })).status).toBe(304);
    expect((await ask(ARCHIVE, { headers: { "if-none-match": '"x"' } })).status).toBe(200);
    for (const method of ["PUT", "POST", "DELETE"]) expect((await ask(ARCHIVE, { method })).status).toBe(405);
  });

  test("shows a new object at once, and a changed one in a moment", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { ask, objects, reads } = registry();
    const added = "/v1/modules/acme/dns/aws/versions";
    expect((await ask(added)).status).toBe(404);
    objects.set(added, "one");
    expect(await (await ask(added)).text()).toBe("one");
    objects.set(added, "two");
    await ask(added);
    expect(reads).toHaveLength(2);
    vi.advanceTimersByTime(RECENT_MS);
    expect(await (await ask(added)).text()).toBe("two");
  });

  test.each([new Error("secret detail"), "secret detail"])("reports a fault as 503: %s", async (fault) => {
    const onError = vi.fn();
    const response = await registry({ store: { get: () => Promise.reject(fault) }, onError }).ask(ARCHIVE);
    expect([response.status, response.headers.get("cache-control")]).toEqual([503, "no-store"]);
    expect(await response.text()).not.toContain("secret");
    expect(onError.mock.calls).toEqual([[fault]]);
  });

  test("offers no download without a checksum", async () => {
    const { ask, objects } = registry({ onError: () => {} });
    objects.set(DOWNLOAD, '{"location":"./module.tar.gz"}');
    expect((await ask(DOWNLOAD)).status).toBe(503);
  });
});

describe("a registry with tokens", () => {
  test.each([[""], [" , "], [[]], [[""]], [undefined], ["a b"]])("refuses the tokens %j", (tokens) => {
    expect(() => registry({ tokens } as Partial<RegistryHandlerOptions>)).toThrow(/token/i);
  });

  test("refuses a short signing key and a prefix that climbs", () => {
    expect(() => registry({ tokens: "one", signingKey: "" })).toThrow("signing key");
    expect(() => registry({ prefix: "a/.." })).toThrow("prefix");
  });

  test("opens discovery alone, even when answers are cached", async () => {
    const { ask, reads } = registry({ tokens: "one, two", signingKey: KEY });
    for (const path of Object.keys(SERVED)) {
      const { status, headers } = await ask(path, bearer("two"));
      expect([status, headers.get("set-cookie")]).toEqual([200, null]);
      expect(headers.get("cache-control")).toMatch(/^private/);
    }
    reads.length = 0;
    for (const path of [...Object.keys(SERVED), "/", "/catalog", "/nothing", "/.well-known/other"]) {
      for (const init of [{}, bearer("on"), bearer("oneone"), { method: "HEAD" }, { method: "POST" }]) {
        const { status, headers } = await ask(`${path}?token=one`, init);
        expect([path, status, headers.get("www-authenticate")?.slice(0, 5)]).toEqual([path, 401, "Basic"]);
      }
    }
    expect((await ask("/.well-known/terraform.json")).status).toBe(200);
    expect(reads).toEqual([]);
  });

  test("takes exactly the token, as Bearer or as a Basic password", () => {
    const token = fc.stringMatching(/^[ab:]{1,3}$/);
    fc.assert(
      fc.property(token, token, (sent, secret) => {
        expect(holdsToken(`bearer ${sent}`, ["other", secret])).toBe(sent === secret);
        expect(holdsToken(`Basic ${btoa(`me:${sent}`)}`, [secret, "other"])).toBe(sent === secret);
      }),
      { seed: 8, numRuns: 500 },
    );
    for (const header of ["", "a", "Bearer ", "Basic !", `Basic ${btoa("a:")}`, `Basic ${btoa("a")}`]) {
      expect(holdsToken(header, ["a"])).toBe(false);
    }
  });

  test("signs one archive, for five minutes", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const served = registry({ tokens: "one", signingKey: KEY });
    const path = await signedPath(served, "one");
    expect(await (await served.ask(path)).text()).toBe("archive");
    for (const altered of [
      path.replace("1.0.0", "2.0.0-rc.1"),
      path.replace("module.tar.gz", "release.json"),
      path.replace("module.tar.gz", "download"),
      path.replace("expires=", "expires=9"),
      path.replace(/signature=.*/, "signature="),
      path.slice(0, -1),
    ]) {
      expect((await served.ask(altered)).status).toBe(401);
    }
    vi.advanceTimersByTime(298_000);
    expect((await served.ask(path.replace(/checksum=[^&]*&/, ""))).status).toBe(200);
    vi.advanceTimersByTime(2000);
    expect((await served.ask(path)).status).toBe(401);
  });

  test("shares signed URLs between instances with the same secret", async () => {
    const derived = await signedPath(registry({ tokens: "one,two" }), "one");
    expect((await registry({ tokens: ["two", "one"] }).ask(derived)).status).toBe(200);
    expect((await registry({ tokens: "one" }).ask(derived)).status).toBe(401);
    const keyed = await signedPath(registry({ tokens: "one", signingKey: KEY }), "one");
    expect((await registry({ tokens: "two", signingKey: KEY }).ask(keyed)).status).toBe(200);
    expect((await registry({ tokens: "one", signingKey: `${KEY}2` }).ask(keyed)).status).toBe(401);
  });
});

test("one caller renews an old value while the others use it, for a bounded time", () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const cache = recent<string>(100_000);
  cache.set("a", "old", 0, Date.now());
  vi.advanceTimersByTime(RECENT_MS);
  expect([cache.get("a"), cache.get("a")]).toEqual([undefined, "old"]);
  vi.advanceTimersByTime(OLDEST_MS - RECENT_MS);
  expect(cache.get("a")).toBeUndefined();
});

test("the cache stays within its size", () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const cache = recent<string>(100_000);
  for (const key of ["a", "b", "b", "c"]) cache.set(key, key, 40_000, Date.now());
  cache.set("huge", "huge", 90_000, Date.now());
  expect(["a", "b", "c", "huge"].map(cache.get)).toEqual([undefined, "b", "c", undefined]);
});
