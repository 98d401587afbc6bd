import { expect, it } from "vitest";
import { parseExpression } from "./parse.js";
import { asReference, referencesIn } from "./references.js";

it.each([
  ["var.a + f(local.b[var.c].d)", ["var.a", "local.b[var.c].d", "var.c"]],
  ["a[*].b[c].d", ["a[*].b[c].d", "c"]],
  ["f(a)[b].c", ["a", "b"]],
  ["{ a = b, (c) = d }", ["b", "c", "d"]],
  ["[[for k, v in v : k[a] if v], k]", ["v", "a", "k"]],
  ['"%{ for x in x }${x.a}%{ if y }${z}%{ endif }%{ endfor }${x.b}"', ["x", "y", "z", "x.b"]],
  ["var.", ["var."]],
])("finds the free variables of %s", (text, expected) => {
  const found = referencesIn(parseExpression(text).expression);
  expect(found.map(({ start, end }) => text.slice(start, end))).toEqual(expected);
});

it("flattens steps through both kinds of splat", () => {
  const text = 'a.b.*.c["d"][*].0';
  const reference = asReference(parseExpression(text).expression);
  expect(reference?.root).toBe("a");
  expect(reference?.steps.map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`)).toEqual([
    "attribute .b",
    "splat .*",
    "attribute .c",
    'index ["d"]',
    "splat [*]",
    "index .0",
  ]);
});

it.each(["f().a", "(a).b", "a + b", '"${a}"', "true"])("does not take %s for a reference", (text) => {
  expect(asReference(parseExpression(text).expression)).toBeUndefined();
});
