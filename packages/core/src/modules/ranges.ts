type Point = readonly number[];

interface Bound {
  readonly operator: string;
  readonly at: Point;
}

const CLAUSE = /^(>=|<=|!=|~>|=|>|<)?\s*v?(\d{1,15}(?:\.\d{1,15}){0,2})$/;

/**
 * Compares the releases that two constraints allow. `~> 1` stops below 2 for a plugin, and has no end for
 * the engine itself.
 */
export function compareRanges(
  before: string | undefined,
  after: string | undefined,
  plugin: boolean,
): "same" | "tighter" | "looser" | "unknown" {
  if (before?.replace(/\s/g, "") === after?.replace(/\s/g, "")) return "same";
  const [was, is] = [boundsOf(before, plugin), boundsOf(after, plugin)];
  if (!was || !is) return "unknown";
  // An answer can change only at a bound or at the release after it.
  const points: Point[] = [[0, 0, 0]];
  for (const { at } of [...was, ...is]) points.push(at, raise(at, 2));
  if (points.some((point) => allows(was, point) && !allows(is, point))) return "tighter";
  return points.some((point) => allows(is, point) && !allows(was, point)) ? "looser" : "same";
}

function boundsOf(constraint: string | undefined, plugin: boolean): Bound[] | undefined {
  const bounds: Bound[] = [];
  for (const clause of constraint?.split(",") ?? []) {
    const [, operator = "=", version] = CLAUSE.exec(clause.trim()) ?? [];
    if (version === undefined) return undefined;
    const written = version.split(".").map(Number);
    const at = [...written, 0, 0].slice(0, 3);
    bounds.push({ operator: operator === "~>" ? ">=" : operator, at });
    if (operator === "~>" && (plugin || written.length > 1)) {
      bounds.push({ operator: "<", at: raise(at, Math.max(written.length - 2, 0)) });
    }
  }
  return bounds;
}

function raise(point: Point, place: number): Point {
  return point.map((part, at) => (at < place ? part : at === place ? part + 1 : 0));
}

function allows(bounds: readonly Bound[], point: Point): boolean {
  return bounds.every(({ operator, at }) => {
    const order = point.map((part, place) => part - (at[place] ?? 0)).find((each) => each !== 0) ?? 0;
    if (operator === "!=") return order !== 0;
    return operator.includes(order === 0 ? "=" : order < 0 ? "<" : ">");
  });
}
