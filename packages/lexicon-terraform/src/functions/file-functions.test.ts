import { type MemoryFile, memoryHost } from "@chant/core";
import { Budget, type Evaluation, evaluate, parseExpression, types, type Value, values } from "@chant/hcl";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { FileUse } from "./files.js";
import { functionsFor } from "./index.js";

function run(
  text: string,
  files: Record<string, MemoryFile> = {},
): Evaluation & { uses: FileUse[]; seen: string[] } {
  const uses: FileUse[] = [];
  const seen: string[] = [];
  const used = (use: FileUse, sensitive: boolean): void => {
    uses.push(use);
    seen.push(`${use.kind} ${"path" in use ? use.path : ""}${sensitive ? " (secret)" : ""}`.trim());
  };
  const open: Value = values.unknown("it is open", types.any);
  const result = evaluate(parseExpression(text).expression, {
    budget: new Budget(200_000),
    resolve: () => ({ value: open, used: 0 }),
    findFunction: functionsFor("opentofu", {
      host: memoryHost({ "env/main.tf": "", ...files }),
      dir: "env",
      used,
    }),
  });
  return { ...result, uses, seen };
}

test.each([
  ['file("none")', ["file env/none"]],
  ['fileexists("/project/x/../y")', ["file y"]],
  ['filemd5("../conf/a-${open}.json")', ["prefix conf/a-"]],
  ['file("./${open}")', ["prefix env/"]],
  ['file("../${open}")', ["prefix"]],
  ['file("/${open}")', ["prefix"]],
  ['file(format("%s/%s.json", "conf", open))', ["prefix env/conf/"]],
  ['file(join("/", ["conf", "a${open}"]))', ["prefix env/conf/a"]],
  ['file(abspath("conf/${open}"))', ["prefix env/conf/"]],
  ["file(open)", ["unknown"]],
  ["templatestring(open, {})", ["unknown"]],
  ['fileset("conf", "a*${open}")', ["prefix env/conf/a"]],
  ['fileset("none", "{a,../b}/*")', ["listing env/b", "listing env/none/a"]],
  ['file(sensitive("a"))', ["file env/a (secret)"]],
  ['templatestring(sensitive("$${file(\\"a\\")}"), {})', ["file env/a (secret)"]],
])("%s reports its use", (text, expected) => {
  expect(run(text).seen).toEqual(expected);
});

test("a template reads files whatever is known of its variables or its name", () => {
  const files = { "env/t/a.tftpl": '${x}${file("inner")}', "env/inner": "" };
  for (const call of ['"t/a.tftpl", open', '"t/a.tftpl", { x = open }', '"t/${open}", { x = 1 }']) {
    const { seen, value, diagnostics } = run(`templatefile(${call})`, files);
    expect([seen.at(-1), value.kind, diagnostics]).toEqual(["file env/inner", "unknown", []]);
  }
});

test("a secret variable makes the result and the paths built from it secret", () => {
  const { seen, value } = run('templatefile("t", { x = sensitive("a") })', {
    "env/t": "${file(x)}",
    "env/a": "",
  });
  expect([seen, value.sensitive]).toEqual([["file env/t", "file env/a (secret)"], true]);
});

test("templates that render each other twice over come to an end", () => {
  const files = { "env/t": '${templatefile("t", {})}${templatefile("t", {})}' };
  expect(run('templatefile("t", {})', files).diagnostics).not.toEqual([]);
});

test("a listing knows which names would match, behind links too", () => {
  const { uses, seen } = run('fileset(".", "**/*.json")', { "env/l": { link: "../lib" }, "lib/a.json": "" });
  expect(seen).toEqual(["listing env", "listing lib"]);
  for (const use of uses) {
    expect(use.kind === "listing" && ["new/b.json", "README.md"].map(use.matches)).toEqual([true, false]);
  }
});

test("a loop of links gives an unknown listing", () => {
  expect(run('fileset(".", "**")', { "env/l": { link: "." } }).value).toMatchObject({
    reason: "links to folders form a loop",
  });
});

test("any pattern gives a listing or a diagnostic", () => {
  const unit = fc.constantFrom(..."ab*?[]{},^-/.\\");
  fc.assert(
    fc.property(fc.string({ unit }), (pattern) => {
      const { value, diagnostics, seen } = run(`fileset(".", ${JSON.stringify(pattern)})`, { "env/a/b": "" });
      expect(diagnostics.length > 0 || seen.length > 0).toBe(true);
      expect(["set", "unknown"]).toContain(value.kind);
    }),
    { seed: 3, numRuns: 300 },
  );
});
