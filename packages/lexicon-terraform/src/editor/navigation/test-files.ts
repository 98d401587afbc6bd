import { joinPath } from "@chant/core";
import { attributeOf } from "./source.js";
import { referencesTo, type Sources } from "./sources.js";
import { type Findings, namesOf, type Target } from "./target.js";

/** The uses in a module's own `.tftest.hcl` files. */
export function testUses(sources: Sources, target: Target): Findings {
  const found: Findings = { occurrences: [], obstacles: [] };
  const { dir, kind, name } = target;
  const paths = [dir, joinPath(dir, "tests")].flatMap((folder) =>
    sources.paths(folder, (file) => /\.(?:tf|tofu)test\.hcl$/.test(file)),
  );
  for (const source of paths.flatMap((path) => sources.file(path) ?? [])) {
    const runs = source.blocks("run");
    // A run with a `module` block tests some other module.
    const own = runs.filter(({ body }) => !body.blocks.some(({ type }) => type === "module"));
    const matches = referencesTo([source], namesOf(target)).filter(
      ({ mention: { blocks } }) => blocks[0]?.type !== "run" || own.includes(blocks[0]),
    );
    if (kind === "output") {
      matches.push(
        ...own.flatMap(({ labels }) => referencesTo([source], ["run", labels[0]?.value ?? "", name])),
      );
    }
    found.occurrences.push(...matches.map(({ step }) => source.nameRange(step)));
    if (kind !== "variable") continue;
    for (const holder of [source.syntax, ...own]) {
      for (const block of holder.body.blocks.filter(({ type }) => type === "variables")) {
        const at = attributeOf(block, name)?.nameSpan;
        if (at) found.occurrences.push(source.nameRange(at));
        if (at && holder === source.syntax && own.length < runs.length) {
          found.obstacles.push({ source, at, why: "also sets it for runs of another module" });
        }
      }
    }
  }
  return found;
}
