import fc from "fast-check";
import { expect, test } from "vitest";
import { quoteFor, splitLine } from "./bash-words.js";

test("quoted text splits back into itself", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a é😀'\"\\$`!;*=:"), minLength: 1 });
  fc.assert(
    fc.property(fc.constantFrom("" as const, "'" as const, '"' as const), text, (open, id) => {
      expect(splitLine(`chant  ${open}${quoteFor(open, id)}`).words).toEqual(["chant", id]);
    }),
    { seed: 1 },
  );
});
