import { createHash } from "node:crypto";
import { chmodSync, mkdtempSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { PackageFile } from "@chant/core";
import fc from "fast-check";
import { Parser } from "tar";
import { expect, it, onTestFinished } from "vitest";
import { type Archive, buildArchive } from "./build.js";
import { type ArchiveEntry, tarball } from "./tar.js";

function folder(mode = 0o644): string {
  const dir = mkdtempSync(join(tmpdir(), "chant-archive-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, "a"), "content");
  chmodSync(join(dir, "a"), mode);
  utimesSync(join(dir, "a"), mode, mode);
  return dir;
}

function build(dir: string, files: PackageFile[] = [{ path: "a", source: "a" }]): Promise<Archive> {
  return buildArchive(dir, { files, excluded: [], diagnostics: [] });
}

function unpack(bytes: Uint8Array): Promise<ArchiveEntry[]> {
  const entries: Promise<ArchiveEntry>[] = [];
  return new Promise((resolve, reject) => {
    new Parser({ strict: true })
      .on("entry", (entry) =>
        entries.push(
          entry.concat().then((data: Buffer) => ({
            path: entry.path,
            bytes: new Uint8Array(data),
            executable: entry.mode === 0o755,
          })),
        ),
      )
      .on("end", () => resolve(Promise.all(entries)))
      .on("error", reject)
      .end(gunzipSync(bytes));
  });
}

it("gives the same bytes whatever the time and umask, and keeps the executable bit", async () => {
  const sums = await Promise.all(
    [0o644, 0o600, 0o664, 0o755, 0o700].map(async (mode) => (await build(folder(mode))).sha256),
  );
  expect(sums.map((sum) => sums.indexOf(sum))).toEqual([0, 0, 0, 3, 3]);
});

it("packs a file's replacement text, and sums the archive", async () => {
  const { bytes, sha256 } = await build(folder(0o700), [{ path: "b/c", source: "a", text: "é" }]);
  expect(await unpack(bytes)).toEqual([
    { path: "b/c", bytes: new Uint8Array([0xc3, 0xa9]), executable: true },
  ]);
  expect(sha256).toBe(createHash("sha256").update(bytes).digest("hex"));
});

// If an upgrade of tar or fflate changes this, every published module will look changed.
it("gives known bytes on every platform", () => {
  const text = Array.from({ length: 5000 }, (_, at) => `line ${(at * at) % 977}\n`).join("");
  const bytes = tarball([
    { path: "main.tf", bytes: Buffer.from(text), executable: false },
    { path: `${"é".repeat(90)}/run.sh`, bytes: Buffer.from("true"), executable: true },
  ]);
  expect(createHash("sha256").update(bytes).digest("hex")).toMatchInlineSnapshot(
    `"995b9c17eaf9a83621d6a84dff1f48eac44fffd2291a7a3dc8c3173e46d67fbc"`,
  );
});

it("unpacks to what was packed, whatever the names and their order", async () => {
  const segment = fc.string({
    unit: fc.constantFrom(..."aaab é日😀="),
    minLength: 1,
    maxLength: 120,
    size: "max",
  });
  const entry = fc.record({
    path: fc.array(segment, { minLength: 1, maxLength: 4 }).map((parts) => parts.join("/")),
    bytes: fc.oneof(
      fc.uint8Array(),
      fc.constantFrom(511, 512, 513).map((size) => new Uint8Array(size)),
    ),
    executable: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(entry, { selector: ({ path }) => path, minLength: 1, maxLength: 4 }),
      async (entries) => {
        const bytes = tarball(entries);
        expect(Buffer.compare(tarball(entries.toReversed()), bytes)).toBe(0);
        expect(new Set(await unpack(bytes))).toEqual(new Set(entries));
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

it("refuses what would not install or is not the project's", async () => {
  const dir = folder();
  symlinkSync(join(folder(), "a"), join(dir, "link"));
  await expect(build(dir, [])).rejects.toThrow("no files");
  await expect(build(dir, [{ path: "../a", source: "a" }])).rejects.toThrow("cannot be the path");
  await expect(build(dir, [{ path: "a", source: "gone" }])).rejects.toThrow("gone cannot be read");
  await expect(build(dir, [{ path: "a", source: "link" }])).rejects.toThrow(
    "not a regular file of the project",
  );
  const diagnostics = [{ code: "x", severity: "error", message: "Refused." }] as const;
  await expect(
    buildArchive(dir, { files: [{ path: "a", source: "a" }], excluded: [], diagnostics }),
  ).rejects.toThrow("Refused.");
});
