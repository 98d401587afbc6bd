import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import type { JsonValue } from "../json/json.js";
import { SecretSet } from "./secret-set.js";

function setOf(...values: JsonValue[]): SecretSet {
  const secrets = new SecretSet();
  secrets.addValue(values);
  return secrets;
}

it("matches a short secret only as a word, and a very short one only as a whole text", () => {
  const secrets = setOf("ab", "prod", "hunter2", 42, true, null, " ");
  expect(["ab", "42", "a prod-1", "xhunter2x"].filter((text) => !secrets.holds(text))).toEqual([]);
  expect(["ab c", "420", "product", "true", "null", " ", ""].filter((text) => secrets.holds(text))).toEqual(
    [],
  );
});

it("hides overlapping secrets as one, and leaves the rest", () => {
  expect(setOf("abcdef", "defghi").redactText("1 abcdefghi 2 abcdef")).toBe("1 (sensitive) 2 (sensitive)");
});

it("knows the lines, the JSON members and the URL password of a secret", () => {
  const secrets = setOf(
    "-----BEGIN X-----\r\nfirst-line\r\nsecond-line\r\n}",
    '{"pw":"inner","engine":"pg"}',
    "a://u:in-url@h",
  );
  expect(["second-line", "inner", "in-url"].filter((text) => !secrets.holds(text))).toEqual([]);
  expect(["}", "pg", "-----BEGIN X-----"].filter((text) => secrets.holds(text))).toEqual([]);
});

it("finds each form of a secret inside any text", () => {
  const digests = ["md5", "sha1", "sha256", "sha512"].flatMap((algorithm) =>
    (["hex", "base64"] as const).map((as) => (text: string) => createHash(algorithm).update(text).digest(as)),
  );
  const forms = fc.constantFrom<(text: string) => string>(
    String,
    JSON.stringify,
    encodeURIComponent,
    ...digests,
  );
  const secret = fc.string({ unit: "grapheme", minLength: 8 }).map((text) => `<${text}>`);
  fc.assert(
    fc.property(secret, forms, fc.string(), fc.string(), (text, form, before, after) => {
      const secrets = setOf(text);
      expect(secrets.redactText(before + form(text) + after)).not.toContain(form(text));
      expect(secrets.holds(Buffer.from(before + text + after).toString("base64"))).toBe(true);
    }),
    { seed: 2, numRuns: 300 },
  );
});
