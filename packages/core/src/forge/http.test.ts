import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import * as z from "zod";
import type { ChantError } from "../diagnostics/error.js";
import { type ForgeHttp, forgeHttp, type HttpOptions } from "./http.js";

const TOKEN = "s3cret-t0ken-value";
type Step = "drop" | "hang" | [status: number, body?: unknown, headers?: Record<string, string>];

/** A server that answers with each step in turn, and then repeats the last. */
async function serve(
  steps: readonly Step[],
  options: HttpOptions = {},
): Promise<{ http: ForgeHttp; seen: string[]; waits: number[]; said: string[]; stop: AbortController }> {
  const [seen, waits, said]: [string[], number[], string[]] = [[], [], []];
  const server = createServer((request, response) => {
    const step = steps[seen.length] ?? steps.at(-1) ?? "drop";
    seen.push(`${request.method} ${request.url}`);
    if (step === "drop") request.socket.destroy();
    else if (step !== "hang") response.writeHead(step[0], step[2]).end(JSON.stringify(step[1]));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const api = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const stop = new AbortController();
  const http = forgeHttp(
    { kind: "github", api, repository: "o/r", token: { variable: "GH_TOKEN", value: TOKEN }, gitEnv: {} },
    { fetch, signal: stop.signal, log: { step: () => {}, warn: (line) => said.push(line) } },
    { sleep: async (ms) => void waits.push(ms / 1000), ...options },
  );
  return { http, seen, waits, said, stop };
}

it("reads every page by number, whatever host a link names", async () => {
  const { http, seen } = await serve([
    [200, [1], { link: '<http://elsewhere.invalid/x?page=2>; rel="next"' }],
    [200, [2], { "x-next-page": "3" }],
    [200, Array(100).fill(3)],
    [200, [4]],
  ]);
  expect(await http.list("/x", z.number())).toHaveLength(103);
  expect(seen).toEqual([1, 2, 3, 4].map((page) => `GET /x?per_page=100&page=${page}`));
});

it("refuses pages that never move, and answers of another shape", async () => {
  const { http } = await serve([[200], [200, [1], { "x-next-page": "2" }]]);
  await expect(http.get("/x", z.object({}))).rejects.toThrow(/not JSON/);
  await expect(http.list("/x", z.number())).rejects.toThrow(/each page is the same/);
  await expect(http.list("/x", z.string())).rejects.toThrow(/not as the API describes/);
});

it("waits out rate limits by the server's clock, aloud, even for a POST", async () => {
  const date = new Date(2e12).toUTCString();
  const { http, waits, said } = await serve([
    [403, { message: "You have exceeded a secondary rate limit" }],
    [429, {}, { "retry-after": "7" }],
    [403, {}, { date, "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(2e9 + 20) }],
    [201],
  ]);
  expect((await http.send("POST", "/x")).status).toBe(201);
  expect(waits).toEqual([60, 7, 21]);
  expect(said[1]).toMatch(/rate limit\. Trying again in 7 s/);
});

it.each([
  ["3600", 1],
  ["0", 6],
])("gives up on a limit that keeps asking for %s s", async (seconds, requests) => {
  const { http, seen } = await serve([[429, {}, { "retry-after": seconds }]]);
  await expect(http.send("GET", "/x")).rejects.toThrow(/longer than we wait/);
  expect(seen).toHaveLength(requests);
});

it.each<[Step]>([["drop"], [[502]]])("after %j, repeats a GET and never a POST", async (fault) => {
  const { http, seen } = await serve([fault]);
  await expect(http.send("POST", "/x")).rejects.toThrow(/did not answer|answered 502/);
  await expect(http.send("GET", "/x")).rejects.toThrow(/did not answer|answered 502/);
  expect(seen).toEqual(["POST /x", ...Array(4).fill("GET /x")]);
});

it("ends a request at its deadline, or on Ctrl-C", async () => {
  await expect((await serve(["hang"], { deadlineMs: 20 })).http.send("POST", "/x")).rejects.toThrow(/within/);
  const { http, stop } = await serve(["hang"]);
  const asked = http.send("GET", "/x");
  stop.abort();
  await expect(asked).rejects.toThrow(/interrupted/);
});

it("follows a redirect only within the origin", async () => {
  const { http, seen } = await serve([
    [301, {}, { location: "/moved" }],
    [302, {}, { location: "http://127.0.0.1:1/away" }],
  ]);
  await expect(http.send("GET", "/x")).rejects.toThrow(/away, and we did not follow/);
  expect(seen).toEqual(["GET /x", "GET /moved"]);
});

it("quotes a refusal without the token, and names the permission", async () => {
  const { http } = await serve([
    [403, { message: `Bad ${TOKEN}\u001b`, errors: [{ message: btoa(TOKEN) }] }],
  ]);
  const error: ChantError = await http.send("POST", "/x").catch((thrown) => thrown);
  expect(error.message).toContain("answered 403 to POST /x: Bad ");
  for (const form of [TOKEN, btoa(TOKEN), "\u001b"]) expect(error.message).not.toContain(form);
  expect(error.diagnostics[0]?.hint).toMatch(/GH_TOKEN needs write access/);
});
