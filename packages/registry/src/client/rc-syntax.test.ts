import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRc } from "./rc-syntax.js";

const settings = { seed: 8, numRuns: 200 };
const text = fc
  .oneof(fc.string({ unit: "binary" }), fc.string(), fc.constant("__proto__"))
  .filter((it) => !it.includes("${"));
const blank = fc.constantFrom(" ", "\r\n", "\t", " # }\n", ' // "\n', " /* { */ ");

test("every spelling of a block reads the same", () => {
  fc.assert(
    fc.property(text, text, blank, (label, token, gap) => {
      const [l, t] = [JSON.stringify(label), JSON.stringify(token)];
      const value = { entries: [["credentials", { entries: [[label, { entries: [["token", token]] }]] }]] };
      for (const spelling of [
        ["credentials", l, "{", "token", "=", t, "}"].join(gap),
        ["credentials", "{", l, "=", "{", '"token"', "=", t, ",", "}", ",", "}"].join(gap),
        `{"credentials": {${l}: {"token": ${t}}}}`,
      ]) {
        expect(parseRc(spelling)).toEqual({ ok: true, value });
      }
    }),
    settings,
  );
});

test("any text gives a value, or an error inside it that quotes nothing", () => {
  const piece = fc.constantFrom(...'{}[]=:,"\\\n #'.split(""), "${", "/*", "<<E\n", "E\n", "1", "s3cret");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const result = parseRc(pieces.join(""));
      if (result.ok) return;
      expect(result.error.start).toBeLessThanOrEqual(pieces.join("").length);
      expect(result.error.message).not.toContain("s3cret");
    }),
    settings,
  );
});

test.each(["a {", "a ", "a = [", '{"a":'])("deep nesting of %s is refused", (opening) => {
  const deep = opening === "a = [" ? opening + "[".repeat(50_000) : opening.repeat(50_000);
  expect(parseRc(deep)).toMatchObject({ error: { message: "it is nested too deeply" } });
});
