import { compareText, type Diagnostic } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import type { UnitGraph } from "../graph/graph.js";
import { adjacency, findCycles } from "../graph/order.js";

type Needs = ReadonlyMap<string, readonly string[]>;

/** For each unit of a round, the others that it needs or may need, also through units that are not in it. */
export function roundDependencies(graph: UnitGraph, ids: readonly string[]): Needs {
  const direct = adjacency(graph.edges.concat(graph.possible), "from");
  const members = new Set(ids);
  return new Map(
    ids.map((id) => {
      const reached = new Set(direct.get(id));
      // The set grows as it is walked.
      for (const other of reached) {
        if (!members.has(other)) for (const next of direct.get(other) ?? []) reached.add(next);
      }
      return [id, [...reached].filter((other) => other !== id && members.has(other)).sort(compareText)];
    }),
  );
}

/** Each unit after those that it needs, and otherwise by id. A cycle throws. */
export function roundOrder(needs: Needs, graph: UnitGraph): string[] {
  const edges = [...needs].flatMap(([from, others]) => others.map((to) => ({ from, to })));
  const cycles = findCycles(edges);
  if (cycles.length > 0) throw new ChantError(...cycles.map((cycle) => cycleError(cycle, graph)));

  const dependents = adjacency(edges, "to");
  const waiting = new Map([...needs].map(([id, others]) => [id, others.length]));
  const order: string[] = [];
  let wave = [...needs.keys()].filter((id) => waiting.get(id) === 0);
  while (wave.length > 0) {
    const next: string[] = [];
    for (const id of wave.sort(compareText)) {
      order.push(id);
      for (const dependent of dependents.get(id) ?? []) {
        const left = (waiting.get(dependent) ?? 0) - 1;
        waiting.set(dependent, left);
        if (left === 0) next.push(dependent);
      }
    }
    wave = next;
  }
  return order;
}

function cycleError(cycle: readonly string[], graph: UnitGraph): Omit<Diagnostic, "severity"> {
  const inCycle = (edge: { from: string; to: string }): boolean =>
    cycle.some((id, at) => edge.from === id && edge.to === cycle[at + 1]);
  const certain = graph.edges.filter(inCycle);
  const guess = graph.possible.find(
    (edge) => inCycle(edge) && !certain.some(({ from }) => from === edge.from),
  );
  const place = guess ?? certain[0];
  return {
    code: "dependency-cycle",
    message: `These units ${guess ? "may depend" : "depend"} on each other, so none can be planned first: ${cycle.join(" -> ")}.`,
    hint: guess
      ? `chant cannot rule out that "${guess.from}" reads "${guess.to}". Write that reference with values that are known before a plan.`
      : "Remove one of the dependencies, or move what both need into a unit of its own.",
    ...(place?.file !== undefined && { file: place.file, line: place.line }),
  };
}
