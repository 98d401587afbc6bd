import { adjacency, components, findCycles } from "../graph/order.js";
import type { Dependency } from "../lexicon/model.js";
import type { WaveOptions } from "./report.js";
import { type Problem, refuse, type UnitNames } from "./waves-names.js";

/** `from` comes after `to`. */
export type Edge = Pick<Dependency, "from" | "to" | "file" | "line">;

/** Units that all lead to each other, most often one alone. */
export interface Knot {
  readonly members: ReadonlySet<string>;
  /** The members that take part in the rollout, sorted. */
  readonly roots: readonly string[];
  readonly needs: Set<Knot>;
}

// No id starts with this.
const JUNCTION = "\0";

/** The graph's edges and the user's. A unit that reads its own outputs puts nothing in order. */
export function orderEdges(edges: readonly Edge[], options: WaveOptions, names: UnitNames): Edge[] {
  const added = (options.dependsOn ?? []).flatMap(({ from, to }): Edge[] => {
    const first = new Set(names.require(to, "--depends-on"));
    const after = names.require(from, "--depends-on").filter((id) => !first.has(id));
    if (after.length === 0) {
      refuse([
        {
          code: "rollout-cycle",
          message: `--depends-on ${from}=${to} puts "${from}" after itself, which is a cycle.`,
          hint: "Name the later unit on the left, and the one that it waits for on the right.",
        },
      ]);
    }
    // Two globs meet at one junction, where an edge for each pair could be millions.
    const junction = [JUNCTION, from, to].join(JUNCTION);
    return [
      ...after.map((id) => ({ from: id, to: junction })),
      ...[...first].map((id) => ({ from: junction, to: id })),
    ];
  });
  return [...edges.filter(({ from, to }) => from !== to), ...added];
}

/** The knots of a graph, each after all that it needs. */
export function knotsOf(roots: ReadonlySet<string>, edges: readonly Edge[]): Knot[] {
  const needs = adjacency(edges, "from");
  for (const id of roots) if (!needs.has(id)) needs.set(id, []);
  const byMember = new Map<string, Knot>();
  return components(needs, adjacency(edges, "to"))
    .reverse()
    .map((members) => {
      const knot: Knot = {
        members,
        roots: [...members].filter((id) => roots.has(id)).sort(),
        needs: new Set(),
      };
      for (const id of members) {
        for (const next of needs.get(id) ?? []) {
          const other = byMember.get(next);
          if (other && other !== knot) knot.needs.add(other);
        }
        byMember.set(id, knot);
      }
      return knot;
    });
}

/** Throws for each cycle through a root of the rollout. Other cycles do not change the order. */
export function refuseCycles(knots: readonly Knot[], edges: readonly Edge[]): void {
  const tangled = new Set(
    knots.flatMap(({ members, roots }) => (members.size > 1 && roots.length > 0 ? [...members] : [])),
  );
  const inner = edges.filter(({ from, to }) => tangled.has(from) && tangled.has(to));
  refuse(
    findCycles(inner).map((cycle): Problem => {
      const ids = cycle.slice(0, -1).filter((id) => !id.startsWith(JUNCTION));
      const written = inner.find(({ from, to, file }) => from === cycle[0] && to === cycle[1] && file);
      return {
        code: "rollout-cycle",
        message: `These units depend on each other in a cycle, so none can move first: ${[...ids, ids[0]].join(" -> ")}.`,
        hint: `Remove one of the dependencies${ids.length < cycle.length - 1 ? ", such as that from --depends-on" : ""}.`,
        ...(written && { file: written.file, line: written.line }),
      };
    }),
  );
}

/**
 * For each root, the root in the latest wave among those that it depends on, directly or through units
 * that take no part. The knots must hold one root at most.
 */
export function latestNeeds(
  knots: readonly Knot[],
  waveOf: ReadonlyMap<string, number>,
): Map<string, string> {
  const passedOn = new Map<Knot, string | undefined>();
  const found = new Map<string, string>();
  for (const knot of knots) {
    let latest: string | undefined;
    for (const need of knot.needs) {
      const id = passedOn.get(need);
      if (id === undefined) continue;
      const lead = latest === undefined ? 1 : (waveOf.get(id) ?? 0) - (waveOf.get(latest) ?? 0);
      if (lead > 0 || (lead === 0 && id < (latest ?? ""))) latest = id;
    }
    const [root] = knot.roots;
    if (root !== undefined && latest !== undefined) found.set(root, latest);
    passedOn.set(knot, root ?? latest);
  }
  return found;
}
