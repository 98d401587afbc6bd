import { ExactNumber, type JsonObject, type JsonValue, SecretSet } from "@chant/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { entry, judge, planOf, threeWay, treeOf } from "./judge.fixture.js";
import { judgePlan } from "./judge.js";

const attributesOf = (recorded: JsonValue, live: JsonValue, desired: JsonValue): unknown =>
  judge(threeWay(recorded, live, desired)).resources[0]?.attributes;
const prior = (...addresses: string[]): JsonObject => ({
  values: {
    root_module: { resources: addresses.map((address) => ({ address, mode: "managed", type: "t" })) },
  },
});

describe("what cannot be judged", () => {
  it.each<[string, JsonValue, string]>([
    ["null", null, "invalid-plan"],
    ["an empty state", { format_version: "1.0" }, "invalid-plan"],
    ["a state", { format_version: "1.0", values: {} }, "invalid-plan"],
    ["a newer format", planOf({ format_version: "2.0" }), "unsupported-plan"],
    ["an errored plan", planOf({ errored: true }), "errored-plan"],
    ["an incomplete plan", planOf({ complete: false }), "incomplete-plan"],
    ["deferred changes", planOf({ deferred_changes: [{}] }), "incomplete-plan"],
    ["a skipped resource", planOf({ prior_state: prior("t.a") }), "incomplete-plan"],
    ["an unknown action", planOf({ resource_changes: [entry("t.a", "melt")] }), "unsupported-plan"],
    ["a bad address", planOf({ resource_changes: [entry("t.a[", "create")] }), "unsupported-plan"],
    ["a broken entry", planOf({ resource_drift: [{}] }), "invalid-plan"],
    ["changes that are no list", planOf({ resource_changes: {} }), "invalid-plan"],
    ["deep nesting", planOf({ x: JSON.parse(`${"[".repeat(999)}${"]".repeat(999)}`) }), "invalid-plan"],
  ])("%s", (_, plan, code) => {
    expect(judgePlan({ plan, tree: treeOf(), targets: [], secrets: new SecretSet() })).toMatchObject({
      error: { code },
    });
  });
});

describe("causes", () => {
  it("tells several causes of one resource apart, and says where it is declared", () => {
    const reading = judge(
      threeWay({ a: 0, b: 0, c: 0, d: 0 }, { a: 1, b: 1, c: 0, d: 0 }, { a: 0, b: 1, c: 2, d: 0 }),
    );
    expect(reading.resources).toEqual([
      {
        address: "t.a",
        status: "changed",
        action: "update",
        type: "t",
        file: "main.tf",
        line: 1,
        attributes: [
          { path: ["a"], cause: "reverted-on-apply", recorded: 0, live: 1, desired: 0 },
          { path: ["b"], cause: "kept-on-apply", recorded: 0, live: 1, desired: 1 },
          { path: ["c"], cause: "not-applied", recorded: 0, live: 0, desired: 2 },
        ],
      },
    ]);
  });

  it("compares numbers exactly", () => {
    const [a, b] = [new ExactNumber("9007199254740992"), new ExactNumber("9007199254740993")];
    expect(attributesOf({ n: a }, { n: b }, { n: a })).toMatchObject([{ recorded: a, live: b }]);
  });

  it("calls null against empty noise, but not a new key with an empty value", () => {
    const quiet = judge(
      threeWay(
        { a: null, b: null, c: [{ d: null }] },
        { a: {}, b: "", c: [{ d: [] }] },
        { a: null, b: "", c: [{ d: [] }] },
      ),
    );
    expect(quiet.resources).toEqual([]);
    expect(quiet.noise?.[0]?.attributes.map(({ path }) => path)).toEqual([["a"], ["b"], ["c", 0, "d"]]);
    expect(attributesOf({ tags: null }, { tags: { constructor: "" } }, { tags: null })).toMatchObject([
      { path: ["tags", "constructor"], recorded: null, live: "" },
    ]);
  });

  it("shows one inserted or removed element as one difference, and a new order as a whole", () => {
    const [a, b, c] = [{ port: 1 }, { port: 2 }, { port: 3 }];
    expect(attributesOf({ l: [a, c] }, { l: [a, b, c] }, { l: [a, c] })).toEqual([
      { path: ["l", 1], cause: "reverted-on-apply", recorded: null, live: b, desired: null },
    ]);
    expect(attributesOf({ l: [a, b, c] }, { l: [b, c] }, { l: [a, b, c] })).toEqual([
      { path: ["l", 0], cause: "reverted-on-apply", recorded: a, live: null, desired: a },
    ]);
    expect(attributesOf({ l: [a, b] }, { l: [a, c] }, { l: [a, b] })).toMatchObject([
      { path: ["l", 1, "port"] },
    ]);
    expect(attributesOf({ l: [a, b] }, { l: [b, a] }, { l: [b, a] })).toMatchObject([
      { path: ["l"], live: [b, a] },
    ]);
  });

  it("lists an unknown value only where it is configured or changed outside", () => {
    const unknown = { after_unknown: { id: true, input: true, version: true } };
    const reading = judge(
      threeWay({ id: "i", input: "x", version: 1 }, { id: "i", input: "x", version: 2 }, {}, unknown),
      {
        files: { "main.tf": 'resource "t" "a" { input = t.b.id }' },
      },
    );
    expect(reading.resources[0]?.attributes).toEqual([
      { path: ["input"], cause: "not-applied", recorded: "x", live: "x", desiredUnknown: true },
      { path: ["version"], cause: "kept-on-apply", recorded: 1, live: 2, desiredUnknown: true },
    ]);
  });

  it("accepts only what ignore_changes names", () => {
    const files = { "main.tf": 'resource "t" "a" {\n lifecycle { ignore_changes = [size, tags["a"]] }\n}' };
    const live = { size: 2, tags: { a: "2", ab: "2" } };
    const reading = judge(threeWay({ size: 1, tags: { a: "1", ab: "1" } }, live, live), { files });
    expect(reading.accepted?.[0]?.attributes.map(({ path }) => path)).toEqual([["size"], ["tags", "a"]]);
    expect(reading.resources).toMatchObject([{ status: "changed", attributes: [{ path: ["tags", "ab"] }] }]);
    const all = { "main.tf": 'resource "t" "a" {\n lifecycle { ignore_changes = all }\n}' };
    expect(judge(threeWay({ size: 1 }, { size: 2 }, { size: 2 }), { files: all }).resources).toEqual([]);
  });

  it("never loses a real difference", () => {
    const leaf = fc.constantFrom<JsonValue>(null, "", "a", "b", 0, 1, true);
    const { value } = fc.letrec<{ value: JsonValue }>((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        leaf,
        fc.array(tie("value"), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom("j", "k", "__proto__"), tie("value")),
      ),
    }));
    const essence = (item: JsonValue): string => {
      if (item === null || item === "") return "";
      if (typeof item !== "object") return JSON.stringify(item);
      if (Array.isArray(item)) return item.map((inner) => `[${essence(inner)}]`).join("");
      const members = Object.entries(item).map(([key, inner]) => [key, essence(inner)]);
      return members
        .filter(([, text]) => text !== "")
        .sort()
        .map((pair) => `{${pair}}`)
        .join("");
    };
    const tree = treeOf();
    fc.assert(
      fc.property(value, value, value, (recorded, live, desired) => {
        const [resource] = judge(threeWay({ v: recorded }, { v: live }, { v: desired }), { tree }).resources;
        if (essence(recorded) !== essence(live)) expect(resource?.status).toBe("changed");
        else if (essence(live) !== essence(desired)) expect(resource?.attributes.length).toBeGreaterThan(0);
        expect(judge(threeWay({ v: live }, { v: live }, { v: live }), { tree }).resources).toEqual([]);
      }),
      { seed: 2, numRuns: 400 },
    );
  });
});

describe("plan forms", () => {
  it("gives each its status and action", () => {
    const same = { before: { v: 1 }, after: { v: 1 } };
    const { resources } = judge({
      resource_drift: [entry("t.gone", "delete", { before: { v: 1 } })],
      resource_changes: [
        entry("t.quiet", "no-op", same),
        entry("t.quiet", "delete", { before: { v: 0 } }, { deposed: "ab12" }),
        entry("t.gone", "create"),
        entry("t.import", "no-op", { ...same, importing: { id: "1" } }),
        entry("t.moved", "no-op", same, { previous_address: "t.old" }),
        entry("t.forget", "forget", { before: { v: 1 } }),
        entry("t.tainted", "delete,create", same),
        entry("t.marked", "update", { ...same, after_sensitive: { v: true } }),
        entry("data.t.late", "read"),
        entry("data.t.check", "read", {}, { action_reason: "read_because_check_nested" }),
      ],
      output_changes: { o: { actions: ["update"], before: 7, after: 8 }, same: { actions: ["no-op"] } },
    });
    expect(
      resources.map((r) => `${r.address} ${r.status} ${r.action} ${r.attributes.length}`).sort(),
    ).toEqual([
      "data.t.late pending read 0",
      "output.o pending update 1",
      "t.forget pending forget 0",
      "t.gone deleted create 0",
      "t.import pending import 0",
      "t.marked pending update 1",
      "t.moved pending move 0",
      "t.quiet (deposed object ab12) pending delete 0",
      "t.tainted pending replace 0",
    ]);
  });

  it("points into modules, or at the call where descent stopped", () => {
    const files = {
      "main.tf": 'module "a" { source = "./m" }\nmodule "far" { source = "x/y/z" }',
      "m/main.tf": '\n\nresource "t" "a" {}',
    };
    const resource_changes = [entry("module.a[0].t.a", "create"), entry("module.far.module.b.t.a", "create")];
    expect(judge({ resource_changes }, { files }).resources).toMatchObject([
      { file: "m/main.tf", line: 3 },
      { file: "main.tf", line: 2 },
    ]);
  });

  it("keeps to the targets, and says which matched", () => {
    const reading = judge(
      {
        prior_state: prior("t.clean", "t.skipped"),
        resource_changes: [
          entry("module.a[1].t.a", "create"),
          entry("module.ab.t.a", "create"),
          entry("t.clean", "no-op"),
        ],
        output_changes: { o: { actions: ["create"], after: 1 } },
      },
      { targets: ["module.a", "t.clean", "t.typo"] },
    );
    expect(reading.resources.map(({ address }) => address)).toEqual(["module.a[1].t.a"]);
    expect(reading.matched).toEqual(["module.a", "t.clean"]);
  });
});
