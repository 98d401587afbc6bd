import fc from "fast-check";
import { expect, it } from "vitest";
import { fit } from "./fit.js";

it("breaks between words, and counts no colour codes", () => {
  expect(fit(["  \u001b[31merror\u001b[39m: one two three"], 16)).toEqual([
    "  \u001b[31merror\u001b[39m: one two",
    "    three",
  ]);
});

it("keeps frames and quoted values whole", () => {
  const frame = "  12 | a = one + two + three";
  expect(fit([frame, 'name: "a  b c d" → x'], 12)).toEqual([frame, "name:", '  "a  b c d"', "  → x"]);
});

it("loses no word, and fits where the words do", () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[a-z]{1,20}$/), { minLength: 1 }), (words) => {
      const lines = fit([words.join(" ")], 30);
      expect(lines.join(" ").split(/ +/)).toEqual(words);
      expect(lines.filter((line) => line.length > 30)).toEqual([]);
    }),
    { seed: 1 },
  );
});
