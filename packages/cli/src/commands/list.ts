import {
  hasErrors,
  listUnits,
  openProject,
  type Project,
  type ProjectUnit,
  sortDiagnostics,
  type UnitGraph,
  type UnitList,
  unitGraph,
} from "@chant/core";
import { dependenciesByUnit } from "@chant/core/internal";
import type { UnitFlags } from "../flags.js";
import { plain, table } from "../report/style.js";
import type { Session } from "../session.js";

export async function run(session: Session, flags: UnitFlags): Promise<number> {
  const project = await openProject(session.projectOptions);
  const { units, diagnostics } = withDependencies(project, listUnits(project, flags.unit));
  const { paint } = session.style;
  session.result({ units, diagnostics }, () => {
    if (units.length === 0) process.stderr.write("No units were found.\n");
    return table(
      units.map(({ id, dir, lexicon, dependsOn, signalOnly }) => {
        const facts = [
          project.lexicons.length > 1 && lexicon,
          dir !== id && `in ${dir}`,
          dependsOn.length > 0 && `after ${dependsOn.join(", ")}`,
          signalOnly && "signal only",
        ].filter(Boolean);
        return [plain(id), facts.length > 0 ? paint("dim", facts.join("; ")) : ""];
      }),
    );
  });
  return hasErrors(diagnostics) ? 1 : 0;
}

/** The units as `list` and `graph` give them. */
export function withDependencies(
  project: Project,
  list: UnitList,
): Omit<UnitGraph, "possible"> & {
  readonly units: readonly (ProjectUnit & { readonly dependsOn: readonly string[] })[];
} {
  const { edges, diagnostics } = unitGraph(project, list.units);
  const needs = dependenciesByUnit(edges);
  return {
    units: list.units.map((unit) => ({ ...unit, dependsOn: needs.get(unit.id) ?? [] })),
    edges,
    diagnostics: sortDiagnostics([...list.diagnostics, ...diagnostics]),
  };
}
