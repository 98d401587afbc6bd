import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ExactNumber, stringifyJson } from "../json/json.js";
import { openToy } from "../lexicon/toy.fixture.js";
import { fingerprintOf } from "./baseline.js";
import { coversAddress, parseAttributePath } from "./ignore-match.js";
import { type DriftPolicy, driftPolicy, type PolicyOptions } from "./policy.js";
import type { DriftAttribute, DriftResource, UnitDrift } from "./records.js";
import { driftExitCode, driftReport, settleUnit } from "./report.js";
import { readDriftReport } from "./stored.js";

const change = (path: DriftAttribute["path"], rest: Partial<DriftAttribute> = {}): DriftAttribute => ({
  path,
  cause: "reverted-on-apply",
  recorded: null,
  live: 1,
  ...rest,
});
const changed = (...attributes: DriftAttribute[]): DriftResource => ({
  address: "web",
  status: "changed",
  attributes,
});
const unit = (id: string, ...resources: DriftResource[]): UnitDrift =>
  settleUnit({ id, lexicon: "toy" }, "plan", { resources });
const DELETED: DriftResource = { address: "web", status: "deleted", attributes: [] };

async function policyOf(rules: string[], options: Partial<PolicyOptions> = {}): Promise<DriftPolicy> {
  const config = `drift:\n  ignore:${rules.map((rule) => `\n    - { ${rule} }`).join("") || " []"}\n`;
  const project = await openToy({ "a.toy": "", "b.toy": "", "chant.config.yaml": config });
  return driftPolicy(project, { partial: false, now: new Date("2027-06-01T23:59:00Z"), ...options });
}

describe("drift.ignore", () => {
  it("accepts only the attributes named, and derives status and severity again", async () => {
    const { settle } = await policyOf(["attributes: [tags.owner, disk.size], reason: fine"]);
    const size = change(["disk", 0, "size"], { severity: "high" });
    expect(settle(unit("a", changed(size, change(["tags"], { live: { owner: "x" } }))))).toMatchObject({
      status: "clean",
      accepted: [{ reason: "fine" }],
    });
    const more = change(["tags"], { live: { owner: "x", other: "y" }, severity: "low" });
    expect(settle(unit("a", changed(size, more))).resources).toEqual([{ ...changed(more), severity: "low" }]);
    expect(settle(unit("a", changed(size, change(["tags", "owner"], { cause: "not-applied" })))).status).toBe(
      "pending",
    );
    expect(settle(unit("a", { ...changed(size), action: "delete" })).status).toBe("pending");
    expect(settle(unit("a", DELETED)).status).toBe("drifted");
  });

  it("reports expired rules, and stale ones only once all their units were read", async () => {
    const rules = [
      "unit: a, reason: r, until: 2027-06-01",
      "unit: b, reason: r, until: 2027-05-31",
      "address: db, reason: r",
      "unit: c, reason: r",
    ];
    const problems = (policy: DriftPolicy): string[] =>
      policy.diagnostics().map(({ code, line }) => `${code}:${line}`);
    const policy = await policyOf(rules);
    expect(policy.settle(unit("a", DELETED)).status).toBe("clean");
    expect(problems(policy)).toEqual(["ignore-expired:4", "ignore-stale:6"]);
    expect(policy.settle(unit("b", DELETED)).status).toBe("drifted");
    expect(problems(policy)).toEqual(["ignore-expired:4", "ignore-stale:5", "ignore-stale:6"]);
    const partial = await policyOf(rules, { partial: true });
    for (const id of ["a", "b"]) partial.settle(unit(id));
    expect(problems(partial)).toEqual(["ignore-expired:4", "ignore-stale:6"]);
  });

  it.each([
    ["unit: a", "needs a reason"],
    ["reason: r", "would accept all drift"],
    ["unit: a, reason: r, until: 2027-02-30", "expected a date"],
    ["attributes: [a..b], reason: r", "expected a path"],
    ["unit: a, reason: r, adress: x", "Unknown key"],
  ])("refuses { %s }", async (rule, message) => {
    await expect(policyOf([rule])).rejects.toThrow(message);
  });

  it("matches patterns against what contains an address", () => {
    const contains = (outer: string, inner: string): boolean => inner.startsWith(`${outer}[`);
    const covers = (pattern: string): boolean => coversAddress(pattern, "m.x.web[0]", contains);
    expect(["*.web", "m.*", "m.x.web[*]", "*.we", "*.x", "web"].map(covers)).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  it("reads back any quoted path", () => {
    fc.assert(
      fc.property(fc.array(fc.string()), (keys) => {
        expect(parseAttributePath(`a${keys.map((key) => `[${JSON.stringify(key)}]`).join("")}`)).toEqual([
          "a",
          ...keys,
        ]);
      }),
      { seed: 5 },
    );
  });
});

describe("a baseline", () => {
  const ssh = (index: number): DriftAttribute =>
    change(["rule", index], { live: { port: 22 }, severity: "high" });
  const web = change(["rule", 0], { live: { port: 80 }, severity: "medium" });
  const baseline = driftReport([unit("a", changed(ssh(0), change(["size"])))], []);

  it("follows elements by content, so a second rule is new", async () => {
    const now = (await policyOf([], { baseline })).settle(unit("a", changed(web, ssh(1))));
    expect(now.resources).toMatchObject([
      { baseline: "new", attributes: [{ baseline: "new" }, { baseline: "continuing" }] },
    ]);
    expect(now.resolved).toMatchObject([{ attributes: [{ path: ["size"] }] }]);
    const report = driftReport([now], []);
    const onlyNew = { onlyNew: true };
    expect([
      driftExitCode(report, "high"),
      driftExitCode(report, "high", onlyNew),
      driftExitCode(report, "medium", onlyNew),
    ]).toEqual([2, 0, 2]);
    expect(fingerprintOf("a", changed(), ssh(0))).toBe(fingerprintOf("a", changed(), ssh(1)));
    expect(fingerprintOf("a", changed(), ssh(0))).not.toBe(fingerprintOf("a", changed(), web));
  });

  it("resolves nothing that was not seen to be gone", async () => {
    const { settle } = await policyOf([], { baseline });
    expect(settle(unit("a")).resolved).toHaveLength(1);
    expect(
      settle(settleUnit({ id: "a", lexicon: "toy" }, "plan", { error: { code: "x", message: "x" } }))
        .resolved,
    ).toBeUndefined();
    expect(settle(unit("a", DELETED))).toMatchObject({ resolved: [], resources: [{ baseline: "new" }] });
    expect((await policyOf([], { baseline, partial: true })).settle(unit("a")).resolved).toEqual([]);
  });
});

describe("a stored report", () => {
  const live = new ExactNumber("12345678901234567891");
  const report = { ...driftReport([unit("a", changed(change(["n"], { live })))], []), later: 1 };
  const text = `\uFEFF${stringifyJson(report)}`;

  it("keeps exact numbers and unknown fields, in any encoding that a shell writes", () => {
    const wide = Buffer.from(text, "utf16le");
    for (const saved of [text, Buffer.from(text), wide, wide.toString(), Buffer.from(wide).swap16()]) {
      expect(readDriftReport(saved, "r.json")).toEqual(report);
    }
  });

  it.each([
    ["", "is empty"],
    [text.slice(0, 40), "cut short"],
    ['{"type":"drift-start"}\n{"type":"drift-settle"}\n', "NDJSON"],
    ['{"schemaVersion":2}', "schemaVersion 2"],
    ["null", "not a drift report"],
  ])("refuses %j", (saved, message) => {
    expect(() => readDriftReport(saved, "r.json")).toThrow(message);
  });
});
