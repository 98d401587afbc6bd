import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import type { Affected, DriftReport, EntityList } from "@chant/core";
import { checkout, engineEnv, engines, program } from "@chant/tools";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chant, type Project, type RunResult, run as runProgram, tempProject } from "./harness.js";

const coredns = await program("coredns");
const [engine] = await engines();
const PARENT = "dns/example.test.zone";
const CHILD = "dns/shop.example.test.zone";
const HEAD = "$TTL 300\n@ IN SOA ns.example.test. first\\.last ( 1 1h 10m 1w 60 )\n@ NS ns.example.test.\n";
// Too much for one UDP reply.
const big = Array.from({ length: 8 }, (_, at) => `big TXT "${String(at).repeat(200)}"\n`).join("");

const zones: Readonly<Record<string, string>> = {
  [PARENT]: `${HEAD}www A 192.0.2.1
old A 192.0.2.2
ns AAAA 2001:DB8:0::53
_acme-challenge TXT "hunter2-a"
key TXT "hunter2-b" ; chant:secret
listed TXT "hunter2-c"
shop NS ns.example.test.
away NS ns.away
ns.away A 192.0.2.53
*.apps CNAME www
_sip._tcp SRV 1 2 5060 www
@ CAA 0 issue "ca.test"
note TXT "a;\\"b\\"" "caf\\195\\169"
$INCLUDE parts/mail.inc
${big}`,
  [CHILD]: `${HEAD}@ MX 10 mail.example.test.\n`,
  "dns/parts/mail.inc": "@ MX 10 mail\nmail A 192.0.2.25\n",
};

function repository(port?: number): Project {
  const config = {
    lexicons: ["terraform", join(checkout, "examples/lexicon-dns")],
    dns: { secrets: ["listed.*/TXT"], ...(port && { server: { address: "127.0.0.1", port } }) },
  };
  const files = { ...zones, "app/main.tf": 'resource "terraform_data" "a" {}\n' };
  return tempProject({ ...files, "chant.config.json": JSON.stringify(config) }, { git: true });
}

async function run(project: Project, line: string, env?: Record<string, string>): Promise<RunResult> {
  const result = await chant(line.split(" "), { cwd: project.dir, env });
  expect(result.stdout + result.stderr).not.toContain("hunter2");
  return result;
}

test("list, graph, build and the lexicon's own command see both lexicons", async () => {
  const project = repository();
  expect((await run(project, "list --json")).json()).toMatchObject({
    units: [
      { id: "app", lexicon: "terraform" },
      { id: PARENT, lexicon: "dns", dependsOn: [CHILD] },
      { id: CHILD, lexicon: "dns", dependsOn: [] },
    ],
    diagnostics: [],
  });
  expect((await run(project, "graph --json")).json()).toMatchObject({
    edges: [{ from: PARENT, to: CHILD, kind: "delegation" }],
  });
  const { entities } = (await run(project, "build --json")).json<EntityList>();
  expect(entities.map((each) => each.address)).toContain("terraform_data.a");
  expect(entities.find((each) => each.address === "example.test/MX")).toMatchObject({
    file: "dns/parts/mail.inc",
    line: 1,
    references: ["mail.example.test/A"],
  });
  expect((await run(project, "dns find mail.example.test --json")).json()).toMatchObject({
    records: [{ address: "example.test/MX" }, { address: "mail.example.test/A" }, { unit: CHILD }],
  });
  expect((await run(project, "dns find key.example.test")).stdout).toContain(`${PARENT}:8`);
});

test("affected follows an include, then a target in another zone", async () => {
  const project = repository();
  project.write({ "dns/parts/mail.inc": "@ MX 10 mail\nmail A 192.0.2.26\n" });
  project.commit();
  expect(
    (await run(project, "affected --base HEAD~1 --dependents --json")).json<Affected>().units,
  ).toMatchObject([
    { id: PARENT, status: "changed", reasons: [{ chain: ["dns/parts/mail.inc", PARENT] }] },
    { id: CHILD, status: "dependent" },
  ]);
});

test.each([
  ["plan", "no-server"],
  ["state", "unsupported"],
])("with no server, --read %s is unread", async (read, code) => {
  const result = await run(repository(), `lifecycle drift --unit ${CHILD} --read ${read} --json`);
  expect(result.json<DriftReport>().units).toMatchObject([{ status: "unread", error: { code } }]);
  expect(result.exitCode).toBe(1);
});

describe.skipIf(!coredns)("against CoreDNS", () => {
  const stop = new AbortController();
  let port = 0;
  afterAll(() => stop.abort());
  beforeAll(async () => {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    port = (probe.address() as AddressInfo).port;
    await once(probe.close(), "close");
    const block = (zone: string): string => `${zone}:${port} {\n bind 127.0.0.1\n file dns/${zone}.zone\n}\n`;
    const { dir } = tempProject({ ...zones, Corefile: block("example.test") + block("shop.example.test") });
    const server = execa(coredns ?? "", [], { cwd: dir, cancelSignal: stop.signal, reject: false });
    // It prints its first line once it listens.
    const ended = await Promise.race([server, once(server.stdout, "data").then(() => undefined)]);
    if (ended) throw new Error(`CoreDNS did not start. ${ended.stderr}`);
  });

  test.skipIf(!engine)("zones that are served as written are clean, beside a root", async () => {
    const project = repository(port);
    const binary = engine?.path ?? "";
    const env = { ...(await engineEnv([])), CHANT_TERRAFORM_BINARY: binary };
    await runProgram(binary, ["apply", "-auto-approve"], { cwd: project.path("app"), env });
    const result = await run(project, "lifecycle drift --json", env);
    expect(result.json<DriftReport>().units).toMatchObject([
      { id: "app", status: "clean" },
      { id: PARENT, status: "clean", resources: [] },
      { id: CHILD, status: "clean", resources: [] },
    ]);
    expect(result.exitCode).toBe(0);
    expect((await run(project, "doctor", env)).stdout).toContain("is an authority for shop.example.test.");
  });

  test("changed, added and deleted values have their file and line", async () => {
    const project = repository(port);
    const edited = project
      .read(PARENT)
      .replace("www A 192.0.2.1", "www 60 A 192.0.2.9")
      .replace("old A", "gone A")
      .replace("192.0.2.53", "192.0.2.54")
      .replaceAll("hunter2-", "hunter2-new-")
      .replace(/big TXT "7+"\n/, "");
    project.write({ [PARENT]: edited });
    const result = await run(project, `lifecycle drift --unit ${PARENT} --json`);
    const found = result.json<DriftReport>().units[0]?.resources ?? [];
    const secret = { status: "changed", attributes: [{ sensitive: true }] };
    expect(found).toHaveLength(7);
    expect(
      Object.fromEntries(found.map((each) => [each.address.replace(".example.test", ""), each])),
    ).toMatchObject({
      "www/A": {
        file: PARENT,
        line: 4,
        attributes: [
          { live: 300, desired: 60 },
          { live: ["192.0.2.1"], desired: ["192.0.2.9"] },
        ],
      },
      "gone/A": { status: "deleted", line: 5 },
      "ns.away/A": { attributes: [{ live: ["192.0.2.53"] }] },
      "big/TXT": { attributes: [{ live: expect.arrayContaining([`"${"7".repeat(200)}"`]) }] },
      "_acme-challenge/TXT": secret,
      "key/TXT": secret,
      "listed/TXT": secret,
    });
    expect(result.exitCode).toBe(2);

    const one = await run(project, "lifecycle drift --unit dns/* --resource www.example.test/A");
    expect(one.stdout).toContain("192.0.2.9");
    expect(one.stdout).not.toContain("gone.example.test");
  });

  test("a zone that the server lacks, or that cannot be read in full, is unread", async () => {
    const project = repository(port);
    project.write({
      "more/away.example.test.zone": HEAD,
      "more/broken.test.zone": `${HEAD}x A (`,
      "more/opaque.test.zone": `${HEAD}x SSHFP 1 1 ab`,
      "more/other.test.zone": HEAD,
    });
    const { units } = (await run(project, "lifecycle drift --unit more/* --json")).json<DriftReport>();
    expect(units.map((unit) => unit.error?.code)).toEqual([
      "not-authoritative",
      "syntax-error",
      "unsupported-record",
      "refused",
    ]);
  });
});
