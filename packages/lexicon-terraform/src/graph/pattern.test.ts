import fc from "fast-check";
import { expect, test } from "vitest";
import { overlap } from "./pattern.js";

const text = fc.string({ unit: fc.constantFrom("a", "b"), maxLength: 3 });
const pattern = fc.array(text, { minLength: 1, maxLength: 4 });

test("a text fits a pattern as it would a regular expression", () => {
  fc.assert(
    fc.property(pattern, text, text, (pieces, a, b) => {
      expect(overlap(pieces, [a + b])).toBe(new RegExp(`^${pieces.join(".*")}$`).test(a + b));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("two partly known texts overlap when their ends agree", () => {
  expect(overlap(["env/", ""], ["", "/net"])).toBe(true);
  expect(overlap(["env/", ""], ["app/", ""])).toBe(false);
  expect(overlap(["", "/db"], ["", "/net"])).toBe(false);
});
