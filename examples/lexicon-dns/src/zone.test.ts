import { memoryHost } from "@chant/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scan } from "./scan.js";
import { escapeString } from "./values.js";
import { readZone, type Zone } from "./zone.js";

const HEAD = "$TTL 1h\n@ SOA ns admin 1 2 3 4 5\n";
const read = (text: string, others: Record<string, string> = {}): Zone =>
  readZone(memoryHost({ "a.test.zone": text, ...others }), "a.test.zone");
const rows = (zone: Zone): string[] =>
  zone.sets.map((set) => `${set.file}:${set.line} ${set.address} ${set.ttl} ${[...set.values].join("|")}`);

test("reads the master format, with a BOM and CRLF", () => {
  const text = String.raw`$TTL 1h30m
@ IN SOA ns first\.last ( 1 ; serial
  2h 3 4 5 )
WWW 60 IN A 192.0.2.1
    IN 60 A 192.0.2.2
    AAAA 2001:DB8:0:0::1
$INCLUDE "my parts/é.inc" sub
    TXT "a;(\"" b\032c "é"
$ORIGIN other
__proto__ CNAME @`;
  const zone = read(`\uFEFF${text.replaceAll("\n", "\r\n")}`, { "my parts/é.inc": "$TTL 9\n@ MX 10 mx" });
  expect(zone.diagnostics).toEqual([]);
  expect(rows(zone)).toEqual([
    String.raw`a.test.zone:2 a.test/SOA 5400 ns.a.test. first\046last.a.test. 1 7200 3 4 5`,
    "a.test.zone:4 www.a.test/A 60 192.0.2.1|192.0.2.2",
    "a.test.zone:6 www.a.test/AAAA 5400 2001:db8::1",
    "my parts/é.inc:2 sub.a.test/MX 9 10 mx.sub.a.test.",
    String.raw`a.test.zone:8 www.a.test/TXT 5400 "a;(\034" "b c" "\195\169"`,
    "a.test.zone:10 __proto__.other.a.test/CNAME 5400 other.a.test.",
  ]);
});

test.each([
  ['x TXT "hunter2', "quote is never closed"],
  ["x A 192.0.2.1 )", "closes nothing"],
  ["x A hunter2", "data of this A"],
  ["x hunter2 y", "no known type"],
  [String.raw`x TXT "\999"`, "data of this TXT"],
  [`${"x".repeat(64)} A 192.0.2.1`, "no valid name"],
  ["x..y A 192.0.2.1", "no valid name"],
  ["$GENERATE 1-2 x A 192.0.2.$", "directive"],
  ["$INCLUDE gone.inc", "gone.inc"],
  ["$INCLUDE a.test.zone", "include itself"],
  ["$INCLUDE ../x.inc", "leaves the project"],
])("reports %s, and goes on", (line, message) => {
  const zone = read(`${HEAD}${line}\nok A 192.0.2.1\n`);
  expect(zone.diagnostics).toMatchObject([{ line: 3, message: expect.stringContaining(message) }]);
  expect(zone.sets.at(-1)?.address).toBe("ok.a.test/A");
  expect(JSON.stringify(zone.diagnostics)).not.toContain("hunter2");
});

test.each([
  [12, 1, "10 deep"],
  [8, 9, "1000"],
])("refuses includes %i deep and %i wide", (depth, width, message) => {
  const files = Array.from({ length: depth }, (_, at) => [
    `${at}.inc`,
    `$INCLUDE ${at + 1}.inc\n`.repeat(width),
  ]);
  const zone = read(`${HEAD}$INCLUDE 0.inc`, { ...Object.fromEntries(files), [`${depth}.inc`]: "" });
  expect(zone.diagnostics).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test("any text gives ordered spans in bounds, and a zone or a diagnostic", () => {
  const unit = fc.constantFrom(
    ...'"\\();. \t\n@1😀',
    "\r\n",
    " TXT ",
    " AAAA ",
    "::1",
    "$ORIGIN ",
    "$INCLUDE ",
    HEAD,
  );
  const property = fc.property(fc.string({ unit, maxLength: 40, size: "max" }), (text) => {
    const offsets = [...scan(text)].flatMap(({ start, tokens, end }) => [
      start,
      ...tokens.flatMap((each) => [each.start, each.end]),
      end,
    ]);
    expect([...offsets, text.length]).toEqual([...offsets, text.length].sort((a, b) => a - b));
    const zone = read(text);
    expect(zone.apex ?? zone.diagnostics[0]).toBeDefined();
  });
  fc.assert(property, { seed: 1035, numRuns: 500 });
});

test("any bytes survive being written as a string", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 255 }), (bytes) => {
    const written = [...bytes].map((byte) => `\\${String(byte).padStart(3, "0")}`).join("");
    const plain = `"${escapeString(Buffer.from(bytes))}"`;
    expect(read(`${HEAD}x TXT "${written}"\n TXT ${plain}`).sets[1]?.values).toEqual(new Set([plain]));
  });
  fc.assert(property, { seed: 1035 });
});
