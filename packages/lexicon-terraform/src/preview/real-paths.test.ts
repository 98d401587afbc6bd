import { memoryHost } from "@chant/core";
import { parseHcl } from "@chant/hcl";
import fc from "fast-check";
import { expect, it } from "vitest";
import { configSchema } from "../config.js";
import { openModel } from "../model.js";
import { edited, PREFIX, realPaths } from "./edits.js";

const { expression } = fc.letrec<{ expression: string }>((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom("path.cwd", "path.module", '"path.cwd 😀"', "var.abspath"),
    tie("expression").map((inner) => `abspath(${inner})`),
    tie("expression").map((inner) => `"é\${${inner}}/x"`),
    fc.tuple(tie("expression"), tie("expression")).map(([a, b]) => `[${a}, # path.cwd\n${b}]`),
  ),
}));

it("wraps each absolute path, and changes nothing else", () => {
  fc.assert(
    fc.property(expression, fc.constantFrom("\n", "\r\n"), (written, ending) => {
      const text = `\uFEFFlocals {\n  a = ${written}\n}\n`.replaceAll("\n", ending);
      const context = { env: {}, findProgram: () => undefined };
      const model = openModel(memoryHost({ "main.tf": text }), configSchema.parse({}), context);
      const module = model.module(".", "opentofu");
      const result = edited(module.files[0], realPaths(module));

      expect(parseHcl(result).diagnostics).toEqual([]);
      const absolute = written.match(/abspath\(|(?<!["] ?|# )path\.cwd/g) ?? [];
      expect(result.split("trimprefix(")).toHaveLength(absolute.length + 1);
      expect(result.replaceAll("trimprefix(", "").replaceAll(`, local.${PREFIX})`, "")).toBe(text);
    }),
    { seed: 11, numRuns: 300 },
  );
});
