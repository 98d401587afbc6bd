import fc from "fast-check";
import { expect, it } from "vitest";
import { assignShards } from "./shard.js";

const ids = fc.uniqueArray(fc.string({ unit: "grapheme", maxLength: 6 }), { maxLength: 60, size: "max" });
const total = fc.integer({ min: 1, max: 12 });
const SEEDED = { seed: 5, numRuns: 200 };

it("gives every id one shard, and the counts differ by at most one", () => {
  fc.assert(
    fc.property(ids, total, (all, n) => {
      const shards = [...assignShards(all, n).values()];
      const counts = Array.from({ length: n }, (_, at) => shards.filter((each) => each === at + 1).length);
      expect(counts.reduce((a, b) => a + b)).toBe(all.length);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
    }),
    SEEDED,
  );
});

it("ignores the order of the ids, and moves fewer units than there are shards when one is added", () => {
  fc.assert(
    fc.property(ids, total, (all, n) => {
      const after = assignShards(all, n);
      expect(assignShards(all.toReversed(), n)).toEqual(after);
      const moved = [...assignShards(all.slice(1), n)].filter(([id, shard]) => after.get(id) !== shard);
      expect(moved.length).toBeLessThan(n);
    }),
    SEEDED,
  );
});

it("is the same in every release", () => {
  // Their SHA-256 sums start with ca, 3e, 2e and 18.
  expect(Object.fromEntries(assignShards(["a", "b", "c", "d"], 2))).toEqual({ d: 1, c: 1, b: 2, a: 2 });
});
