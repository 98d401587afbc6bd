import { parseHcl } from "@chant/hcl";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pairAsHcl } from "./backend.js";

test("any text reaches the backend as that one string", () => {
  const unit = fc.constantFrom(...'a$%{}[]"\\\n\r\t =é#');
  fc.assert(
    fc.property(fc.string({ unit }), (rest) => {
      const { body, diagnostics } = parseHcl(pairAsHcl("key", `a${rest}`));
      expect(diagnostics).toEqual([]);
      expect(body.attributes).toMatchObject([{ name: "key", value: { kind: "string", value: `a${rest}` } }]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['{ role_arn = "a" }', "object"],
  ['["a"]', "tuple"],
  ["[::1]:8500", "string"],
  ["{}\nother = 1", "string"],
])("%j is given as %s", (value, kind) => {
  expect(parseHcl(pairAsHcl("key", value)).body.attributes).toMatchObject([{ value: { kind } }]);
});
