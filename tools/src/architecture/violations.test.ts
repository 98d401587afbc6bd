import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkout } from "../checkout.js";
import { violations } from "./violations.js";

function shippedSource(): string[] {
  return readdirSync(join(checkout, "packages"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `packages/${name}`)
    .concat("examples/lexicon-dns")
    .flatMap((dir) =>
      readdirSync(join(checkout, dir, "src"), { recursive: true, encoding: "utf8" }).map(
        (file) => `${dir}/src/${file}`,
      ),
    )
    .filter((path) => /\.[cm]?[jt]s$/.test(path) && !/\.(test|fixture)\.ts$|\/testdata\//.test(path));
}

test("every package keeps to its imports and its vocabulary", () => {
  const files = shippedSource();
  expect(files).toContain("packages/core/src/index.ts");
  expect(files.flatMap((path) => violations(path, readFileSync(join(checkout, path), "utf8")))).toEqual([]);
});

test.each([
  ["core", 'import { x } from "@chant/cli";', "may not import @chant/cli"],
  ["registry", 'import type { X } from "@chant/lexicon-terraform";', "may not import"],
  ["registry", 'export type { X } from "@chant/lsp";', "may not import"],
  ["registry", 'type X = import("@chant/lsp").X;', "may not import"],
  ["registry", 'import "@chant/core-extra";', "may not import"],
  ["temporal", 'export const f = () => import("@chant/registry");', "may not import"],
  ["hcl", 'export * from "@chant/core";', "may not import"],
  ["hcl", 'import { x } from "../../core/src/index.js";', "outside its folder"],
  ["hcl", 'import { readFileSync } from "node:fs";', "does no I/O"],
  ["hcl", 'import { readFileSync } from "fs";', "does no I/O"],
  ["lexicon-terraform", 'import { x } from "@chant/registry";', "may not import"],
  ["lexicon-terraform", 'import { x } from "@chant/registry/serve";', "may not import"],
  ["cli", 'import lexicon from "@chant/lexicon-terraform";', "only with import()"],
  ["cli", 'await import("@chant/lexicon-terraform/address");', "may not import"],
  ["core", "// As OpenTofu does.", '"Tofu"'],
  ["core", 'const glob = "*.tf";', '"tf"'],
  ["core", "const dir = env.TF_DATA_DIR;", '"TF"'],
  ["lsp", "parseHCLFile();", '"HCL"'],
  ["newcomer", "", "has no row"],
])("%s is refused: %s", (name, text, problem) => {
  expect(violations(`packages/${name}/src/a.ts`, text)).toEqual([expect.stringContaining(problem)]);
});

test.each([
  ["cli", 'type Loaded = typeof import("@chant/temporal");'],
  ["cli", 'const load = () => import("@chant/lexicon-terraform");'],
  ["lexicon-terraform", 'import { x } from "@chant/registry/address"; import "@chant/core/testing";'],
  ["core", 'import "node:fs"; import "zod"; const outFile = read("utf8", "UTF-16");'],
  ["hcl", '// import "node:fs";\nconst text = \'import "@chant/core"\';'],
])("%s is allowed: %s", (name, text) => {
  expect(violations(`packages/${name}/src/a.ts`, text)).toEqual([]);
});

test("a violation names its line", () => {
  expect(violations("packages/hcl/src/a.ts", '\n\nimport "node:os";')[0]).toMatch(
    /^packages\/hcl\/src\/a\.ts:3: /,
  );
});
