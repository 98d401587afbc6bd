/** Each node's dependencies. All of them are nodes too. */
export type Graph = ReadonlyMap<string, readonly string[]>;

/** Each node's dependencies and dependents. */
export function neighboursOf(graph: Graph): Graph {
  const neighbours = new Map([...graph].map(([id, needs]) => [id, [...needs]]));
  for (const [id, needs] of graph) for (const need of needs) neighbours.get(need)?.push(id);
  return neighbours;
}

/**
 * Splits a graph into its connected groups, and each group into columns, with dependencies before their
 * dependents. An edge that closes a cycle has no say. It recurses, so it is for graphs small enough to draw.
 */
export function layOut(graph: Graph): string[][][] {
  const depths = new Map<string, number>();
  const depthOf = (id: string): number => {
    const known = depths.get(id);
    if (known !== undefined) return known;
    depths.set(id, -1);
    const depth = 1 + Math.max(-1, ...(graph.get(id) ?? []).map(depthOf));
    depths.set(id, depth);
    return depth;
  };
  const neighbours = neighboursOf(graph);
  // A node that needs nothing sits just before its first dependent, which saves long edges.
  const columnOf = (id: string): number =>
    graph.get(id)?.length === 0 && neighbours.get(id)?.length
      ? Math.min(...(neighbours.get(id) ?? []).map(depthOf)) - 1
      : depthOf(id);
  const placed = new Set<string>();
  const groups: string[][][] = [];
  for (const start of graph.keys()) {
    if (placed.has(start)) continue;
    const group = new Set([start]);
    const columns: string[][] = [];
    for (const id of group) {
      placed.add(id);
      for (const next of neighbours.get(id) ?? []) group.add(next);
      const depth = columnOf(id);
      columns[depth] = [...(columns[depth] ?? []), id];
    }
    groups.push(untangle(columns.filter(Boolean), neighbours));
  }
  return groups;
}

/** Moves each node towards the middle of its neighbours, which removes most crossings. */
function untangle(columns: string[][], neighbours: Graph): string[][] {
  const rows = new Map<string, number>();
  for (const column of [...columns, ...columns.toReversed(), ...columns]) {
    const middle = (id: string): number => {
      const known = (neighbours.get(id) ?? []).flatMap((next) => rows.get(next) ?? []);
      return known.reduce((sum, row) => sum + row, 0) / (known.length || 1);
    };
    column.sort((a, b) => middle(a) - middle(b));
    for (const [row, id] of column.entries()) rows.set(id, row);
  }
  return columns;
}
