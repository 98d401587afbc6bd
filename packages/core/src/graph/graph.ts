import { compareText, type Diagnostic, sortDiagnostics } from "../diagnostics/diagnostic.js";
import { hookFailure } from "../lexicon/failure.js";
import type { Dependency } from "../lexicon/model.js";
import type { Project } from "../project/project.js";
import { listUnits } from "../project/units.js";
import { adjacency, findCycles } from "./order.js";

/** The edges between units, sorted, and what went wrong in finding them. */
export interface UnitGraph {
  readonly edges: readonly Dependency[];
  /** Edges that cannot be ruled out, in no order. */
  readonly possible: readonly Dependency[];
  readonly diagnostics: readonly Diagnostic[];
}

/** What the given units, or all units, depend on. An edge may lead to a unit that is not among them. */
export function unitGraph(project: Project, selected?: readonly { readonly id: string }[]): UnitGraph {
  const listed = selected ? { units: selected, diagnostics: [] } : listUnits(project);
  const unique = new Map<string, Dependency>();
  let possible: Dependency[] = [];
  let diagnostics: Diagnostic[] = [...listed.diagnostics];
  for (const { lexicon, capability, model } of project.lexicons) {
    try {
      const found = capability.dependencies?.(model) ?? { edges: [], diagnostics: [] };
      diagnostics = diagnostics.concat(found.diagnostics);
      possible = possible.concat(found.possible ?? []);
      for (const { from, to, kind, file, line } of found.edges) {
        const key = JSON.stringify([from, to, kind]);
        if (!unique.has(key)) unique.set(key, { from, to, kind, ...(file !== undefined && { file, line }) });
      }
    } catch (error) {
      diagnostics.push(hookFailure(lexicon.name, "dependencies", error));
    }
  }
  const all = [...unique.values()].sort(
    (a, b) => compareText(a.from, b.from) || compareText(a.to, b.to) || compareText(a.kind, b.kind),
  );
  const ids = new Set(listed.units.map((unit) => unit.id));
  for (const cycle of findCycles(all)) {
    if (cycle.some((id) => ids.has(id))) diagnostics.push(cycleWarning(cycle, all));
  }
  const own = (edge: Dependency): boolean => ids.has(edge.from);
  return {
    edges: all.filter(own),
    possible: possible.filter(own),
    diagnostics: sortDiagnostics(diagnostics),
  };
}

function cycleWarning(cycle: readonly string[], edges: readonly Dependency[]): Diagnostic {
  const first = edges.find((edge) => edge.from === cycle[0] && edge.to === cycle[1]);
  return {
    code: "dependency-cycle",
    severity: "warning",
    message: `These units depend on each other, so none can be deployed first: ${cycle.join(" -> ")}.`,
    hint: "Remove one of the dependencies, or move what both need into a unit of its own.",
    ...(first?.file !== undefined && { file: first.file, line: first.line }),
  };
}

/** For each unit that has any, the ids that it depends on directly. */
export function dependenciesByUnit(edges: readonly Dependency[]): ReadonlyMap<string, readonly string[]> {
  return adjacency(edges, "from");
}

/**
 * The units that depend on any of `ids`, at any distance and not counting those themselves. Each has a
 * shortest chain from one of `ids` to itself.
 */
export function dependentsOf(edges: readonly Dependency[], ids: Iterable<string>): Map<string, string[]> {
  const downstream = adjacency(edges, "to");
  const starts = [...ids].sort(compareText);
  const chains = new Map(starts.map((id) => [id, [id]]));
  // The map grows as it is walked, breadth first.
  for (const [id, chain] of chains) {
    for (const next of downstream.get(id) ?? []) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  for (const id of starts) chains.delete(id);
  return chains;
}
