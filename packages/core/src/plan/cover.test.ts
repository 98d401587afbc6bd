import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ExactNumber } from "../json/json.js";
import { coveredRound } from "./cover.js";
import { canonicalJson, valueDigest } from "./digest.js";
import { normalizePlanShape, planShapeDigest } from "./normalize.js";
import type { OutputShape, PathShape, PlanAction, PlanShape, ShapeEntry } from "./shape.js";

/** `a.b=1` is a known change, `a.b?` an unknown one, and `a.b:1` a known value that does not change. */
function entry(action: PlanAction, specs: string[] = [], more: Partial<ShapeEntry> = {}): ShapeEntry {
  const parts = specs.map((spec) => {
    const [dotted = "", mark, digest = ""] = spec.split(/([=?:])/);
    return { path: dotted.split("."), mark, digest };
  });
  const paths = parts
    .filter(({ mark }) => mark !== ":")
    .map(({ path, mark }): PathShape => (mark === "?" ? { path, unknown: true } : { path }));
  const tops = (list: PathShape[]): string[] => [...new Set(list.map(({ path }) => String(path[0])))];
  return {
    logicalId: "r",
    action,
    type: "t",
    ...(action === "update" && { replacement: "false" }),
    ...(action === "replace" && { replacement: "true", order: "delete-first" }),
    properties: tops(paths),
    unknown: tops(paths.filter((each) => each.unknown)),
    paths,
    values: parts.filter(({ mark }) => mark !== "?").map(({ path, digest }) => ({ path, digest })),
    ...more,
  };
}
const shape = (entries: ShapeEntry[], more: Partial<PlanShape> = {}): PlanShape => ({
  member: "u",
  entries,
  outputs: [],
  unknownInputs: [],
  ...more,
});
const deposed = (key: string): ShapeEntry => entry("delete", [], { logicalId: `r#${key}`, deposedOf: "r" });
const loose = { fromUnknownInput: true } as const;
const replacing = ["name=2", "size:1", "id?"];
const replace = entry("replace", replacing);
const createFirst = entry("replace", replacing, { order: "create-first" });
const conditional = entry("replace", ["name?", "tag=1", "size:1"], { replacement: "conditional", ...loose });
const create = entry("create", ["name=2", "size=1", "id?"]);
const update = entry("update", ["a=1"]);

describe("what a fresh plan does to an object", () => {
  it.each<[string, ShapeEntry[], ShapeEntry[], "always" | "remainder" | "never"]>([
    ["anything below an unknown", [entry("update", ["a?"])], [entry("update", ["a.b=1", "a.c?"])], "always"],
    ["a sibling of an unknown", [entry("update", ["a.b?"])], [entry("update", ["a.b=1", "a.bc=1"])], "never"],
    ["the parent of an unknown", [entry("update", ["a.b?"])], [entry("update", ["a?"])], "never"],
    ["a known value that is now unknown", [update], [entry("update", ["a?"])], "never"],
    ["nothing, after an unknown input", [entry("update", ["a?"], loose)], [], "always"],
    ["nothing, though part was known", [entry("update", ["a?", "b=1"], loose)], [], "remainder"],
    ["nothing, for a create", [entry("create", ["a?"], loose)], [], "remainder"],
    ["part of an update", [entry("update", ["a=1", "b=1"])], [update], "remainder"],
    [
      "a conditional replacement that happens",
      [conditional],
      [entry("replace", ["name=3", "tag=1", "size:1"])],
      "always",
    ],
    ["one that becomes an update", [conditional], [entry("update", ["tag=1"])], "always"],
    ["one that becomes another update", [conditional], [entry("update", ["size=2"])], "never"],
    ["one that becomes nothing", [conditional], [], "always"],
    ["the create half", [replace], [create], "remainder"],
    ["the create half with another value", [replace], [entry("create", ["name=2", "size=9"])], "never"],
    ["the create half without a value", [replace], [entry("create", ["name=2"])], "never"],
    ["the create half with more", [replace], [entry("create", ["name=2", "size=1", "x=1"])], "never"],
    ["a bare delete", [replace], [entry("delete")], "never"],
    ["the delete half", [createFirst], [deposed("1")], "remainder"],
    ["two deposed objects for one", [createFirst], [deposed("1"), deposed("2")], "never"],
    ["a deposed object before the replacement", [createFirst], [createFirst, deposed("1")], "never"],
    ["a deposed object of delete-first", [replace], [deposed("1")], "never"],
    ["another deposed key", [deposed("1")], [deposed("2")], "always"],
    ["the live object for a deposed one", [deposed("1")], [entry("delete")], "never"],
    [
      "a tainted create",
      [create],
      [entry("replace", ["name:2", "size:1", "id?"], { broken: true })],
      "remainder",
    ],
    [
      "a forced replacement of a created object",
      [create],
      [entry("replace", ["name:2", "size:1", "id?"])],
      "never",
    ],
    ["a created object that drifted", [create], [replace], "never"],
    ["an update after its move", [{ ...update, movedFrom: "q" }], [update], "remainder"],
    ["an update after its import", [{ ...update, imported: true }], [update], "remainder"],
    [
      "a new value for a change of sensitivity",
      [{ ...update, paths: [{ path: ["a"], sensitivityOnly: true }] }],
      [update],
      "never",
    ],
    ["an unknown action", [entry("unknown")], [entry("unknown")], "never"],
  ])("%s", (_name, approved, fresh, when) => {
    const covered = (remainder: boolean): boolean =>
      coveredRound([shape(approved)], [shape(fresh)], { remainder }).covered;
    expect([covered(false), covered(true)]).toEqual([when === "always", when !== "never"]);
  });
});

it("gives every reason, and no digest", () => {
  const approved = shape([update], { knownInputs: { "n.id": "1" }, bindings: { backend: "1" } });
  const fresh = shape([entry("update", ["a=2", "tags.x y=1"])], {
    outputs: [{ name: "o", action: "create" }],
    unknownInputs: ["n.ip"],
    knownInputs: { "n.id": "2" },
    bindings: { backend: "2" },
  });
  expect(
    coveredRound([approved, { ...approved, member: "w" }], [fresh, shape([], { member: "v" })]).reasons,
  ).toEqual([
    'u: r: tags["x y"] would change, which was not approved',
    "u: r: a is not what was approved",
    'u: r: tags["x y"] is set, which was not approved',
    "u: output o: would be created, which was not approved",
    "u: the input n.ip is left unknown",
    "u: the input n.id has another value than at review",
    "u: backend has changed since the review",
    "v: the unit is not in the approval",
    "w: the unit has approved changes, and no fresh plan",
  ]);
});

it("digests values exactly, and secrets only with a key", () => {
  const salt = "s";
  expect(valueDigest("x", { salt }, true)).toBeUndefined();
  expect(valueDigest({ a: 1, b: 2 }, { salt }, false)).toBe(
    valueDigest({ b: 2, a: 1 }, { salt, key: "k" }, false),
  );
  const digests = [
    ...[1, "1", new ExactNumber("9007199254740993"), new ExactNumber("9007199254740992")].map((value) =>
      valueDigest(value, { salt }, false),
    ),
    valueDigest(1, { salt: "t" }, false),
    ...["k", "l"].map((key) => valueDigest(1, { salt, key }, true)),
  ];
  expect(new Set(digests).size).toBe(7);
});

describe("any shape", () => {
  const runs = { seed: 7, numRuns: 150 };
  const entries = fc.array(
    fc
      .tuple(
        fc.constantFrom<PlanAction>("create", "update", "replace", "delete", "forget", "read"),
        fc.subarray(["a.x=1", "a.y?", "b?", "c=1", "__proto__=1"]),
        fc.constantFrom<Partial<ShapeEntry>>({}, loose, { movedFrom: "q" }, { order: "create-first" }),
      )
      .map(([action, specs, more]) => entry(action, ["k.a=1", ...specs], more)),
    { minLength: 1, maxLength: 4 },
  );
  const output: OutputShape = { name: "o", action: "update", values: [{ path: [], digest: "1" }] };
  const shapes = entries.map((list) =>
    shape([...list.map((each, at) => ({ ...each, logicalId: `r${at}` })), deposed("1"), deposed("2")], {
      outputs: [output, { name: "p", action: "delete" }],
      knownInputs: { b: "1", a: "1" },
      bindings: { engine: "1", backend: "1" },
    }),
  );
  const first =
    (change: (entry: ShapeEntry) => Partial<ShapeEntry>) =>
    (given: PlanShape): Partial<PlanShape> => ({
      entries: given.entries.map((each, at) => (at === 0 ? { ...each, ...change(each) } : each)),
    });
  const widenings: ((given: PlanShape) => Partial<PlanShape>)[] = [
    () => ({ member: "v" }),
    (given) => ({ entries: [...given.entries, entry("create", [], { logicalId: "new" })] }),
    (given) => ({ entries: [...given.entries, deposed("3")] }),
    (given) => ({ outputs: [...given.outputs, { name: "new", action: "create" }] }),
    () => ({ outputs: [{ ...output, sensitive: true }] }),
    () => ({ outputs: [{ ...output, values: [{ path: [], digest: "2" }] }] }),
    () => ({ unknownInputs: ["n.id"] }),
    () => ({ knownInputs: { a: "2", b: "1" } }),
    () => ({ bindings: { engine: "1" } }),
    first(({ action }) => ({ action: action === "delete" ? "forget" : "delete" })),
    first(() => ({ action: "replace", replacement: "true", order: undefined })),
    first(() => ({ type: "other" })),
    first(() => ({ imported: true })),
    first(() => ({ movedFrom: "elsewhere" })),
    first(({ order }) => ({ order: order === "create-first" ? "delete-first" : "create-first" })),
    first(({ properties }) => ({ properties: [...properties, "new"] })),
    first(({ paths }) => ({ paths: [...paths, { path: ["k", "ab"] }] })),
    first(({ paths }) => ({ paths: paths.map((each) => ({ ...each, unknown: true })) })),
    first(({ values }) => ({ values: values?.slice(1) })),
    first(({ values }) => ({ values: values?.map((each) => ({ ...each, digest: "2" })) })),
  ];

  it.each([false, true])("covers itself and no widening of it (remainder: %s)", (remainder) => {
    fc.assert(
      fc.property(shapes, (given) => {
        expect(coveredRound([given], [given], { remainder })).toEqual({ covered: true, reasons: [] });
        const covered = widenings.filter(
          (widen) => coveredRound([given], [{ ...given, ...widen(given) }], { remainder }).covered,
        );
        expect(covered.map(String)).toEqual([]);
      }),
      runs,
    );
  });

  it("normalises to one form, whose digest ignores only order and deposed keys", () => {
    const flip = <T>(list: readonly T[] = []): T[] => [...list].reverse();
    fc.assert(
      fc.property(shapes, (given) => {
        const normal = normalizePlanShape(given);
        const flipped = flip(given.entries).map((each) => ({
          ...each,
          properties: flip(each.properties),
          unknown: flip(each.unknown),
          paths: flip(each.paths),
          values: flip(each.values),
        }));
        expect(normalizePlanShape(normal)).toEqual(normal);
        expect(
          canonicalJson(normalizePlanShape({ ...given, entries: flipped, outputs: flip(given.outputs) })),
        ).toBe(canonicalJson(normal));
        const rekeyed = flipped.map((each) =>
          each.deposedOf ? { ...each, logicalId: `${each.logicalId}0` } : each,
        );
        expect(planShapeDigest({ ...given, entries: rekeyed })).toBe(planShapeDigest(given));
        for (const widen of widenings)
          expect(planShapeDigest({ ...given, ...widen(given) })).not.toBe(planShapeDigest(given));
      }),
      { ...runs, numRuns: 30 },
    );
  });
});
