import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { conformanceChecks, type Sample } from "@chant/core/testing";
import { program } from "@chant/tools";
import { beforeAll, test } from "vitest";
import lexicon from "./index.js";

const secret = "q7Zk2Vx9LmP4tRw8";
const head = "$TTL 1h\n@ IN SOA ns admin ( 1 1h 10m 1w 60 )\n  NS ns\nns A 192.0.2.53\n";

const coredns = await program("coredns");
const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address() as AddressInfo;
await once(probe.close(), "close");

const sample: Sample = {
  entry: new URL("./index.ts", import.meta.url),
  files: {
    "zones/example.test.zone": `${head}shop NS ns.shop\n_acme-challenge TXT "${secret}"\n$INCLUDE parts/mail.inc\n`,
    "zones/shop.example.test.zone": `${head}www CNAME ns\n$INCLUDE parts/mail.inc\n`,
    "zones/old.test.zone": `@ 60 SOA ns admin ( 1 1h 10m 1w 60 )\ntoken TXT "${secret}" ; a comment\nwww 60 CNAME web.old.test\n`,
    "zones/parts/mail.inc": "@ MX 10 mail\nmail A 192.0.2.25\n",
  },
  config: { server: { address: "127.0.0.1", port } },
  secret,
  commands: { find: { args: ["_acme-challenge.example.test"] } },
  service: ({ host, port }) => ({ config: { server: { address: host, port, timeoutSeconds: 0.2 } } }),
};

// The kit reads drift from a healthy server before it tries faulty ones.
beforeAll(async () => {
  if (!coredns) return undefined;
  const cwd = mkdtempSync(join(tmpdir(), "chant-dns-"));
  const Corefile = ["example.test", "shop.example.test", "old.test"]
    .map((zone) => `${zone}:${port} {\n bind 127.0.0.1\n file zones/${zone}.zone\n}\n`)
    .join("");
  for (const [file, text] of Object.entries({ ...sample.files, Corefile })) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), String(text));
  }
  const server = spawn(coredns, { cwd });
  await once(server.stdout, "data");
  return (): void => {
    server.kill();
    rmSync(cwd, { recursive: true });
  };
});

for (const { name, run } of conformanceChecks({ lexicon, sample })) test.skipIf(!coredns)(name, run);
