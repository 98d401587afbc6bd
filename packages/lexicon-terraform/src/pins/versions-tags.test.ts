import fc from "fast-check";
import { expect, test } from "vitest";
import { newerThan, readTag, type Tag } from "./versions-tags.js";

test("a tag is cut between any usual prefix and its version", () => {
  const prefixes = fc.constantFrom("", "v", "ec2-", "tier-2-v", "modules/s3/v", "vpc@", "k8s-1.2/v");
  const versions = fc.tuple(fc.nat(99), fc.nat(99), fc.constantFrom("", ".0", ".1-rc.1", ".2+b.5"));
  fc.assert(
    fc.property(prefixes, versions, (prefix, [major, minor, rest]) => {
      expect(readTag(`${prefix}${major}.${minor}${rest}`)?.prefix).toBe(prefix);
    }),
    { seed: 1 },
  );
  expect(["main", "ec2", "abc123", "v2"].map((name) => readTag(name)?.prefix)).toEqual([
    undefined,
    undefined,
    undefined,
    "v",
  ]);
});

test("newer versions are of the same family, once each, and pre-releases only after one", () => {
  const names = ["v1.9.0", "1.10.0", "v1.10.0", "v2.0.0-rc.2", "db-v3.0.0", "v1.0.0", "latest"];
  expect(newerThan(readTag("v1.0.0") as Tag, names)).toEqual(["v1.10.0", "v1.9.0"]);
  expect(newerThan(readTag("v2.0.0-rc.1") as Tag, names)).toEqual(["v2.0.0-rc.2"]);
});
