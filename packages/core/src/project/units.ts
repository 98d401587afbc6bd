import { compareText, type Diagnostic, sortDiagnostics } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { nearest } from "../diagnostics/suggest.js";
import { globMatcher } from "../files/globs.js";
import { hookFailure } from "../lexicon/failure.js";
import type { Unit } from "../lexicon/model.js";
import type { Project } from "./project.js";

/** A unit with the name of its lexicon. */
export interface ProjectUnit extends Unit {
  readonly lexicon: string;
}

/** Units, sorted by id, and what went wrong in finding them. */
export interface UnitList {
  readonly units: readonly ProjectUnit[];
  readonly diagnostics: readonly Diagnostic[];
}

/** The units of every lexicon, or those whose ids match a glob. A glob that matches nothing throws. */
export function listUnits(project: Project, globs: readonly string[] = []): UnitList {
  const byId = new Map<string, ProjectUnit>();
  let diagnostics = [...project.diagnostics];
  for (const { lexicon, capability, model } of project.lexicons) {
    try {
      const found = capability.units(model);
      diagnostics = diagnostics.concat(found.diagnostics);
      for (const { id, dir, signalOnly } of found.units) {
        const other = byId.get(id);
        if (other) diagnostics.push(idClash(id, other.lexicon, lexicon.name));
        else byId.set(id, { id, lexicon: lexicon.name, dir, ...(signalOnly && { signalOnly }) });
      }
    } catch (error) {
      diagnostics.push(hookFailure(lexicon.name, "units", error));
    }
  }
  const units = [...byId.values()].sort((a, b) => compareText(a.id, b.id));
  return { units: selectUnits(units, globs, diagnostics), diagnostics: sortDiagnostics(diagnostics) };
}

/** The units whose ids match a glob, or all of them when there is no glob. */
export function selectUnits<T extends { readonly id: string }>(
  units: readonly T[],
  globs: readonly string[],
  diagnostics: readonly Diagnostic[] = [],
): readonly T[] {
  if (globs.length === 0) return units;
  const ids = units.map((unit) => unit.id);
  const unmatched = globs.filter((glob) => !ids.some(globMatcher([glob])));
  if (unmatched.length > 0) {
    throw new ChantError(
      // A lexicon that failed may be why.
      ...diagnostics.filter((each) => each.code.startsWith("lexicon-")),
      ...unmatched.map((glob) => ({
        code: "no-such-unit",
        message: `No unit matches "${glob}".`,
        hint: unmatchedHint(glob, ids),
      })),
    );
  }
  const matches = globMatcher(globs);
  return units.filter((unit) => matches(unit.id));
}

/** For a name or a glob that matches no unit. */
export function unmatchedHint(name: string, known: readonly string[]): string {
  const meant = nearest(name, known);
  return meant ? `Did you mean "${meant}"?` : '"chant list" shows the ids. * stops at a slash; ** does not.';
}

function idClash(id: string, first: string, second: string): Diagnostic {
  return {
    code: "unit-id-clash",
    severity: "error",
    message: `The lexicons "${first}" and "${second}" both have a unit "${id}". That of "${second}" is left out.`,
    hint: "Give one of them another id in the config.",
  };
}

/** What to do when a project has no units. */
export const NO_UNITS_HINT =
  "Run chant in your repository or pass -C DIR, or name the units in chant.config.yaml.";
