import type { Expression } from "@chant/hcl";
import type { Root } from "../../root/root.js";
import type { TerragruntUnit } from "../../terragrunt/unit.js";
import { Flow } from "./flow.js";
import { moduleDirOf } from "./remote-state.js";
import { attributeOf, keysOf, type Source } from "./source.js";
import type { Sources } from "./sources.js";
import { type Findings, namesOf, type Target } from "./target.js";

function pathsOf(unit: TerragruntUnit): string[] {
  const read = unit.uses.flatMap(({ use }) => (use.kind === "file" ? [use.path] : []));
  return [...new Set([unit.file, ...read])].filter((path) => /\.hcl(?:\.json)?$/.test(path));
}

function filesOf(sources: Sources, unit: TerragruntUnit): Source[] {
  return pathsOf(unit).flatMap((path) => sources.file(path) ?? []);
}

/** Matches names joined by dots. Identifiers hold nothing that a pattern gives a meaning to. */
function wordPattern(...names: string[]): RegExp {
  const escaped = names.map((name) => name.replace(/[^\p{L}\p{N}_-]/gu, "."));
  return new RegExp(`(?<![\\w-])${escaped.join("\\.")}(?![\\w-])`, "u");
}

function spot(found: Findings, source: Source, pattern: RegExp, why: string): void {
  const start = source.text.search(pattern);
  if (start >= 0) found.obstacles.push({ source, at: { start, end: start }, why });
}

/** The keys of `inputs` that set a variable of the units' module. */
export function inputUses(sources: Sources, roots: readonly Root[], { dir, name }: Target): Findings {
  const found: Findings = { occurrences: [], obstacles: [] };
  const edited = new Map<string, { source: Source; at: Expression }>();
  for (const { terragrunt: unit } of roots) {
    if (!unit) continue;
    const { inputs } = unit;
    const isSet = (inputs.kind === "object" || inputs.kind === "map") && inputs.entries.has(name);
    if (!isSet && inputs.kind !== "unknown") continue;
    let written = false;
    for (const source of filesOf(sources, unit)) {
      spot(found, source, wordPattern(`TF_VAR_${name}`), "sets it through the environment");
      spot(found, source, wordPattern("inputs", name), "reads it from the inputs");
      const value = attributeOf(source.syntax, "inputs")?.value;
      const parts = value?.kind === "call" && value.name === "merge" ? value.args : value ? [value] : [];
      const keys = parts.flatMap((part) => keysOf(part, name));
      const [first] = keys;
      // A later argument of `merge` wins, and so does a unit over what it includes.
      const stronger = parts.filter((part) => (first ? part.start > first.start : source.path === unit.file));
      const computed = stronger.find(({ kind }) => kind !== "object");
      if (computed) found.obstacles.push({ source, at: computed, why: "computes inputs that may set it" });
      if (first) edited.set(source.path, { source, at: first });
      written ||= first !== undefined;
      found.occurrences.push(...keys.map((key) => source.nameRange(key)));
    }
    if (!written) found.obstacles.push(`${unit.file} has computed inputs that may set it.`);
  }
  if (edited.size === 0) return found;
  for (const root of sources.session.model.roots().roots) {
    if (!root.terragrunt || moduleDirOf(root) === dir) continue;
    for (const path of pathsOf(root.terragrunt)) {
      const shared = edited.get(path);
      if (shared)
        found.obstacles.push({ ...shared, why: `also sets it for ${root.id}, which has another module` });
    }
  }
  return found;
}

/** The uses of the units' output through `dependency` blocks. */
export function dependencyUses(sources: Sources, roots: readonly Root[], name: string): Findings[] {
  const dirs = new Set(roots.filter((root) => root.terragrunt).map((root) => root.dir));
  if (dirs.size === 0) return [];
  const units = sources.session.model.roots().roots.flatMap((root) => root.terragrunt ?? []);
  return units.flatMap((unit) =>
    unit.dependencies.flatMap(({ dir, name: label, file }) => {
      if (label === undefined || (dir !== undefined && !dirs.has(dir))) return [];
      const files = filesOf(sources, unit);
      const { found } = new Flow(files).from(["dependency", label], [{ name: "outputs" }, { name }]);
      for (const source of files) {
        for (const block of source.blocks("dependency", label)) {
          const mocks = attributeOf(block, "mock_outputs")?.value;
          found.occurrences.push(...keysOf(mocks, name).map((key) => source.nameRange(key)));
          if (mocks && mocks.kind !== "object")
            found.obstacles.push({ source, at: mocks, why: "computes its mock outputs" });
        }
        const indirect = new RegExp(`\\.${wordPattern("dependency", label, "outputs", name).source}`, "u");
        spot(found, source, indirect, "reads it through another file");
        if (source.path.endsWith(".json"))
          spot(found, source, wordPattern(name), "may read it, in Terragrunt's JSON");
      }
      const shared = new Set(found.occurrences.map((each) => each.file).filter((path) => path !== unit.file));
      const leadsElsewhere = (other: TerragruntUnit): boolean =>
        other.dependencies.some((each) => each.name === label && !dirs.has(each.dir ?? "")) &&
        pathsOf(other).some((path) => shared.has(path));
      if (
        found.occurrences.length > 0 &&
        (dir === undefined || (shared.size > 0 && units.some(leadsElsewhere)))
      ) {
        found.obstacles.push(`The dependency "${label}" in ${file} may lead to this module or to another.`);
      }
      return [found];
    }),
  );
}

/** Code that Terragrunt lays beside a module, which can refer to it but is no part of it. */
export function generatedUses(sources: Sources, roots: readonly Root[], target: Target): Findings {
  const found: Findings = { occurrences: [], obstacles: [] };
  const reference = wordPattern(...namesOf(target));
  const label = new RegExp(
    `(?:${target.type ?? target.kind})"?\\s+"?${wordPattern(target.name).source}`,
    "u",
  );
  const mentions = (text: string): boolean => reference.test(text) || label.test(text);
  for (const { terragrunt: unit, dir } of roots) {
    if (!unit) continue;
    for (const { draft, file, line } of unit.generated) {
      if (draft && mentions(draft)) found.obstacles.push(`${file}:${line} generates code that names it.`);
    }
    for (const source of dir === target.dir ? [] : sources.module(dir)) {
      if (mentions(source.text))
        found.obstacles.push(`${source.path} is laid over the module, and names it.`);
    }
    if (target.kind !== "variable") continue;
    const flag = new RegExp(`-var(?:[= ]|",\\s*")${wordPattern(target.name).source}=`, "u");
    for (const source of filesOf(sources, unit)) spot(found, source, flag, "sets it with -var");
  }
  return found;
}
