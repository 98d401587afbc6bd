import type { ValuePath } from "../plan/plan.js";
import { ABSENT, isNothing, type ValueNode } from "../plan/value-tree.js";
import { align, alignSets } from "./align.js";

/** The three views of one value. */
export interface Sides {
  readonly recorded: ValueNode;
  readonly live: ValueNode;
  readonly desired: ValueNode;
}

/** How two sides compare. `empty` means that they differ only in null against `""`, `[]` or `{}`, or in how JSON is spelled. */
export type Comparison = "same" | "empty" | "different";

/** A place where the sides disagree. Its values are not redacted. */
export interface Difference extends Sides {
  readonly path: ValuePath;
  /** Recorded against live. */
  readonly outside: Comparison;
  /** Live against desired. */
  readonly planned: Comparison;
  /** The live objects or lists around it, outermost first. */
  readonly parents: readonly ValueNode[];
  /** Set inside a string of JSON: its three texts, and how many steps of the path lead to it. */
  readonly within?: { readonly texts: Sides; readonly depth: number };
}

type Row = readonly [step: string | number, sides: Sides];

/** The deepest places where the attributes of an object differ. A sensitive value is compared as a whole. */
export function differencesOf(sides: Sides): Difference[] {
  const found: Difference[] = [];
  for (const [name, row] of memberRows(sides)) collect(row, [name], [sides.live], found);
  return found;
}

/** The places where only the sensitive mark changes. */
export function markChangesOf(live: ValueNode, desired: ValueNode, path: ValuePath = []): Difference[] {
  if (live.marked || desired.marked) {
    if (live.marked === desired.marked || live.id !== desired.id || isNothing(live)) return [];
    return [{ path, recorded: live, live, desired, outside: "same", planned: "different", parents: [] }];
  }
  return [...live.members, ...live.items.entries()].flatMap(([step, node]) => {
    const other = typeof step === "number" ? desired.items[step] : desired.members.get(step);
    return other === undefined ? [] : markChangesOf(node, other, [...path, step]);
  });
}

function collect(
  sides: Sides,
  path: ValuePath,
  parents: readonly ValueNode[],
  found: Difference[],
  within?: Difference["within"],
): void {
  const inList = typeof path.at(-1) === "number";
  const outside = compare(sides.recorded, sides.live, inList);
  const planned = compare(sides.live, sides.desired, inList);
  if (outside === "same" && planned === "same") return;

  const start = found.length;
  const documents = outside === "different" || planned === "different" ? documentsOf(sides) : undefined;
  const opened = documents ?? sides;
  const inner = documents ? { texts: sides, depth: path.length } : within;
  const rows = within && isRenamedPair(sides) ? [] : rowsOf(opened, outside, inList);
  for (const [step, row] of rows) {
    collect(row, [...path, step], [...parents, opened.live], found, inner);
  }
  const inside = found.slice(start);
  const explains = (side: "outside" | "planned", whole: Comparison): boolean =>
    whole !== "different" || inside.some((difference) => difference[side] === "different");
  if (inside.length > 0 && explains("outside", outside) && explains("planned", planned)) return;
  // The parts do not account for the whole, so the whole is reported.
  found.length = start;
  found.push({ ...sides, path, outside, planned, parents, ...(within && { within }) });
}

/** What three strings of JSON hold. A sensitive one stays closed, since its keys are secret too. */
function documentsOf({ recorded, live, desired }: Sides): Sides | undefined {
  const wanted = desired.kind === "unknown" ? desired : desired.document;
  if (recorded.marked || live.marked || desired.marked) return undefined;
  return (
    recorded.document &&
    live.document &&
    wanted && { recorded: recorded.document, live: live.document, desired: wanted }
  );
}

/** Only its name tells that the value of `{ name, value }` is secret, so the two stay together. */
function isRenamedPair({ recorded, live, desired }: Sides): boolean {
  const objects = [recorded, live, desired].filter((node) => node.kind === "object");
  const named = (node: ValueNode, pattern: RegExp): number[] =>
    [...node.members].flatMap(([key, item]) => (pattern.test(key) ? [item.id] : []));
  return (
    objects.some((node) => named(node, /^value$/i).length > 0) &&
    new Set(objects.map((node) => named(node, /^(?:name|key)$/i).join())).size > 1
  );
}

function compare(left: ValueNode, right: ValueNode, inList: boolean): Comparison {
  if (left.id === right.id) return "same";
  if (!inList && isNothing(left) && isNothing(right)) return "same";
  if (left.looseId !== right.looseId) return "different";
  return left.kind === right.kind || isNothing(left) || isNothing(right) ? "empty" : "different";
}

/** The parts to compare one by one, or none where the value is best shown whole. */
function rowsOf(sides: Sides, outside: Comparison, inList: boolean): Row[] {
  const { recorded, live, desired } = sides;
  const nodes = [recorded, live, desired];
  if (nodes.some((node) => node.marked)) return [];
  if (inList && !desired.hasUnknown && nodes.includes(ABSENT)) return [];
  if (desired.kind === "unknown") {
    if (outside === "same") return [];
    // Only what changed outside can be narrowed down.
    return rowsOf({ recorded, live, desired: live }, outside, inList)
      .filter(([, row]) => row.recorded.id !== row.live.id)
      .map(([step, row]) => [step, { ...row, desired }]);
  }
  const kinds = nodes.filter((node) => !isNothing(node)).map((node) => node.kind);
  if (kinds.every((kind) => kind === "object")) return memberRows(sides);
  return kinds.every((kind) => kind === "list") ? elementRows(sides) : [];
}

function memberRows({ recorded, live, desired }: Sides): Row[] {
  const keys = new Set([...recorded.members.keys(), ...live.members.keys(), ...desired.members.keys()]);
  return [...keys].sort().map((key) => [
    key,
    {
      recorded: recorded.members.get(key) ?? ABSENT,
      live: live.members.get(key) ?? ABSENT,
      desired: desired.members.get(key) ?? ABSENT,
    },
  ]);
}

/** An element has its live index. One that is not live has the index it had, or the one it will have. */
function elementRows({ recorded, live, desired }: Sides): Row[] {
  const set = live.set ?? recorded.set ?? desired.set;
  const [toRecorded, toDesired] = [recorded, desired].map(({ items }) =>
    set ? alignSets(live.items, items, set.keys) : align(live.items, items),
  );
  if (toRecorded === undefined || toDesired === undefined) return [];
  const rows = live.items.map((node, index): Row => {
    const at = (list: ValueNode, pairs: Map<number, number>): ValueNode =>
      list.items[pairs.get(index) ?? -1] ?? ABSENT;
    return [index, { recorded: at(recorded, toRecorded), live: node, desired: at(desired, toDesired) }];
  });

  // An element that was removed outside and that an apply puts back is one difference.
  const coming = new Map<number, [number, ValueNode][]>();
  for (const entry of unpaired(desired, toDesired).reverse()) {
    const twins = coming.get(entry[1].looseId) ?? [];
    twins.push(entry);
    coming.set(entry[1].looseId, twins);
  }
  for (const [index, node] of unpaired(recorded, toRecorded)) {
    rows.push([
      index,
      { recorded: node, live: ABSENT, desired: coming.get(node.looseId)?.pop()?.[1] ?? ABSENT },
    ]);
  }
  for (const [index, node] of [...coming.values()].flat()) {
    rows.push([index, { recorded: ABSENT, live: ABSENT, desired: node }]);
  }
  return rows.sort(([left], [right]) => Number(left) - Number(right));
}

function unpaired(list: ValueNode, pairs: ReadonlyMap<number, number>): [number, ValueNode][] {
  const paired = new Set(pairs.values());
  return [...list.items.entries()].filter(([index]) => !paired.has(index));
}
