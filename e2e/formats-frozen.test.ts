import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { checkout } from "@chant/tools";
import { expect, test } from "vitest";
import { FORMATS, filesBelow } from "./formats.fixture.js";
import { tempProject, tryRun } from "./harness.js";

/** A digest of the names and bytes of each set. Add rows, and never change one. */
const FROZEN: Readonly<Record<string, string>> = {
  v1: "9209f72fb6f114bee52468a0ac1a1c3571131d8f300a187fda3f705b8dd95e65",
};

const sha256 = (data: string | Buffer): string => createHash("sha256").update(data).digest("hex");
const samples = filesBelow(FORMATS).map((file) => `e2e/formats/${file}`);

test("no sample was edited, added or removed", () => {
  const digests = readdirSync(FORMATS).map((set) => {
    const dir = join(FORMATS, set);
    const lines = filesBelow(dir).map((file) => `${sha256(readFileSync(join(dir, file)))}  ${file}\n`);
    return [set, sha256(lines.join(""))];
  });
  const why = "Users hold files like these. Restore the sample, and make the code read it.";
  expect(Object.fromEntries(digests), why).toEqual(FROZEN);
});

test("git ignores no sample, and keeps their line endings", () => {
  const copy = tempProject({}, { git: true });
  for (const path of [".gitignore", ".gitattributes", "e2e/formats"]) {
    cpSync(join(checkout, path), copy.path(path), { recursive: true });
  }
  expect(copy.git("ls-files", "--others", "--exclude-standard", "e2e").split("\n")).toEqual(samples);
  expect(copy.git("check-attr", "text", "--", ...samples).split("\n")).toEqual(
    samples.map((file) => `${file}: text: unset`),
  );
});

test("the formatter leaves the samples alone", async () => {
  const biome = join(checkout, "node_modules/.bin/biome");
  const { stdout, stderr } = await tryRun(biome, ["check", "e2e/formats"], { cwd: checkout });
  expect(stdout + stderr).toContain("No files were processed");
});

test("no sample holds a path or a port of the machine that made it", () => {
  const local =
    /(?<![\w./-])\/(?:tmp|home|root|work|Users|var|private|opt)\/|\b[A-Z]:\\\\?\w|127\.0\.0\.1:\d/;
  const guilty = samples.filter((file) => {
    const bytes = readFileSync(join(checkout, file));
    return local.test((file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString());
  });
  expect(guilty).toEqual([]);
});
