import { type AuditReport, memoryHost, openProject, runAudit } from "@chant/core";
import { expect, test } from "vitest";
import dns from "./index.js";

const SOA = "@ 60 SOA ns admin 1 1h 10m 1w 60\n";

async function audit(zone: string, part = ""): Promise<AuditReport> {
  const host = memoryHost({
    "chant.config.yaml": "lexicons: [dns]\naudit: { preset: all }\n",
    "example.test.zone": SOA + zone,
    "part.inc": part,
  });
  return runAudit(await openProject({ host, lexicons: [dns] }), {});
}

test.each([
  ["www 60 CNAME web.example.test\n", ["missing-final-dot"]],
  ["@ 60 MX 10 EXAMPLE.test\n", ["missing-final-dot"]],
  ["www 60 CNAME web.example.test.\na 60 CNAME web\nb 60 CNAME myexample.test\n", []],
  ["www 60 CNAME web.example.test\nweb.example.test 60 A 192.0.2.1\n", []],
  ['note 60 TXT "web.example.test"\n', []],
  ["www A 192.0.2.1\n", ["borrowed-ttl"]],
  ["$TTL 5m\nwww A 192.0.2.1\n", []],
  ["; chant-ignore borrowed-ttl: as the SOA\r\nwww A 192.0.2.1\r\n", []],
  ['note 60 TXT "; chant-ignore borrowed-ttl: no comment"\nwww A 192.0.2.1\n', ["borrowed-ttl"]],
])("%j gives %j", async (zone, rules) => {
  const { findings, diagnostics } = await audit(zone);
  expect([findings.map(({ rule }) => rule), diagnostics]).toEqual([rules, []]);
});

test("the fix writes the TTL, but not in an included file", async () => {
  const { findings } = await audit("www IN A 192.0.2.1\n$INCLUDE part.inc\n", "mail A 192.0.2.2\n");
  const edit = { start: SOA.length + "www IN ".length, text: "60 " };
  expect(findings.map(({ fix }) => fix?.edits)).toMatchObject([[edit], undefined]);
});

test("a frame hides a secret record", async () => {
  const { findings } = await audit('key TXT "hunter2" ; chant:secret\nnote TXT "plain"\n');
  expect(findings.map(({ frame }) => frame).join()).toMatch(/key TXT \*+\n.*"plain"/s);
  expect(JSON.stringify(findings)).not.toContain("hunter2");
});
