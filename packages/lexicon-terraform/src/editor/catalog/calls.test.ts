import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { completions } from "../completion/index.js";
import { diagnostics } from "../diagnostics/index.js";
import { editorOf } from "../editor.fixture.js";
import type { FileView } from "../view.js";
import { CatalogCache } from "./cache.js";
import { listedCall } from "./calls.js";

const SOURCE = "reg.test/acme/vpc/aws";
const cacheDir = mkdtempSync(join(tmpdir(), "catalogs-"));
const editor = editorOf(
  { "main.tf": "" },
  { config: { registries: ["Reg.Test:443"] }, workspace: { cacheDir, trusted: false } },
);

function open(body: string): { view: FileView; offset: number } {
  const text = `module "x" {\n${body}\n}\n`;
  editor.edit("main.tf", text.replace("‸", ""));
  return { view: editor.viewOf("main.tf"), offset: text.indexOf("‸") };
}

function offered(body: string): string[] {
  const { view, offset } = open(body);
  return completions(view, offset).items.map(({ label }) => label);
}

beforeAll(async () => {
  const vpc = {
    ...{ namespace: "acme", name: "vpc", system: "aws", summary: "" },
    versions: ["1.2.0", "2.0.0-rc.1", '3.0.0"', "1.10.0"],
    deprecated: { "1.2.0": "Two\nlines" },
  };
  const cache = new CatalogCache(cacheDir);
  await cache.write("reg.test", { time: 0, value: { modules: [vpc, { ...vpc, name: '${file("x")}' }] } });
  const inputs = [{ name: "cidr", shape: { kind: "string" }, required: true }];
  await cache.write(`${SOURCE}/1.10.0`, { time: 0, value: { inputs, outputs: [] } });
  await vi.waitUntil(() => offered(`source = "${SOURCE}"\n‸`).includes("cidr"), { timeout: 20_000 });
}, 30_000);

afterAll(() => rmSync(cacheDir, { recursive: true }));

test.for([
  ["", "1.10.0"],
  ['version = "< 1.10"', "1.2.0"],
  ['version = "2.0.0-rc.1"', "2.0.0-rc.1"],
  ['version = ">= 2.0.0-rc.1"', undefined],
  ['version = "^1"', undefined],
  ["version = var.pin", undefined],
])("%s picks %s", ([version, picked]) => {
  expect(listedCall(open(`source = "${SOURCE}"\n${version}`).view, "x")?.version).toBe(picked);
});

test("offers only what is a source or a version, whatever a catalog holds", () => {
  expect(offered('source = "‸"')).toEqual(["./", "../", SOURCE]);
  expect(offered(`source = "${SOURCE}"\nversion = "‸"`)).toEqual(["2.0.0-rc.1", "1.10.0", "1.2.0"]);
});

test("gives a folder inside a package none of the package's inputs", () => {
  expect(offered(`source = "${SOURCE}//modules/nat"\n‸`)).not.toContain("cidr");
});

test("flags deprecation, and no missing or unknown input", () => {
  expect(diagnostics(open(`source = "${SOURCE}"\nother = 1`).view)).toEqual([]);
  expect(diagnostics(open(`source = "${SOURCE}"\nversion = "~> 1.2.0"`).view)).toMatchObject([
    { line: 3, deprecated: true, message: "Version 1.2.0 of acme/vpc/aws is deprecated: Two lines" },
  ]);
});

test("a version replaces only the version under the cursor", () => {
  const before = fc.constantFrom("", "~> ", ">=", "v", "= v", ">= 1.0, != ", "<2,");
  const after = fc.constantFrom("", ",<3", ", < 3", " ");
  fc.assert(
    fc.property(before, after, fc.nat(5), (head, tail, cut) => {
      const written = `${"1.2.0".slice(0, cut)}‸${"1.2.0".slice(cut)}`;
      const { view, offset } = open(`source = "${SOURCE}"\nversion = "${head}${written}${tail}"`);
      const range = completions(view, offset).items.find(({ label }) => label === "1.2.0")?.range;
      expect(range).toEqual({ start: offset - cut, end: offset - cut + 5 });
    }),
    { seed: 1, numRuns: 60 },
  );
});
