import { ABSENT, isNothing, type ValueNode } from "../../plan/value-tree.js";
import type { Echo, Field, Spelling } from "./echo.js";
import { RULE_SOURCES } from "./echo-table-network.js";

const PROTOCOLS: ReadonlyMap<string, string> = new Map(
  Object.entries({ all: "-1", icmp: "1", tcp: "6", udp: "17", icmpv6: "58" }),
);

/** The values at a dotted path, with lists on the way and at the end spread out. */
export function nodesAt(node: ValueNode, path: string): ValueNode[] {
  const spread = (each: ValueNode): readonly ValueNode[] => (each.kind === "list" ? each.items : [each]);
  let nodes = spread(node);
  for (const step of path === "" ? [] : path.split(".")) {
    nodes = nodes.flatMap((each) => spread(each.members.get(step) ?? ABSENT));
  }
  return nodes.filter((each) => !isNothing(each) && each.value !== "");
}

/** Texts that are equal where an element of a parent and a sibling say the same. */
export function fingerprints(
  echo: Echo,
  side: "parent" | "sibling",
  node: ValueNode,
  parentId: string,
): string[] {
  const at = (field: Field): string[] =>
    nodesAt(node, field[side === "parent" ? 0 : 1]).flatMap((found) => spell(found, field[2]));
  const protocol = echo.fields.find((field) => field[2] === "protocol");
  // A rule for all protocols has no ports, which the resources write as null, 0, -1 or 65535.
  const portless = protocol !== undefined && at(protocol)[0] === "-1";
  const parts = echo.fields.map((field) => (portless && field[0].endsWith("_port") ? [] : at(field).sort()));
  // A bucket merges the permissions of one grantee, which its ACL lists one by one.
  const merged = echo.fields.findIndex(([path]) => path === "permissions");
  if (merged >= 0) return (parts[merged] ?? []).map((one) => JSON.stringify(parts.with(merged, [one])));
  if (echo.sources === undefined) return [JSON.stringify(parts)];
  return RULE_SOURCES.flatMap((kind) => {
    const path = side === "parent" ? kind : echo.sources?.[kind];
    return (path === undefined ? [] : nodesAt(node, path)).flatMap(({ value }) => {
      if (value === false) return [];
      // A group of another account is written ACCOUNT/ID on some resources only.
      const group = kind === "self" ? parentId : String(value).replace(/^\d+\/(?=sg-)/, "");
      return [JSON.stringify([parts, kind === "self" ? "security_groups" : kind, group])];
    });
  });
}

/** Nothing for a zero value, which providers write where the other resource has null. */
function spell({ value, looseId }: ValueNode, spelling: Spelling | undefined): string[] {
  const text = String(value).toLowerCase();
  if (spelling === "protocol") return [PROTOCOLS.get(text) ?? text];
  if (spelling === "switch") return text === "true" || text === "enabled" ? ["on"] : [];
  if (spelling === "lower-case") return [text];
  return value === 0 || value === false ? [] : [`#${looseId}`];
}
