import { isChantError } from "@chant/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parseConstraint } from "../version/constraint.js";
import { satisfies } from "../version/match.js";
import { formatVersion } from "../version/version.js";
import { allows, baselineOf, nextVersion, storedVersion, versionToPublish } from "./versions.js";

it.each([
  ["v1", "1.0.0"],
  ["01.2", "1.2.0"],
  ["2.0.0beta.1", "2.0.0-beta.1"],
])("normalises %s to %s", (text, stored) => {
  expect(formatVersion(versionToPublish(text))).toBe(stored);
});

it.each(["", "latest", "1.2.3.4", "1.0.0+build", "1.0.0-01", "1.0.0-a~b", "../1.0.0"])(
  "refuses %j",
  (text) => {
    expect(() => versionToPublish(text)).toThrow(expect.objectContaining({ name: "ChantError" }));
  },
);

it("accepts only versions that both engines install by their exact name", () => {
  const text = fc.stringMatching(/^v?\d{1,2}(\.\d{1,2}){0,3}([-+]?[a-c0-2.~-]{1,5})?$/);
  fc.assert(
    fc.property(text, (typed) => {
      let name: string;
      try {
        name = formatVersion(versionToPublish(typed));
      } catch (error) {
        return isChantError(error);
      }
      const [version, constraint] = [storedVersion(name), parseConstraint(name)];
      return version !== undefined && constraint.ok && satisfies(version, constraint.value);
    }),
    { seed: 8, numRuns: 500 },
  );
});

it.each([
  ["1.2.1", "1.2.0"],
  ["2.1.0", "2.0.0"],
  ["2.1.0-rc.2", "2.0.0"],
  ["1.0.0", "1.0.0-rc.1"],
  ["0.9.0", undefined],
])("counts the changes of %s from %s", (version, expected) => {
  const all = ["1.0.0-rc.1", "1.2.0", "2.0.0", "2.1.0-rc.1"].map(versionToPublish);
  const baseline = baselineOf(all, versionToPublish(version));
  expect(baseline && formatVersion(baseline)).toBe(expected);
});

it.each([
  ["1.2.3", "major", "2.0.0"],
  ["0.2.3", "major", "1.0.0"],
  ["1.2.3", "minor", "1.3.0"],
  ["1.2.3", "patch", "1.2.4"],
  ["0.1.0-rc.1", "major", "0.1.0"],
] as const)("after %s, a %s bump gives %s, which allows it", (text, bump, expected) => {
  const from = versionToPublish(text);
  expect(formatVersion(nextVersion(from, bump))).toBe(expected);
  expect(allows(from, nextVersion(from, bump), bump)).toBe(true);
});
