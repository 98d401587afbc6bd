import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { isChantError } from "../diagnostics/error.js";
import { memoryHost } from "../files/memory-host.js";
import type { WaveOptions } from "./report.js";
import type { RolloutSurvey } from "./subject.js";
import { planWaves, type WavePlan } from "./waves.js";

/** A pin is its units joined by `+`, and `a>b` says that a needs b. Ids that start with `sig` are signal-only. */
function fleet(pins: string, edges = ""): RolloutSurvey {
  const split = (text: string, by: string): string[][] =>
    text.split(" ").flatMap((each) => (each ? [each.split(by)] : []));
  const ids = new Set([...split(pins, "+"), ...split(edges, ">")].flat());
  return {
    sites: split(pins, "+").map((units) => ({
      file: `${units.join("+")}.pin`,
      line: 1,
      at: "from",
      units,
      edits: [],
    })),
    units: [...ids].map((id) => ({ id, dir: `live/${id}`, signalOnly: id.startsWith("sig") })),
    edges: split(edges, ">").map(([from = "", to = ""]) => ({ from, to, kind: "config" })),
    skipped: [],
    diagnostics: [],
  };
}

const host = memoryHost({});
const plan = (survey: RolloutSurvey, options: WaveOptions = {}): WavePlan => planWaves(survey, options, host);
const shape = ({ waves }: WavePlan): string =>
  waves.map(({ roots, canary }) => roots.join(" ") + (canary ? "!" : "")).join(" | ");
const said = ({ diagnostics }: WavePlan): string =>
  diagnostics.map((each) => `${each.severity}: ${each.message}`).join("\n");

function errorsOf(work: () => unknown): readonly Diagnostic[] {
  try {
    work();
    return [];
  } catch (error) {
    if (isChantError(error)) return error.diagnostics;
    throw error;
  }
}

describe("order", () => {
  it.each<[string, string, WaveOptions, string]>([
    ["a b c", "", {}, "a b c"],
    ["a b c", "a>x x>y y>x y>b", {}, "b c | a"],
    ["a b c d", "b>a d>c", { canaries: ["./live/a/", "b"] }, "a! | b! | c | d"],
    ["a b c d e", "a>a", { maxWaveSize: 2 }, "a b | c d | e"],
    ["p1 p2 s1 s2", "", { dependsOn: [{ from: "p*", to: "live/s*" }] }, "s1 s2 | p1 p2"],
    ["a b z", "", { dependsOn: [{ from: "**", to: "z" }] }, "z | a b"],
    ["a b c", "a>b b>c", { roots: ["a", "c"] }, "c | a"],
    ["__proto__ constructor", "__proto__>constructor", {}, "constructor | __proto__"],
  ])("of %s with edges %j and %j", (pins, edges, options, expected) => {
    expect(shape(plan(fleet(pins, edges), options))).toBe(expected);
  });

  it.each<[string, WaveOptions, string]>([
    ["a>x x>b b>a", {}, "a -> x -> b -> a"],
    ["a>b", { dependsOn: [{ from: "b", to: "a" }] }, "a -> b -> a"],
    ["", { dependsOn: [{ from: "a", to: "a" }] }, "after itself"],
    ["a>x x>b", { canaries: ["a"] }, "The canary a depends on b"],
    ["a>x", { canaries: ["x"] }, "takes no part"],
    ["", { canaries: ["q"] }, 'No unit matches "q" in --canary'],
    ["", { roots: ["q*"] }, 'No unit matches "q*" in --root'],
    ["", { dependsOn: [{ from: "a", to: "" }] }, 'No unit matches "" in --depends-on'],
    ["", { maxWaveSize: 0 }, "cannot be 0"],
    ["", { planFile: "waves.yaml", canaries: ["a"] }, "cannot go with"],
    ["", { planFile: "waves.yaml" }, "The plan waves.yaml"],
  ])("is refused with edges %j and %j", (edges, options, message) => {
    expect(() => plan(fleet("a b", edges), options)).toThrow(message);
  });

  it("takes 10,000 roots in a chain, in a group, or ordered by globs", () => {
    const ids = Array.from({ length: 10_000 }, (_, at) => `${at % 2 ? "p" : "s"}${at}`);
    const chain = ids
      .slice(1)
      .map((id, at) => `${id}>${ids[at]}`)
      .join(" ");
    expect(plan(fleet(ids.join(" "), chain)).waves).toHaveLength(10_000);
    expect(plan(fleet(ids.join("+"), chain)).waves).toHaveLength(1);
    const options = { dependsOn: [{ from: "p*", to: "s*" }], maxWaveSize: 100 };
    expect(plan(fleet(ids.join(" ")), options).waves).toHaveLength(100);
  });
});

describe("shared pins", () => {
  it("move in one wave, over the size and into the canaries", () => {
    const found = plan(fleet("a+b b+c d e"), { maxWaveSize: 2, canaries: ["a"] });
    expect(shape(found)).toBe("a b c! | d e");
    expect(said(found)).toMatch(/^warning: .*over the largest wave size of 2.*canary of b, c/);
  });

  it("take along a root that is ordered between them, with a warning", () => {
    const found = plan(fleet("a+c b d", "c>b b>a d>b"));
    expect(shape(found)).toBe("a b c | d");
    expect(said(found)).toContain("within wave 1, where b depends on a, c depends on b");
  });

  it("stay when they reach beyond the selection", () => {
    const found = plan(fleet("a a+b c"), { roots: ["a"] });
    expect(found.waves).toMatchObject([{ roots: ["a"], sites: [{ file: "a.pin" }] }]);
    expect(found.skipped.map(({ reason }) => reason)).toEqual([
      "--root leaves out b, and a cannot move alone.",
      "--root leaves out c.",
    ]);
    expect(said(found)).toContain("warning: This pin stays for a");
  });

  it("are found through links", () => {
    const linked = memoryHost({ "a.pin": "1", "b.pin": { link: "a.pin" } });
    expect(shape(planWaves(fleet("a b c"), { maxWaveSize: 1 }, linked))).toBe("a b | c");
  });
});

it("gates on no signal-only unit, and moves its own pins last", () => {
  const found = plan(fleet("a+sig b+sig sig", "b>sig sig>a"));
  expect(shape(found)).toBe("a | b");
  expect(found.waves[1]?.sites.map(({ file }) => file)).toEqual(["b+sig.pin", "sig.pin"]);
  expect(plan(fleet("sig")).waves).toMatchObject([{ roots: [], sites: [{ file: "sig.pin" }] }]);
});

describe("a plan file", () => {
  const survey = fleet("a b c+d", "b>x x>a");
  const from = (text: string, planFile = "waves.yaml"): WavePlan =>
    planWaves(survey, { planFile }, memoryHost({ [planFile]: text }));
  const yaml = (...waves: string[]): string =>
    `\uFEFFschemaVersion: 1\r\nwaves:\r\n${waves.map((roots) => `  - roots: [${roots}]\r\n`).join("")}`;

  it("gives its waves, without units that hold no pin", () => {
    expect(shape(from(yaml("c, d", "a", "x", "live/b")))).toBe("c d | a | b");
    const waves = [{ roots: ["a", "{a,b}"], canary: true }, { roots: ["[cd]"] }];
    const found = from(JSON.stringify({ schemaVersion: 1, waves }), "waves.json");
    expect(shape(found)).toBe("a b! | c d");
    expect(said(found)).toContain("b depends on a");
  });

  it.each([
    [yaml("a", "c, d"), "rollout-plan-missing", 2],
    [yaml("a, b", "c, d", "a"), "rollout-plan-twice", 5],
    [yaml("a, a", "b, c, d"), "rollout-plan-twice", 3],
    [yaml("c, d", "b", "a"), "rollout-plan-order", 4],
    [yaml("a, c", "b, d"), "rollout-plan-split", 4],
    [yaml("a", "nope"), "no-such-unit", 4],
    [yaml("a", ""), "rollout-plan-invalid", 4],
    [`${yaml("a")}soak: 1`, "rollout-plan-invalid", 4],
    ["waves: []\nschemaVersion: 2", "rollout-plan-version", 2],
    ["schemaVersion: 1\nwaves: [", "syntax-config", 2],
  ])("%j gives %s on line %i", (text, code, line) => {
    expect(errorsOf(() => from(text))).toMatchObject([{ code, file: "waves.yaml", line }]);
  });

  it("gives only placed errors for any damage", () => {
    const whole = yaml("a", "b", "c, d");
    fc.assert(
      fc.property(fc.nat(whole.length), fc.nat(5), fc.string({ maxLength: 5 }), (at, cut, text) => {
        const errors = errorsOf(() => from(whole.slice(0, at) + text + whole.slice(at + cut)));
        expect(errors.filter(({ line }) => line === undefined)).toEqual([]);
      }),
      { seed: 9, numRuns: 200 },
    );
  });
});

it("keeps order, size and shared pins, whatever the input order and however many pins have moved", () => {
  const id = fc.nat(9).map((at) => `r${at}`);
  const pins = fc.uniqueArray(
    fc.uniqueArray(id, { minLength: 1, maxLength: 2 }).map((ids) => ids.join("+")),
    { minLength: 1 },
  );
  const edges = fc.array(fc.tuple(id, id).map((pair) => pair.sort().join(">")));
  fc.assert(
    fc.property(
      pins,
      edges,
      fc.integer({ min: 1, max: 4 }),
      fc.boolean(),
      fc.infiniteStream(fc.nat()),
      (pinned, needs, size, canary, random) => {
        const next = (): number => random.next().value;
        const shuffled = <T>(items: readonly T[]): T[] =>
          items
            .map((item) => ({ item, key: next() }))
            .sort((a, b) => a.key - b.key)
            .map(({ item }) => item);
        const survey = fleet(pinned.join(" "), needs.join(" "));
        const other: RolloutSurvey = {
          ...survey,
          sites: shuffled(survey.sites).map((site) => ({
            ...site,
            units: shuffled(site.units),
            at: next() % 2 ? "to" : "from",
          })),
          units: shuffled(survey.units),
          edges: shuffled(survey.edges),
        };
        const options = { maxWaveSize: size, canaries: canary ? survey.sites[0]?.units : [] };
        const errors = errorsOf(() => plan(survey, options));
        expect(errorsOf(() => plan(other, options))).toEqual(errors);
        if (errors.length > 0) {
          expect(errors[0]?.code).toBe("rollout-canary-order");
          return;
        }
        const found = plan(survey, options);
        const withoutEnds = (each: WavePlan): string =>
          JSON.stringify(each, (key, value) => (key === "at" || key === "units" ? undefined : value));
        expect(withoutEnds(plan(other, options))).toBe(withoutEnds(found));

        const waveOf = (root: string): number => found.waves.findIndex(({ roots }) => roots.includes(root));
        expect(found.waves.flatMap(({ roots }) => roots).sort()).toEqual(
          [...new Set(survey.sites.flatMap(({ units }) => units))].sort(),
        );
        expect(found.waves.flatMap(({ sites }) => sites)).toHaveLength(pinned.length);
        for (const [at, { roots, sites }] of found.waves.entries()) {
          expect(new Set(sites.flatMap(({ units }) => units.map(waveOf)))).toEqual(new Set([at]));
          if (roots.length > size) expect(said(found)).toContain(`${roots.length} roots, over the largest`);
          for (const root of roots) {
            const upstream = new Set([root]);
            for (const each of upstream)
              for (const { from, to } of survey.edges) if (from === each) upstream.add(to);
            upstream.delete(root);
            const latest = Math.max(...[...upstream].map(waveOf));
            expect(latest).toBeLessThanOrEqual(at);
            if (latest === at) expect(said(found)).toContain(`within wave ${at + 1},`);
          }
        }
      },
    ),
    { seed: 9, numRuns: 300 },
  );
});
