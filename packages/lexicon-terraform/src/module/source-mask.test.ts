import fc from "fast-check";
import { expect, it } from "vitest";
import { sourceMask } from "./source-mask.js";

function masked(text: string): string {
  const mask = sourceMask(text);
  return text
    .split("\n")
    .map((line, index) => mask(line, index + 1))
    .join("\n");
}

const SECRET_PLACES = [
  'a = "CANARY"',
  'a = "CANARY',
  "a = CANARY",
  "a = 'CANARY'",
  "a = 77777",
  "CANARY",
  "CANARY==",
  'a = "x${f("CANARY")}"',
  'a = "x\\" var.CANARY"',
  'a = ["x", CANARY, "y"]',
  "a = 1 # CANARY",
  "# CANARY = 1",
  "/*\nCANARY = 1\n*/",
  "a = <<-EOT\n  CANARY = 1\n  var.CANARY\n  EOT",
  "a = <<EOT\nCANARY {",
  'a = "first\nCANARY = 1\nlast"',
  '{"a": "CANARY", "b": 77777}',
  '  "a": "CANARY",',
];

it("keeps names and references", () => {
  expect(masked('resource "t" "r" {\n  arn = "b/*"\n  n = [var.x, 12]\n  "k": "v",')).toBe(
    'resource "t" "r" {\n  arn = "***"\n  n = [var.x, **]\n  "k": "*",',
  );
});

it("hides a secret wherever it is written, also after other broken lines", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...SECRET_PLACES), { minLength: 1, maxLength: 4 }), (parts) => {
      expect(masked(parts.join("\n"))).not.toMatch(/CANARY|77777/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it("keeps the length of any line", () => {
  const piece = fc.oneof(
    fc.constantFrom('"', "\\", " ", "a", "=", "#", "var.", "}", "\n"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => {
      expect(masked(text)).toHaveLength(text.length);
    }),
    { seed: 1, numRuns: 500 },
  );
});
