import fc from "fast-check";
import { expect, test } from "vitest";
import { syntaxErrorOffset, valueOffset } from "./offsets.js";

test("finds a value among any others, or the object that lacks it", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), fc.constantFrom(0, 2), (before, after, indent) => {
      const text = JSON.stringify({ before, 'a"': [before, { b: "HERE", after }], after }, null, indent);
      const here = text.indexOf('"HERE"');
      expect(valueOffset(text, ['a"', 1, "b"])).toBe(here);
      expect(valueOffset(text, ['a"', 1, "c"])).toBe(text.lastIndexOf("{", here));
      expect(syntaxErrorOffset(`${text} x`)).toBe(text.length + 1);
    }),
    { seed: 1 },
  );
});

test("gives no place for nesting that is too deep to read", () => {
  expect(syntaxErrorOffset("[".repeat(100_000))).toBeUndefined();
});
