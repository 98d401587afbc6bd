import fc from "fast-check";
import { expect, it } from "vitest";
import { isExactNumber, parseJson, stringifyJson } from "./json.js";

it("keeps every digit", () => {
  fc.assert(
    fc.property(fc.bigInt(), fc.jsonValue(), (big, rest) => {
      const text = `[${big},${JSON.stringify(rest)}]`;
      expect(stringifyJson(parseJson(text))).toBe(text);
    }),
    { seed: 3 },
  );
  expect(stringifyJson(parseJson('{"a": 0.1000000000000000000001, "b": 1e400}'))).toBe(
    '{"a":0.1000000000000000000001,"b":1e400}',
  );
});

it("treats every key as data", () => {
  const text =
    '{"__proto__":{"a":1},"isExactNumber":true,"isLosslessNumber":true,"toJSON":1,"n":9007199254740993}';
  expect(stringifyJson(parseJson(text))).toBe(text);
  expect(isExactNumber(parseJson(text))).toBe(false);
});

it("leaves digits in strings alone", () => {
  const value = { "a:12345678901234567890": '\\",12345678901234567890', b: "\\" };
  expect(parseJson(JSON.stringify(value))).toEqual(value);
});

it("refuses what is not JSON", () => {
  for (const text of [
    "[012345678901234567890]",
    "{12345678901234567890:1}",
    "[12345678901234567890",
    '["a,12345678901234567890]',
  ]) {
    expect(() => parseJson(text), text).toThrow(SyntaxError);
  }
});
