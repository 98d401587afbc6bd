import fc from "fast-check";
import { expect, test } from "vitest";
import { lineEdits } from "./edits.js";

const text = fc.array(fc.constantFrom("a", " ", "\n", "\r\n", "😀")).map((parts) => parts.join(""));

test("the edits turn one text into the other", () => {
  const property = fc.property(text, text, (before, after) => {
    const edited = lineEdits(before, after).reduceRight(
      (current, edit) => current.slice(0, edit.start) + edit.text + current.slice(edit.end),
      before,
    );
    expect(edited).toBe(after);
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

test("lines that stay are not touched", () => {
  expect(lineEdits("a\nb\n", "a\nb\n")).toEqual([]);
  expect(lineEdits("a\n\n\nb\n", "a\n\nb\n")).toEqual([{ start: 3, end: 4, text: "" }]);
});
