import { textOf } from "../../plan/json-access.js";
import { ABSENT, type ValueNode, type ValueTreeBuilder } from "../../plan/value-tree.js";
import type { Difference, Sides } from "../differences.js";
import type { Echo } from "./echo.js";
import { SETS } from "./echo-table.js";
import { RULE_SOURCES } from "./echo-table-network.js";
import { fingerprints, nodesAt } from "./fingerprints.js";
import type { Claims, EchoSource, Siblings } from "./siblings.js";

/** A resource that may repeat its siblings. */
interface Parent {
  readonly type: string;
  readonly sides: Sides;
  /** Whether its own block sets an attribute. In doubt it does. */
  readonly configures: (attribute: string) => boolean;
}

/** The part of a change to an attribute that siblings account for. */
interface Echoed {
  readonly difference: Difference;
  readonly reason: string;
  readonly sources: readonly EchoSource[];
}

export type { EchoSource };

const SIDES = ["recorded", "live", "desired"] as const;

/**
 * Brings the recorded side up to date with what siblings account for, so that only the rest still differs.
 * The sides that it returns also know which of their lists are sets.
 */
export function settleEchoes(
  parent: Parent,
  siblings: Siblings,
  trees: ValueTreeBuilder,
): { sides: Sides; echoes: Echoed[] } {
  const rows = siblings.echoesOf(parent.type);
  const sides = withSets(parent, rows, trees);
  const settled = new Map<string, ValueNode>();
  const echoes: Echoed[] = [];
  for (const [attribute, group] of rows) {
    const [recorded = ABSENT, live = ABSENT] = SIDES.map((side) => sides[side].members.get(attribute));
    const [echo] = group;
    if (echo === undefined || recorded === ABSENT || recorded.looseId === live.looseId) continue;
    const claims = siblings.claims(group, sides.live.value);
    if (claims.sources.length === 0) continue;
    const id = textOf(sides.live.value, echo.link[0]) ?? "";
    const expected = echo.counts
      ? expectedCount(recorded, live, claims)
      : expectedValue({ echo, id, recorded, live, claims, configured: parent.configures(attribute) }, trees);
    if (expected.looseId === recorded.looseId) continue;
    settled.set(attribute, expected);
    const types = [...new Set(claims.sources.map(({ type }) => type))].sort();
    echoes.push({
      difference: {
        path: [attribute],
        recorded,
        live: expected,
        desired: expected,
        outside: "different",
        planned: "same",
        parents: [sides.live],
      },
      reason: `echo of a managed ${types.join(" or ")}`,
      sources: claims.sources,
    });
  }
  return { sides: { ...sides, recorded: trees.withMembers(sides.recorded, settled) }, echoes };
}

/** A count above that of the siblings is the only trace of an attachment made outside. */
function expectedCount(recorded: ValueNode, live: ValueNode, claims: Claims): ValueNode {
  return Number(live.value) <= claims.live.size ? live : recorded;
}

interface Evidence {
  readonly echo: Echo;
  readonly id: string;
  readonly recorded: ValueNode;
  readonly live: ValueNode;
  readonly claims: Claims;
  readonly configured: boolean;
}

function expectedValue(
  { echo, id, recorded, live, claims, configured }: Evidence,
  trees: ValueTreeBuilder,
): ValueNode {
  const printsOf = (node: ValueNode): string[] => fingerprints(echo, "parent", node, id);
  const [before, after] = [nodesAt(recorded, ""), nodesAt(live, "")];
  const [wasThere, isThere] = [before, after].map((nodes) => new Set(nodes.map(({ looseId }) => looseId)));
  const livePrints = new Set(after.flatMap(printsOf));
  // An element that kept its fingerprint and still differs has changed where its sibling does not look.
  const oldPrints = new Set(echo.whole ? [] : before.flatMap(printsOf));
  const claimed = (node: ValueNode): boolean => {
    const prints = printsOf(node);
    return (
      prints.length > 0 &&
      prints.every((print) => !oldPrints.has(print) && (claims.live.has(print) || claims.recorded.has(print)))
    );
  };
  // A sibling that lost the element reports that itself. An element that nothing declares is what the
  // parent recorded before an apply changed or removed a sibling.
  const mayGo = (node: ValueNode): boolean =>
    printsOf(node).every((print) =>
      claims.live.has(print)
        ? echo.whole && livePrints.has(print)
        : claims.recorded.has(print) || !configured,
    );
  const kept = after.filter((node) => wasThere?.has(node.looseId) || claimed(node));
  const missing = before.filter((node) => !isThere?.has(node.looseId) && !mayGo(node));
  if (kept.length === after.length && missing.length === 0) return live;
  // Where something unexplained took the place of a single value, the old one is worth showing.
  if (live.kind !== "list" || (live.set === undefined && kept.length === 0)) return recorded;
  return trees.list(recorded.marked ? recorded : live, [...kept, ...missing], live.set);
}

function withSets(
  { type, sides }: Parent,
  rows: ReadonlyMap<string, Echo[]>,
  trees: ValueTreeBuilder,
): Sides {
  const sets = SETS.filter(([types]) => types.includes(type));
  if (sets.length === 0) return sides;
  const convert = (side: ValueNode): ValueNode => {
    const changed = new Map<string, ValueNode>();
    for (const [, attribute, keys] of sets) {
      const node = side.members.get(attribute);
      if (node?.kind !== "list") continue;
      const merges = rows.get(attribute)?.[0]?.sources !== undefined;
      const items = merges ? node.items.flatMap((rule) => bySource(rule, trees)) : node.items;
      changed.set(attribute, trees.list(node, items, { keys }));
    }
    return trees.withMembers(side, changed);
  };
  const live = convert(sides.live);
  const other = (side: ValueNode): ValueNode => (side === sides.live ? live : convert(side));
  return { recorded: other(sides.recorded), live, desired: other(sides.desired) };
}

/** One rule for each source, as AWS keeps them, so that a range added to a port shows with that port. */
function bySource(rule: ValueNode, trees: ValueTreeBuilder): ValueNode[] {
  const none = new Map<string, ValueNode>();
  const sources: [string, ValueNode][] = [];
  for (const kind of RULE_SOURCES) {
    const node = rule.members.get(kind) ?? ABSENT;
    if (node.kind === "unknown" || node.value === true) sources.push([kind, node]);
    for (const item of node.items) sources.push([kind, trees.list(node, [item])]);
    none.set(kind, trees.build(kind === "self" ? false : [], [rule.marked]));
  }
  if (sources.length === 0) return [rule];
  return sources.map((source) => trees.withMembers(rule, new Map([...none, source])));
}
