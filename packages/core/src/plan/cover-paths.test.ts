import { expect, it } from "vitest";
import { valueReasons } from "./cover-paths.js";
import type { PropertyPath } from "./shape.js";

const reasonsFor = (...paths: PropertyPath[]): string[] => [
  ...valueReasons(
    paths.map((path) => ({ path, digest: "a" })),
    paths.map((path) => ({ path, digest: "b" })),
    { mayBeAbsent: () => false, mayBeNew: () => false },
  ),
];

it.each<[PropertyPath, string]>([
  [["tags", "(keys)"], "the set of keys of tags"],
  [["rule", 0, "ports", "(length)"], "the length of rule[0].ports"],
  [["rule", "*", "(pair)", "#0123456789ab-1"], "a combination of values in rule[*]"],
  [["(import id)"], "the import id"],
  [["tags", "a b"], 'tags["a b"]'],
])("words the digest at %j", (path, subject) => {
  expect(reasonsFor(path)).toEqual([`${subject} is not what was approved`]);
});

it("gives one reason for all the elements of a list", () => {
  expect(reasonsFor(["a", "*", "#0123456789ab-1"], ["a", "*", "#0123456789ab-2"])).toHaveLength(1);
});
