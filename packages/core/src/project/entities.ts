import { compareText, type Diagnostic, sortDiagnostics } from "../diagnostics/diagnostic.js";
import { hookFailure } from "../lexicon/failure.js";
import type { Entity } from "../lexicon/model.js";
import type { Project } from "./project.js";
import { listUnits, type UnitList } from "./units.js";

/** Entities, sorted by unit and address, and what went wrong in reading them. */
export interface EntityList {
  readonly entities: readonly Entity[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Everything that the listed units declare. The default is every unit. */
export function buildEntities(project: Project, list: UnitList = listUnits(project)): EntityList {
  let entities: Entity[] = [];
  let diagnostics = [...list.diagnostics];
  for (const { lexicon, capability, model } of project.lexicons) {
    const units = list.units.filter((unit) => unit.lexicon === lexicon.name && !unit.signalOnly);
    if (units.length === 0) continue;
    try {
      const built = capability.buildRoots(model, units);
      entities = entities.concat(built.entities);
      diagnostics = diagnostics.concat(built.diagnostics);
    } catch (error) {
      diagnostics.push(hookFailure(lexicon.name, "buildRoots", error));
    }
  }
  entities.sort((a, b) => compareText(a.unit, b.unit) || compareText(a.address, b.address));
  return { entities, diagnostics: sortDiagnostics(diagnostics) };
}
