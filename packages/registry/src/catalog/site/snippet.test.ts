import type { TypeShape } from "@chant/core";
import { formatHcl } from "@chant/hcl";
import fc from "fast-check";
import { expect, test } from "vitest";
import { field, input, release } from "./site.fixture.js";
import { usageSnippet } from "./snippet.js";

const STRING = { kind: "string" };

test("gives each required input a placeholder of its type, and passes aliases", () => {
  const fields = [
    field("for", { kind: "number" }),
    field("a b", { kind: "bool" }),
    field("spare", STRING, { required: false }),
  ];
  const inputs = [
    input("cidrs", { kind: "list", element: STRING }),
    input("optional", STRING, { required: false }),
    input("pair", { kind: "tuple", fields: [field("0", STRING), field("1", { kind: "number" })] }),
    input("token", STRING, { sensitive: true }),
    input("rule", { kind: "object", fields }),
  ];
  const requirements = [{ name: "aws", aliases: ["east", "aws.west"] }];
  expect(
    usageSnippet(release({ inputs, requirements }, { name: "3-tier" }), "m.example:8443"),
  ).toBe(`module "module_3_tier" {
  source  = "m.example:8443/acme/3-tier/aws"
  version = "1.0.0"

  providers = {
    aws.east = aws.east
    aws.west = aws.west
  }

  cidrs = [] # list(string)
  pair  = ["", 0]
  token = "" # sensitive
  rule = {
    "for" = 0
    "a b" = false
  }
}
`);
});

test("is valid, formatted HCL for any type", () => {
  const name = fc.oneof(fc.constantFrom("for", "null", "__proto__", "é", "$" + "{x}", "a\nb"), fc.string());
  const { shape } = fc.letrec<{ shape: TypeShape }>((tie) => ({
    shape: fc.oneof(
      { maxDepth: 3 },
      fc.record({ kind: fc.constantFrom("string", "number", "bool", "any") }),
      fc.record({ kind: fc.constantFrom("list", "set", "map"), element: tie("shape") }),
      fc.record({
        kind: fc.constantFrom("object", "tuple"),
        fields: fc.array(
          fc.tuple(name, tie("shape")).map(([key, each]) => field(key, each)),
          { maxLength: 3 },
        ),
      }),
    ),
  }));
  const property = fc.property(shape, (each) => {
    const text = usageSnippet(release({ inputs: [input("value", each)] }), "m.example");
    expect(text).toContain("\n  value = ");
    expect(formatHcl(text)).toBe(text);
  });
  fc.assert(property, { seed: 8 });
});
