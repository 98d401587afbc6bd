import { isDeepStrictEqual } from "node:util";
import { joinPath } from "@chant/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { buildRoots } from "../build/build-roots.js";
import { call, type Files, modelOf } from "../root/project.fixture.js";
import { affectedBy, edited } from "./changes.fixture.js";

const DIRS = ["a", "a-db", "lib", "modules/x", "modules/y", "modules/z"];
const up = (dir: string): string => "../".repeat(dir.split("/").length);
const digit = fc.integer({ min: 0, max: 2 });

/** Configuration for a folder. Its names carry the file's stem, so that files do not clash. */
function configuration(dir: string, stem: string): fc.Arbitrary<string> {
  const data = `\${path.module}/${up(dir)}data`;
  const value = digit.chain((n) =>
    fc.constantFrom(
      `${n}`,
      `file("${data}/${n}.txt")`,
      `fileexists("own.txt")`,
      `fileset("${data}", "*.txt")`,
      `[for f in fileset("${data}", "[01].txt") : file("${data}/\${f}")]`,
      `templatefile("${data}/t.tpl", { dir = "${data}" })`,
      `file("${data}/\${var.${stem}}.txt")`,
    ),
  );
  const target = fc.option(fc.constantFrom(...DIRS.slice(DIRS.indexOf(dir) + 1), "alias"), { freq: 3 });
  return fc
    .tuple(value, target)
    .map(
      ([v, to]) =>
        `variable "${stem}" {\n default = 0\n}\nresource "t" "${stem}" {\n v = ${v}\n}\n` +
        (to === null || dir === "modules/z" ? "" : call(up(dir) + to, stem)),
    );
}

const linked = (...targets: string[]): fc.Arbitrary<Files[string]> =>
  fc.constantFrom(...targets).map((link) => ({ link }));
const CONTENTS: Record<string, fc.Arbitrary<Files[string]>> = {
  ...Object.fromEntries(
    DIRS.flatMap((dir) => [
      [`${dir}/main.tf`, configuration(dir, "main")],
      [`${dir}/main.tofu`, configuration(dir, "main")],
      [`${dir}/override.tf`, digit.map((n) => `resource "t" "main" {\n w = ${n}\n}\n`)],
      [`${dir}/terraform.tfvars`, digit.map((n) => `main = ${n}\n`)],
      [`${dir}/own.txt`, digit.map(String)],
      [`${dir}/linked.tf`, linked(`${up(dir)}data/common.txt`)],
    ]),
  ),
  "data/0.txt": digit.map(String),
  "data/1.txt": fc.oneof(digit.map(String), linked("2.txt", "0.txt")),
  "data/2.txt": digit.map(String),
  "data/t.tpl": digit.map((n) => `\${file("\${dir}/${n}.txt")}`),
  "data/common.txt": digit.map((n) => `output "common" {\n value = ${n}\n}\n`),
  alias: linked("modules/z", "modules/none"),
};

const repository = fc.record(CONTENTS).chain((all) => {
  const optional = Object.keys(all).filter((path) => !/main\.tf$|^data|^alias/.test(path));
  return fc
    .subarray(optional, { minLength: 18 })
    .map((gone) => edited(all, Object.fromEntries(gone.map((path) => [path, null]))));
});
const edits = fc
  .array(
    fc
      .constantFrom(...Object.entries(CONTENTS))
      .chain(([path, content]) => fc.option(content, { freq: 3 }).map((next) => [path, next] as const)),
    { minLength: 1, maxLength: 2 },
  )
  .map((entries) => Object.fromEntries(entries));

function entitiesByRoot(files: Files): Map<string, unknown> {
  const model = modelOf(files);
  return new Map(model.roots().roots.map((root) => [root.id, buildRoots(model, [root]).entities]));
}

it("reports every root whose entities change, with the right status", () => {
  let differences = 0;
  fc.assert(
    fc.property(repository, edits, (files, edit) => {
      const [before, after] = [entitiesByRoot(files), entitiesByRoot(edited(files, edit))];
      const reported = new Map(affectedBy(files, edit).map(({ id, status }) => [id, status]));
      for (const id of new Set([...before.keys(), ...after.keys()])) {
        if (isDeepStrictEqual(before.get(id), after.get(id))) continue;
        differences++;
        expect(reported.get(id), id).toBe(!before.has(id) ? "added" : after.has(id) ? "changed" : "removed");
      }
    }),
    { seed: 20_240_611, numRuns: 150 },
  );
  expect(differences).toBeGreaterThan(40);
}, 60_000);

it("reports no root for an edit that nothing reads", () => {
  const unrelated = fc.tuple(
    fc.constantFrom(...DIRS, "."),
    fc.constantFrom("README.md", "prod.tfvars", "docs/a.md"),
  );
  fc.assert(
    fc.property(repository, unrelated, (files, [dir, name]) => {
      expect(affectedBy(files, { [joinPath(dir, name)]: "text" })).toEqual([]);
    }),
    { seed: 20_240_611, numRuns: 50 },
  );
}, 60_000);
