import type { Dependency, Diagnostic } from "@chant/core";

/** `from` comes after `to`. */
export type Order = Pick<Dependency, "from" | "to">;

/** Warns of each possible dependency that lies between two units that move, unless `known` settles it. */
export function unsureOrder(
  possible: readonly Dependency[],
  known: readonly Order[],
  moving: ReadonlySet<string>,
): Diagnostic[] {
  if (possible.length === 0) return [];
  const all = [...known, ...possible];
  const before = reacher(all)(moving);
  const after = reacher(all.map(({ from, to }) => ({ from: to, to: from })))(moving);
  const needs = reacher(known);
  const pairs = new Map(possible.map((edge) => [JSON.stringify([edge.from, edge.to]), edge]));
  return [...pairs.values()]
    .filter(({ from, to }) => from !== to && before.has(from) && after.has(to))
    .filter(({ from, to }) => !needs([from]).has(to) && !needs([to]).has(from))
    .map(({ from, to, file, line }) => ({
      code: "possible-dependency",
      severity: "warning",
      message: `${from} may depend on ${to}, but the waves are not ordered by that.`,
      hint: `If it does, add --depends-on ${from}=${to}.`,
      ...(file !== undefined && { file }),
      ...(line !== undefined && { line }),
    }));
}

/** Gives some units with all that the edges lead to from them. */
function reacher(edges: readonly Order[]): (start: Iterable<string>) => Set<string> {
  const next = new Map<string, string[]>();
  for (const { from, to } of edges) if (!next.get(from)?.push(to)) next.set(from, [to]);
  return (start) => {
    const found = new Set(start);
    for (const unit of found) for (const each of next.get(unit) ?? []) found.add(each);
    return found;
  };
}
