import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "./template/src/parse.js";

const options = { seed: 4, numRuns: 200 };

test("the template's parser reads back what was written, with any line ending", () => {
  const key = fc.oneof(fc.stringMatching(/^[A-Za-z_]\w{0,8}$/), fc.constant("__proto__"));
  const pairs = fc.uniqueArray(fc.tuple(key, fc.string({ unit: "grapheme" })), {
    selector: ([name]) => name,
  });
  fc.assert(
    fc.property(pairs, fc.constantFrom("\n", "\r\n"), (written, end) => {
      const { settings, diagnostics } = parse(
        "f",
        `\uFEFF${written.map((each) => each.join("=")).join(end)}`,
      );
      expect(diagnostics).toEqual([]);
      expect([...settings.values()]).toEqual(
        written.map(([key, value], at) => ({ key, value, line: at + 1 })),
      );
    }),
    options,
  );
});

test("the template's parser drops no line without a diagnostic", () => {
  const line = fc.string({ unit: fc.constantFrom("a", "=", " ", "#", "😀"), maxLength: 4 });
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const { settings, diagnostics } = parse("f", lines.join("\n"));
      expect(settings.size + diagnostics.length).toBe(lines.filter((each) => /^ *[^ #]/.test(each)).length);
    }),
    options,
  );
});
