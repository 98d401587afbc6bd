import fc from "fast-check";
import { expect, it } from "vitest";
import { referencesIn } from "../syntax/references.js";
import { checkSpans, outline } from "../syntax/tree.fixture.js";
import { parseHclJson } from "./parse.js";
import type { BodyShape } from "./shape.js";

const shape: BodyShape = {
  blocks: {
    r: { labels: 2, body: { attributes: { deps: "expression" }, blocks: { n: { labels: 0, body: {} } } } },
    v: { labels: 0, body: { strings: "literal" } },
  },
};

it.each([
  ['{"r": {"a": {"b": {"x": 1}, "c": {}}}}', "r:a:b{x=1} r:a:c{}"],
  ['[{"r": [{"a": [{"b": [{"n": [{}, {}]}, {}]}]}]}, {"x": -1.50}]', "r:a:b{n{} n{}} r:a:b{} x=-1.50"],
  ['{"v": null, "v": [], "v": {}, "v": {}}', "v{} v{}"],
  ['{"//": 1, "//": 2, "x": {"//": null}}', 'x={"//" = null}'],
  ['{"x": {"${k}": ["a${b}", "$${c}"]}}', 'x={"${k}" = ["a${b}", "${c}"]}'],
  ['{"v": {"x": "${a"}}', 'v{x="${a"}'],
  ['{"r": {"a": {"b": {"deps": ["m.x[0]"]}}}}', "r:a:b{deps=[m.x[0]]}"],
  ['{"constructor": "a", "__proto__": {}}', 'constructor="a" __proto__={}'],
])("lowers %s", (text, tree) => {
  const file = parseHclJson(text, shape);
  expect(file.diagnostics).toEqual([]);
  expect(outline(file.body)).toBe(tree);
  checkSpans(file, text);
});

it("maps spans back through escapes", () => {
  const text = String.raw`{"x": "\n\u00e9\ud83d\ude00${"$"}{a[\"k\"].b}\t${"$"}{\u0063}"}`;
  const found = parseHclJson(text, shape).body.attributes.flatMap(({ value }) => referencesIn(value));
  expect(found.map(({ start, end }) => text.slice(start, end))).toEqual(['a[\\"k\\"].b', "\\u0063"]);
});

it.each([
  ['{"x": 1, "x": 2}', "syntax-duplicate-attribute"],
  ['{"r": {"a": {}}}', "syntax-label"],
  ['{"v": 1}', "syntax-json-type"],
  ["null", "syntax-json-type"],
  ["", "syntax-expected"],
  ["{} {}", "syntax-expected"],
  ['{"x": 01}', "syntax-expected"],
  ['{"x": [1,]}', "syntax-expected"],
  ['{"x": "\\q"}', "syntax-escape"],
  ['{"x": "${a"}', "syntax-unclosed"],
  ["\ufeff{}", "syntax-character"],
  [`{"x": ${"[".repeat(50_000)}`, "syntax-too-deep"],
])("rejects case %#", (text, code) => {
  expect(parseHclJson(text, shape).diagnostics).toMatchObject([{ code }]);
});

it.each(['"a":', '"a"', '"a', '"a": "b', '"a": 1', '"a": [', '"a": {', '"a": tru,', '"a": "${var.",'])(
  "keeps what follows %s, with one error",
  (line) => {
    const file = parseHclJson(`{\n  "v": {\n    ${line}\n    "b": 1\n  },\n  "x": "\${y}"\n}\n`, {
      blocks: { v: { labels: 0, body: {} } },
    });
    expect(outline(file.body, false)).toBe("v{a b} x");
    expect(file.diagnostics).toHaveLength(1);
  },
);

it("agrees with JSON.parse on damaged documents, and keeps spans nested", () => {
  const added = fc.constantFrom("", ...'{}[]",:\\\n\t 0e-./', "${");
  const document = fc.tuple(fc.jsonValue({ maxDepth: 3 }), fc.constantFrom(0, 2));
  fc.assert(
    fc.property(
      document,
      fc.nat(),
      fc.constantFrom(0, 1, 999),
      added,
      ([value, indent], place, cut, added) => {
        const whole = JSON.stringify({ x: value, y: "a${b}" }, undefined, indent);
        const at = 1 + (place % whole.length);
        const text = whole.slice(0, at) + added + whole.slice(at + cut);
        checkSpans(parseHclJson(text, shape), text);
        const { diagnostics } = parseHclJson(text, { strings: "literal" });
        if (diagnostics.length === 0) JSON.parse(text);
        else expect(() => JSON.parse(text)).toThrow();
      },
    ),
    { seed: 2, numRuns: 2000 },
  );
});
