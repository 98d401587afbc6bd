import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { applyEdits, type EditedFile } from "../files/edits.js";
import { memoryHost } from "../files/memory-host.js";
import { unifiedDiff } from "./diff.js";
import { tokensOf } from "./diff-mask.js";

function moved(path: string, before: string): EditedFile {
  return { path, before, after: before.replaceAll("1.0.0", "1.10.0") };
}

function expectGitApplies(files: readonly EditedFile[]): void {
  const cwd = mkdtempSync(join(tmpdir(), "chant-diff-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const { path, before } of files) writeFileSync(join(cwd, path), before);
  execFileSync("git", ["-c", "core.autocrlf=false", "apply", "--unidiff-zero", "--whitespace=nowarn"], {
    cwd,
    input: unifiedDiff(files),
    stdio: "pipe",
  });
  expect(files.map(({ path }) => readFileSync(join(cwd, path), "utf8"))).toEqual(
    files.map(({ after }) => after),
  );
}

it("gives a diff that git applies, whatever the names, line ends and places of the pins", () => {
  const line = fc.constantFrom(
    '  version = "1.0.0"',
    '\tsource = "git::git@example.test:o/r.git//a?ref=a/v1.0.0&depth=1" # Keep this, see v2.1',
    '  "version": "1.0.0",',
    'module "é" {',
    "  name = lower(var.name)",
    '  cidr = "10.0.0.0/16"',
    "}",
    "",
  );
  const text = fc
    .tuple(
      fc.constantFrom("", "\uFEFF"),
      fc.array(line, { minLength: 1 }),
      fc.constantFrom("\n", "\r\n"),
      fc.boolean(),
    )
    .map(([mark, lines, end, last]) => mark + lines.join(end) + (last ? end : ""));
  const names = ["plain", "a space", "café", 'quo"te', "ta\tb"];
  const files = fc
    .sample(text, { seed: 9, numRuns: 200 })
    .map((each, at) => moved(`${at}${names[at % 5]}`, each));
  expect(unifiedDiff(files)).not.toContain("(sensitive)");
  expectGitApplies(files);
});

it("shows no value but the pin's", () => {
  const files = [
    'before = "hunter2"\nv = "1.0.0"\nharmless_name = "hunter2"\nw = "1.0.0"\npin = 4242\nlast = 1\n',
    'v = "1.0.0"\n# the password is hunter\n',
    'v = "1.0.0"\nkey = <<EOT\nhunter2\nEOT\n',
    "v: 1.0.0\nword: hunter.two\n",
    'v = "1.0.0"\nx = var.on ? "hunter2" : "hunter3"\n',
  ].map((text, at) => moved(`f${at}`, text));
  expect(unifiedDiff(files)).not.toMatch(/hunter|4242/);
  expect(unifiedDiff(files)).toContain('+v = "1.10.0"\n@@ -4,1 +4,1 @@\n');
});

it.each([
  '{"v":"1.0.0","db":"hunter2","n":4242,"list":["hunter2"]}',
  'm = { v = "1.0.0", db = "a\\"hunter2" } // was hunter2',
  'source = "git::https://me:hunter2@example.test/r.git?ref=v1.0.0"',
  'source = "git::https://me:hun/hunter2@example.test/r.git?ref=v1.0.0"',
  'source = "git::ssh://git@example.test/r.git?ref=v1.0.0&sshkey=hunter2"',
  '"source": "git::https:\\/\\/hunter2@example.test\\/r?ref=v1.0.0\\u0026sshkey=hunter2"',
  "source: https://me:hunter2@example.test/r?ref=v1.0.0&token=hunter2",
])("masks the changed line %s", (text) => {
  const diff = unifiedDiff([moved("f", text)]);
  expect(diff).not.toMatch(/hunter|4242/);
  expect(diff).toContain("1.10.0");
});

it("loses no character in splitting a line", () => {
  const line = fc.string({ unit: fc.constantFrom(..."\"'\\#/*:= \r\u2028a{") });
  fc.assert(
    fc.property(line, (text) => tokensOf(text).join("") === text),
    { seed: 9, numRuns: 500 },
  );
});

it("splices edits in any order, once each, into the file behind a link", () => {
  const host = memoryHost({ real: "\uFEFFa=1\r\nb=1", link: { link: "real" } });
  const edit = (file: string, start: number, text = "22") => ({ file, start, end: start + 1, text });
  expect(applyEdits(host, [edit("link", 8), edit("real", 3), edit("link", 3)])).toEqual([
    { path: "real", before: "\uFEFFa=1\r\nb=1", after: "\uFEFFa=22\r\nb=22" },
  ]);
  expect(() => applyEdits(host, [edit("real", 3), edit("real", 3, "3")])).toThrow("overlap");
  expect(() => applyEdits(host, [edit("real", 9)])).toThrow("outside");
  expect(() => applyEdits(host, [edit("gone", 0)])).toThrow("Cannot edit gone");
});
