import type { Dependency, Diagnostic } from "@chant/core";
import type { Zone } from "./zone.js";

/** A zone needs those that it delegates to or points into: they must be served first. */
export function zoneEdges(zones: ReadonlyMap<string, Zone>): {
  edges: Dependency[];
  possible: Dependency[];
  diagnostics: Diagnostic[];
} {
  const byApex = new Map<string, string[]>();
  for (const [id, { apex }] of zones) if (apex) byApex.set(apex, [...(byApex.get(apex) ?? []), id]);
  const holders = (name: string): string[] =>
    byApex.get(name) ?? (name === "" ? [] : holders(name.slice(name.indexOf(".") + 1)));

  const delegations: Dependency[] = [];
  const pointers: Dependency[] = [];
  for (const [from, { apex, sets }] of zones) {
    for (const { name, type, targets, file, line } of sets) {
      const children = type === "NS" && name !== apex ? (byApex.get(name) ?? []) : [];
      for (const to of children) delegations.push({ from, to, kind: "delegation", file, line });
      for (const found of [...targets].map(holders)) {
        if (found.includes(from)) continue;
        for (const to of found) pointers.push({ from, to, kind: `${type.toLowerCase()}-target`, file, line });
      }
    }
  }

  // Zones may well point at each other. An edge that would close a cycle still passes changes on,
  // but sets no order.
  const edges: Dependency[] = [];
  const possible: Dependency[] = [];
  const needs = new Map([...zones.keys()].map((id) => [id, new Set<string>()]));
  for (const edge of [...delegations, ...pointers]) {
    if (needs.get(edge.from)?.has(edge.to)) continue;
    const reached = new Set([edge.to]);
    for (const id of reached) for (const next of needs.get(id) ?? []) reached.add(next);
    if (reached.has(edge.from)) possible.push(edge);
    else {
      edges.push(edge);
      needs.get(edge.from)?.add(edge.to);
    }
  }
  return { edges, possible, diagnostics: [...zones.values()].flatMap((zone) => zone.diagnostics) };
}
