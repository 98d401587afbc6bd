import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { networkFetch } from "./network-fetch.js";
import { proxyFor } from "./network-proxy.js";
import { withEffects } from "./with-effects.js";

test.each([
  ["https://a.test", "", true],
  ["http://a.test", "", false],
  ["https://localhost", "", false],
  ["https://127.1.2.3", "", false],
  ["https://[::1]", "", false],
  ["https://a.test", "x, *", false],
  ["https://b.a.test", "A.test", false],
  ["https://ba.test", "a.test", true],
  ["https://a.test", ".a.test", true],
  ["https://b.a.test", "*.a.test", false],
  ["https://a.test", "a.test:443", false],
  ["https://a.test", "a.test:80", true],
  ["https://192.0.2.9", "192.0.2.0/24", false],
  ["https://192.0.2.9", "192.0.2.0/30,2.9,192.0.2.0/99", true],
  ["https://[2001:db8::1]:8", "[2001:db8:0::1]:8", false],
])("%s with NO_PROXY=%s is proxied: %s", (url, no_proxy, proxied) => {
  const env = { HTTPS_PROXY: "upper.test:1", https_proxy: "lower.test:1", no_proxy };
  expect(proxyFor(new URL(url), env)?.href).toBe(proxied ? "http://upper.test:1/" : undefined);
});

test("a hook's fetch goes through the proxy, with its login", async () => {
  const proxy = createServer(async (request, response) => {
    const { method, url, headers } = request;
    response.end(`${method} ${url} ${headers["proxy-authorization"]} ${await text(request)}`);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  const env = { HTTP_PROXY: `http://me:pw@127.0.0.1:${(proxy.address() as AddressInfo).port}` };
  const said = await withEffects({ env, cacheDir: "", untrusted: false }, {}, async (effects) => {
    const response = await effects.fetch(new Request("http://a.test/x", { method: "POST", body: "hi" }));
    return response.text();
  });
  expect(said).toBe(`POST http://a.test/x Basic ${btoa("me:pw")} hi`);
});

test("a proxy that hangs up is asked once", async () => {
  let asked = 0;
  const proxy = createServer().on("connect", (_, socket) => {
    asked++;
    socket.end();
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  const send = networkFetch({ HTTPS_PROXY: `127.0.0.1:${(proxy.address() as AddressInfo).port}` });
  await expect(send("https://a.test")).rejects.toMatchObject({ cause: { code: "ECONNRESET" } });
  expect(asked).toBe(1);
});
