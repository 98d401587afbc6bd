import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { isChantError } from "@chant/core";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { Header } from "tar";
import { expect, test } from "vitest";
import { MAX_UNPACKED_BYTES, unpack } from "./fetch-archive.js";

function tar(paths: readonly string[]): Buffer {
  const blocks = paths.flatMap((path) => {
    const header = Buffer.alloc(512);
    new Header({ path, type: "File", size: 512, mode: 0o644 }).encode(header);
    return [header, Buffer.alloc(512, "#")];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

const PATHS = ["./a/main.tf", "b.tofu.json", "logo.png", "../out.tf", "/abs.tf"];
const zip = Buffer.from(zipSync(Object.fromEntries(PATHS.map((path) => [path, strToU8("#")]))));

test("keeps the configuration that is inside the package", () => {
  for (const bytes of [zip, tar(PATHS), gzipSync(tar(PATHS))]) {
    expect([...unpack(bytes).keys()]).toEqual(["a/main.tf", "b.tofu.json"]);
  }
});

test("an archive that is cut short is refused, never read in part", () => {
  const cuts = fc
    .constantFrom(zip, tar(PATHS), gzipSync(tar(PATHS)))
    .chain((bytes) => fc.nat(bytes.length - 30).map((end) => bytes.subarray(0, end)));
  fc.assert(
    fc.property(cuts, (bytes) => {
      expect(() => unpack(bytes)).toThrow(expect.toSatisfy(isChantError));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("refuses a zip past the limit before unpacking it", () => {
  // The library itself refuses a size that the compressed bytes could not give.
  const large = Buffer.from(zipSync({ "main.tf": randomBytes(300_000) }));
  large.writeUInt32LE(MAX_UNPACKED_BYTES + 1, large.lastIndexOf("PK\x01\x02") + 24);
  expect(() => unpack(large)).toThrow("unpacks to more than");
});
