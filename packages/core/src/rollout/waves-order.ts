import { compareText, type Diagnostic } from "../diagnostics/diagnostic.js";
import type { WaveOptions } from "./report.js";
import { type Edge, type Knot, knotsOf } from "./waves-graph.js";
import { type Problem, refuse, someOf, type UnitNames } from "./waves-names.js";
import type { Scope } from "./waves-scope.js";

/** The roots of one wave, sorted. */
export interface RootWave {
  readonly roots: readonly string[];
  readonly canary?: true;
}

/** What a knot and all that it needs ask of those that come after. */
interface Reach {
  /** How many levels of canaries, and of other roots, they fill. */
  readonly canaries: number;
  readonly others: number;
  /** One of the roots that is not a canary. */
  readonly other?: string;
}

/** Canaries, then the rest, each in levels of dependency that are cut to the largest size. */
export function orderWaves(
  scope: Scope,
  edges: readonly Edge[],
  options: WaveOptions,
  names: UnitNames,
): { readonly waves: RootWave[]; readonly diagnostics: Diagnostic[] } {
  const size = options.maxWaveSize ?? Number.POSITIVE_INFINITY;
  const canaries = canariesOf(options.canaries ?? [], scope, names);
  // As edges both ways, a shared pin ties its units into one knot, with any that are ordered between them.
  const ties = scope.pins.flatMap(({ roots: [first = "", ...rest] }) =>
    rest.flatMap((id) => [
      { from: first, to: id },
      { from: id, to: first },
    ]),
  );
  const levels = { canaries: [] as Knot[][], others: [] as Knot[][] };
  const reaches = new Map<Knot, Reach>();
  const problems: Problem[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const knot of knotsOf(scope.roots, edges.concat(ties))) {
    const before = joined([...knot.needs].flatMap((need) => reaches.get(need) ?? []));
    if (knot.roots.length === 0) {
      reaches.set(knot, before);
      continue;
    }
    const canary = knot.roots.find((id) => canaries.has(id));
    if (canary !== undefined && before.other !== undefined)
      problems.push(lateNeed(canary, knot, before.other));
    const kind = canary === undefined ? "others" : "canaries";
    const level = levels[kind][before[kind]] ?? [];
    level.push(knot);
    levels[kind][before[kind]] = level;
    reaches.set(knot, {
      ...before,
      [kind]: before[kind] + 1,
      ...(canary === undefined && { other: knot.roots[0] }),
    });
    if (knot.roots.length > 1) diagnostics.push(groupNote(knot.roots, canaries, size));
  }
  refuse(problems.sort((a, b) => compareText(a.message, b.message)));
  return {
    waves: [
      ...levels.canaries
        .flatMap((level) => cut(level, size))
        .map((roots): RootWave => ({ roots, canary: true })),
      ...levels.others.flatMap((level) => cut(level, size)).map((roots) => ({ roots })),
    ],
    diagnostics,
  };
}

function canariesOf(wanted: readonly string[], scope: Scope, names: UnitNames): Set<string> {
  return new Set(
    wanted.flatMap((name) => {
      const ids = names.require(name, "--canary").filter((id) => scope.roots.has(id));
      if (ids.length > 0) return ids;
      refuse([
        {
          code: "rollout-canary-idle",
          message: `The canary "${name}" takes no part in this rollout, so it would prove nothing.`,
          hint: "Name a root that pins the module at either version, is within --root and is not signal-only.",
        },
      ]);
      return [];
    }),
  );
}

function joined(reaches: readonly Reach[]): Reach {
  return {
    canaries: reaches.reduce((most, { canaries }) => Math.max(most, canaries), 0),
    others: reaches.reduce((most, { others }) => Math.max(most, others), 0),
    other: reaches.flatMap(({ other }) => other ?? []).sort()[0],
  };
}

function cut(level: readonly Knot[], size: number): string[][] {
  const waves: string[][] = [];
  for (const { roots } of level.toSorted((a, b) => compareText(a.roots[0] ?? "", b.roots[0] ?? ""))) {
    const last = waves.at(-1);
    if (last && last.length + roots.length <= size) for (const id of roots) last.push(id);
    else waves.push([...roots]);
  }
  return waves.map((roots) => roots.sort());
}

function lateNeed(canary: string, { roots }: Knot, need: string): Problem {
  const mates = roots.filter((id) => id !== canary);
  const who = mates.length > 0 ? `, or a root that a shared pin moves with it (${someOf(mates)}),` : "";
  return {
    code: "rollout-canary-order",
    message: `The canary ${canary}${who} depends on ${need}, which would move in a later wave.`,
    hint: `Make ${need} a canary too, or choose another canary.`,
  };
}

function groupNote(roots: readonly string[], canaries: ReadonlySet<string>, size: number): Diagnostic {
  const drawnIn = roots.some((id) => canaries.has(id)) ? roots.filter((id) => !canaries.has(id)) : [];
  const costs = [
    ...(roots.length > size
      ? [` That is ${roots.length} roots, over the largest wave size of ${size}.`]
      : []),
    ...(drawnIn.length > 0 ? [` That makes a canary of ${someOf(drawnIn)}.`] : []),
  ];
  return {
    code: "rollout-shared-pin",
    severity: costs.length > 0 ? "warning" : "info",
    message: `Shared pins move these roots in one wave: ${someOf(roots)}.${costs.join("")}`,
    ...(costs.length > 0 && { hint: "To move them apart, give each a pin of its own." }),
  };
}
