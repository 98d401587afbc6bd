import { compareText } from "../diagnostics/diagnostic.js";

interface Edge {
  readonly from: string;
  readonly to: string;
}

/** Groups edges by one end, giving the other ends sorted and distinct. */
export function adjacency(edges: readonly Edge[], by: keyof Edge): Map<string, string[]> {
  const groups = new Map<string, Set<string>>();
  for (const edge of edges) {
    groups.set(
      edge[by],
      (groups.get(edge[by]) ?? new Set<string>()).add(by === "from" ? edge.to : edge.from),
    );
  }
  return new Map([...groups].map(([id, others]) => [id, [...others].sort(compareText)]));
}

/** One shortest cycle through the first id of each knot of units, as a path that ends where it starts. */
export function findCycles(edges: readonly Edge[]): string[][] {
  const needs = adjacency(edges, "from");
  return components(needs, adjacency(edges, "to"))
    .map((knot) => cycleIn(knot, needs))
    .filter((cycle) => cycle !== undefined)
    .sort((a, b) => compareText(a[0] ?? "", b[0] ?? ""));
}

type Adjacency = ReadonlyMap<string, readonly string[]>;

/**
 * The knots of a graph, each before those that it leads to. Kosaraju's algorithm, with no recursion: a
 * chain of units may be longer than the stack.
 */
export function components(forward: Adjacency, backward: Adjacency): Set<string>[] {
  const finished: string[] = [];
  const seen = new Set<string>();
  const stack = [...forward.keys()].map((id) => ({ id, leaving: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.leaving) finished.push(top.id);
    else if (!seen.has(top.id)) {
      seen.add(top.id);
      stack.push({ id: top.id, leaving: true });
      for (const id of forward.get(top.id) ?? []) stack.push({ id, leaving: false });
    }
  }
  const found: Set<string>[] = [];
  for (const start of finished.reverse()) {
    if (!seen.delete(start)) continue;
    const component = new Set([start]);
    for (const id of component)
      for (const next of backward.get(id) ?? []) if (seen.delete(next)) component.add(next);
    found.push(component);
  }
  return found;
}

function cycleIn(knot: ReadonlySet<string>, needs: Adjacency): string[] | undefined {
  const [start = ""] = [...knot].sort(compareText);
  const cameFrom = new Map<string, string | undefined>([[start, undefined]]);
  for (const id of cameFrom.keys()) {
    for (const next of needs.get(id) ?? []) {
      if (next === start) {
        const path = [start];
        for (let at: string | undefined = id; at !== undefined; at = cameFrom.get(at)) path.push(at);
        return path.reverse();
      }
      if (knot.has(next) && !cameFrom.has(next)) cameFrom.set(next, id);
    }
  }
  return undefined;
}
