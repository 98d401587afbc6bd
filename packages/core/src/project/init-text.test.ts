import fc from "fast-check";
import { expect, test } from "vitest";
import { parseConfig } from "./config-parse.js";
import { renderSettings } from "./init-text.js";

test("any text reads back as it was, and a guess only once it is uncommented", () => {
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(..."aé1 #:-\"'\\\n\r\u0085\u2028[*😀") }),
    fc.constantFrom("null", "true", "1e3", "constructor"),
  );
  const read = (lines: string[]): unknown => parseConfig("chant.config.yaml", lines.join("\n")).data;
  fc.assert(
    fc.property(text, text, text, (key, item, comment) => {
      const value = { one: item, many: [item] };
      const lines = renderSettings([{ path: ["top", key], value, comment, guess: true }]);
      expect(read(lines)).toEqual({});
      expect(read(lines.map((line) => line.slice(2)))).toEqual({ top: { [key]: value } });
    }),
    { seed: 1 },
  );
});

test("a config may end its lines with CR alone, and a no-break space is named", () => {
  expect(parseConfig("c.yaml", "a:\r  b: 1\rc: 2\r").data).toEqual({ a: { b: 1 }, c: 2 });
  for (const text of ["a:\u00a01\nb: 2\n", "a:\u00a01\n", "a:\n  b:\u00a01\n", "a:\n\u00a0\u00a0b: 1\n"]) {
    expect(() => parseConfig("c.yaml", text)).toThrow(/no-break space/);
  }
  expect(parseConfig("c.yaml", "a: |\n  b:\u00a01\n").data).toEqual({ a: "b:\u00a01\n" });
});
