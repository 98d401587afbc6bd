import fc from "fast-check";
import { expect, it } from "vitest";
import { dependentsOf } from "./graph.js";
import { findCycles } from "./order.js";

const edgesOf = (...pairs) => pairs.map(([from, to]) => ({ from, to, kind: "config" }));

it("gives each dependent a shortest chain, also round a cycle", () => {
  const edges = edgesOf("ba", "cb", "db", "dc", "ad", "xy");
  expect(Object.fromEntries(dependentsOf(edges, ["a"]))).toEqual({
    b: ["a", "b"],
    c: ["a", "b", "c"],
    d: ["a", "b", "d"],
  });
});

it("reports one cycle for each knot", () => {
  expect(findCycles(edgesOf("ab", "bc", "ca", "cd", "de", "ed", "ff", "ga"))).toEqual([
    [..."abca"],
    [..."ded"],
    [..."ff"],
  ]);
});

it("finds a real cycle exactly when a unit reaches itself", () => {
  const id = fc.constantFrom(..."abcdef");
  fc.assert(
    fc.property(fc.array(fc.tuple(id, id), { maxLength: 8 }), (pairs) => {
      const edges = edgesOf(...pairs);
      const cyclic = edges.some(({ from, to }) => from === to || dependentsOf(edges, [from]).has(to));
      const cycles = findCycles(edges);
      expect(cycles.length > 0).toBe(cyclic);
      for (const cycle of cycles) {
        for (const [at, to] of cycle.slice(1).entries()) expect(pairs).toContainEqual([cycle[at], to]);
      }
    }),
    { seed: 5, numRuns: 500 },
  );
});

it("takes a cycle longer than the stack", () => {
  const ring = Array.from({ length: 30_000 }, (_, at) => [`u${at}`, `u${(at + 1) % 30_000}`]);
  expect(findCycles(edgesOf(...ring))[0]).toHaveLength(30_001);
});
