import fc from "fast-check";
import { expect, test } from "vitest";
import { moved } from "./marks.js";

test("a mark that outlives an edit still covers its text", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "\n"), maxLength: 12 });
  fc.assert(
    fc.property(text, text, fc.nat(12), fc.nat(12), (before, after, from, length) => {
      const start = Math.min(from, before.length);
      const end = Math.min(start + length, before.length);
      for (const mark of moved([{ start, end }], before, after))
        expect(after.slice(mark.start, mark.end)).toBe(before.slice(start, end));
    }),
    { seed: 1 },
  );
});

test("marks before an edit stay, those after it move, and those in it go", () => {
  const marks = [0, 4, 8].map((start) => ({ start, end: start + 3 }));
  expect(moved(marks, "one two six", "one three six")).toEqual([marks[0], { start: 10, end: 13 }]);
});
