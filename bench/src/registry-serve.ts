import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { commitRelease, openStore } from "@chant/registry/internal";
import { cleanEnv, cliPath } from "@chant/tools";
import autocannon from "autocannon";
import { execa } from "execa";
import { treeRssKb } from "./command.js";
import { type Benchmark, type Comparison, interleave } from "./harness.js";

const MODULES = 10;
const ARCHIVE_BYTES = 20_000;
const TOKEN = "0123456789abcdef0123456789abcdef";
const MEMORY_SECONDS = 6;

const BARE_SERVER = `
const answers = new Map(JSON.parse(require("node:fs").readFileSync(process.argv[1], "utf8")).map(
  ({ path, headers, body }) => [path, { headers, body: Buffer.from(body, "base64") }]));
const server = require("node:http").createServer((request, response) => {
  const { headers, body } = answers.get(request.url);
  response.writeHead(200, headers).end(body);
}).listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port));`;

interface Server {
  readonly url: string;
  readonly pid: number;
  stop(): Promise<unknown>;
}

/** A request of an install, with what chant answered. */
interface Exchange {
  readonly path: string;
  readonly sent: Record<string, string>;
  readonly headers: Record<string, string>;
  readonly body: string;
}

export const benchmark: Benchmark = {
  summary: "The requests of module installs, against a bare Node server that sends the same bytes",
  async run({ scratch }) {
    await fillStore(join(scratch, "store"));
    return [...(await compare(scratch, undefined)), ...(await compare(scratch, TOKEN))];
  },
};

async function compare(cwd: string, token: string | undefined): Promise<Comparison[]> {
  const args = [cliPath(), "registry", "serve", "--store", "store", "--port", "0"];
  const ours = await start(args, cwd, token ? { CHANT_REGISTRY_TOKENS: token } : {});
  let bare: Server | undefined;
  try {
    const exchanges = await record(ours.url, token);
    writeFileSync(join(cwd, "answers.json"), JSON.stringify(exchanges));
    bare = await start(["--eval", BARE_SERVER, "answers.json"], cwd, {});
    const bareUrl = bare.url;
    const rates = await interleave(
      { ours: () => load(ours.url, exchanges, 1), bare: () => load(bareUrl, exchanges, 1) },
      { repeats: 3, warmUps: 2 },
    );
    const before = await treeRssKb(ours.pid);
    await load(ours.url, exchanges, MEMORY_SECONDS);
    const after = await treeRssKb(ours.pid);
    const name = token ? "with tokens" : "open";
    return [
      {
        label: `serve, ${name}`,
        unit: "requests/s",
        figure: rates.ours.rate,
        peer: "bare Node",
        peerFigure: rates.bare.rate,
        target: { atLeast: 0.5 },
      },
      {
        label: `memory, ${name}, after ${MEMORY_SECONDS} s more`,
        unit: "MB",
        figure: after / 1024,
        peer: "before",
        peerFigure: before / 1024,
        target: { atMost: 1.2 },
      },
    ];
  } finally {
    await Promise.all([ours.stop(), bare?.stop()]);
  }
}

async function load(url: string, exchanges: readonly Exchange[], seconds: number): Promise<{ rate: number }> {
  const requests = exchanges.map(({ path, sent }) => ({ path, headers: sent }));
  const result = await autocannon({ url, requests, connections: 32, duration: seconds });
  const failed = result.errors + result.non2xx;
  if (failed > 0) throw new Error(`${failed} requests to ${url} failed.`);
  return { rate: result["2xx"] / result.duration };
}

/** Installs each module as an engine does, which sends no token for the archive. */
async function record(url: string, token: string | undefined): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  const ask = async (path: string, sent: Record<string, string>): Promise<Headers> => {
    const response = await fetch(url + path, { headers: sent });
    if (!response.ok) throw new Error(`${path} gave ${response.status}.`);
    const own = [...response.headers].filter(
      ([name]) => !["date", "connection", "keep-alive"].includes(name),
    );
    const body = Buffer.from(await response.arrayBuffer()).toString("base64");
    exchanges.push({ path, sent, headers: Object.fromEntries(own), body });
    return response.headers;
  };
  const credentials: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  for (let i = 0; i < MODULES; i++) {
    const module = `/v1/modules/acme/m${i}/aws`;
    await ask(`${module}/versions`, credentials);
    const location = (await ask(`${module}/1.0.0/download`, credentials)).get("x-terraform-get");
    await ask(`${module}/1.0.0/${location?.slice(2)}`, {});
  }
  return exchanges;
}

async function start(args: readonly string[], cwd: string, env: Record<string, string>): Promise<Server> {
  const child = execa(process.execPath, args, {
    cwd,
    env: { ...cleanEnv(), ...env },
    extendEnv: false,
    reject: false,
  });
  const first = await Promise.race([once(createInterface(child.stdout), "line"), child]);
  if (!Array.isArray(first)) throw new Error(`A server ended early: ${first.stderr}`);
  const stop = (): Promise<unknown> => {
    child.kill();
    return child;
  };
  return { url: String(first[0]), pid: Number(child.pid), stop };
}

async function fillStore(dir: string): Promise<void> {
  const store = await openStore(dir, { cwd: dir, env: {} });
  const lists = { inputs: [], outputs: [], requirements: [], providers: [], resources: [], calls: [] };
  for (let i = 0; i < MODULES; i++) {
    const bytes = randomBytes(ARCHIVE_BYTES);
    const release = {
      schemaVersion: 1 as const,
      namespace: "acme",
      name: `m${i}`,
      system: "aws",
      version: "1.0.0",
      sha256: createHash("sha256").update(bytes).digest("hex"),
      size: bytes.length,
      publishedAt: "2026-01-01T00:00:00.000Z",
      dir: `modules/m${i}`,
      description: { ...lists, summary: "", examples: [] },
      changes: [],
    };
    await commitRelease(store, { prefix: "" }, release, bytes);
  }
}
