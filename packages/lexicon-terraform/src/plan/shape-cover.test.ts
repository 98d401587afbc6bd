import { coveredRound, normalizePlanShape, planShapeDigest } from "@chant/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { terraformPlanShape } from "./shape.js";

const digests = { salt: "salt", key: "0123456789abcdef" };
const RUNS = { seed: 7, numRuns: 50 };

const object = fc.dictionary(fc.constantFrom("a", "b", "c"), fc.jsonValue({ maxDepth: 2 }));
const item = fc.record({
  actions: fc.constantFrom(["create"], ["update"], ["delete", "create"], ["create", "delete"]),
  before: object,
  after: object,
  sensitive: fc.boolean(),
});
type Item = (typeof item extends fc.Arbitrary<infer T> ? T : never) & { size?: number; extra?: object };
const items = fc.array(item, { minLength: 1, maxLength: 3 });

function plan(list: readonly Item[], outputs: object = {}): string {
  const changes = list.map(({ actions, before, after, sensitive, size = 1, extra }, at) => ({
    address: `thing.n${at}`,
    mode: "managed",
    type: "thing",
    name: `n${at}`,
    change: {
      actions,
      before: actions.join() === "create" ? null : { ...before, size: 0 },
      after: { ...after, size },
      after_unknown: { id: true },
      after_sensitive: { a: sensitive },
      ...extra,
    },
  }));
  return JSON.stringify({
    format_version: "1.2",
    planned_values: {},
    resource_changes: changes,
    output_changes: outputs,
  });
}

function isCovered(reviewed: string, text: string, remainder: boolean): boolean {
  const approved = terraformPlanShape(reviewed, "app", { digests });
  const fresh = terraformPlanShape(text, "app", { digests, approved });
  return coveredRound([normalizePlanShape(approved)], [fresh], { remainder }).covered;
}

it("covers itself, and has one digest in any order", () => {
  fc.assert(
    fc.property(items, fc.boolean(), (list, remainder) => {
      expect(isCovered(plan(list), plan(list), remainder)).toBe(true);
      const shape = terraformPlanShape(plan(list), "app", { digests });
      const reversed = { ...shape, entries: [...shape.entries].reverse() };
      expect(planShapeDigest(reversed)).toBe(planShapeDigest(shape));
    }),
    RUNS,
  );
});

const WIDENINGS: Record<string, (first: Item, rest: Item[]) => string> = {
  resource: (first, rest) => plan([first, ...rest, first]),
  attribute: (first, rest) => plan([{ ...first, after: { ...first.after, more: 1 } }, ...rest]),
  value: (first, rest) => plan([{ ...first, size: 2 }, ...rest]),
  "unknown value": (first, rest) =>
    plan([{ ...first, extra: { after_unknown: { id: true, size: true } } }, ...rest]),
  delete: (first, rest) => plan([{ ...first, actions: ["delete"] as never }, ...rest]),
  "replacement or its order": (first, rest) => {
    const actions = first.actions[0] === "delete" ? ["create", "delete"] : ["delete", "create"];
    return plan([{ ...first, actions: actions as never }, ...rest]);
  },
  import: (first, rest) => plan([{ ...first, extra: { importing: { id: "x" } } }, ...rest]),
  output: (first, rest) => plan([first, ...rest], { o: { actions: ["create"], before: null, after: 1 } }),
};

it.each(Object.entries(WIDENINGS))("does not cover another %s", (_, widen) => {
  fc.assert(
    fc.property(item, fc.array(item, { maxLength: 2 }), fc.boolean(), (first, rest, remainder) => {
      expect(isCovered(plan([first, ...rest]), widen(first, rest), remainder)).toBe(false);
    }),
    RUNS,
  );
});
