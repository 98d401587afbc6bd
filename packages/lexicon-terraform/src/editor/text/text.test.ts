import fc from "fast-check";
import { expect, it } from "vitest";
import { editorOf } from "../editor.fixture.js";
import type { FileView } from "../view.js";
import { folding, format, tokens } from "./index.js";

const viewOf = (text: string, name = "main.tf"): FileView => editorOf({ [name]: `‸${text}` }).view;
const coloured = (text: string): string[] =>
  tokens(viewOf(text)).map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`);

const SAMPLE = `# one
# two
resource "a_b" "c" {
  list = [
    for x in var.y : "😀\${upper(x)}"
  ]
  text = <<E
hi
E
}
`;

it("rewrites old spellings, and leaves JSON and broken text alone", () => {
  expect(format(viewOf('variable a {\ntype="list"\ndefault="${[]}"\n}\n'))).toBe(
    'variable "a" {\n  type    = list(string)\n  default = []\n}\n',
  );
  expect(format(viewOf("{ }", "main.tf.json"))).toBeUndefined();
  expect(format(viewOf("locals {\na=\n"))).toBeUndefined();
});

it("folds comments, blocks, brackets and heredocs, in an unclosed block too", () => {
  const lines = (text: string): string[] => {
    const view = viewOf(text);
    const line = (offset: number): number => view.file.lines.position(offset).line;
    return folding(view).map(({ start, end, comment }) => `${line(start)}-${line(end)}${comment ? "#" : ""}`);
  };
  expect(lines(SAMPLE)).toEqual(["1-2#", "3-10", "4-6", "7-9"]);
  expect(lines(SAMPLE.slice(0, -2))).toEqual(expect.arrayContaining(["4-6", "7-9"]));
});

it("colours names by their part", () => {
  expect(coloured(SAMPLE)).toEqual(
    expect.arrayContaining([
      "comment # one",
      "keyword resource",
      'type "a_b"',
      'name "c"',
      "property list",
      "keyword for",
      "parameter x",
      "variable y",
      'string "😀',
      "function upper",
      "string <<E\nhi\nE",
    ]),
  );
});

it("keeps colouring after a string that is still open", () => {
  expect(coloured('locals {\n  a = "x\n  b = 1\n}\n').slice(-2)).toEqual(["property b", "number 1"]);
});

it("gives ordered ranges inside any half-typed text", () => {
  fc.assert(
    fc.property(fc.nat(SAMPLE.length), fc.nat(12), (at, cut) => {
      const text = SAMPLE.slice(0, at) + SAMPLE.slice(at + cut);
      const view = viewOf(text);
      const edges = [0, ...tokens(view).flatMap(({ start, end }) => [start, end]), text.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      for (const { start, end } of folding(view)) expect(start < end && end <= text.length).toBe(true);
    }),
    { seed: 1, numRuns: 100 },
  );
});
