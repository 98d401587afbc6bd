import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import type { PlansCapability } from "../lexicon/plans.js";
import { applyExitCode, applyRound } from "./apply.js";
import type { ApplyReport, Approval } from "./approval.js";
import { applyReportSchema } from "./approval-schema.js";
import { creates, openRound } from "./round.fixture.js";
import { planRound } from "./round.js";

type Apply = PlansCapability<unknown>["apply"];

const NEEDS = { a: [], b: ["a"], c: ["b"], free: [] };
const approved = async (...args: Parameters<typeof openRound>): Promise<Approval> =>
  (await planRound(await openRound(...args))).approval;
const outline = (report: ApplyReport): string =>
  `${report.units.map(({ id, status }) => `${id}:${status}`).join(" ")} exit ${applyExitCode(report)}`;

it("stops the dependents of a failure, and a second run finishes what remains", async () => {
  const remaining = new Map(Object.keys(NEEDS).map((id) => [id, ["x", "y"]]));
  const apply: Apply = async (_model, { id }, { approve }) => {
    const names = remaining.get(id) ?? [];
    if (!approve(creates(id, ...names))) return { applied: false };
    const breaks = id === "b" && names.length === 2;
    remaining.set(id, breaks ? ["y"] : []);
    return breaks ? { error: { code: "apply-failed", message: "No." } } : { applied: true };
  };
  const [project, approval] = [await openRound(NEEDS, { apply }), await approved(NEEDS)];
  const first = await applyRound(project, approval);
  expect(outline(first)).toBe("a:applied free:applied b:failed c:skipped exit 1");
  expect(applyReportSchema.parse({ schemaVersion: 1, ...first })).toMatchObject(first);
  const second = await applyRound(project, approval);
  expect(outline(second)).toBe("a:unchanged free:unchanged b:applied c:applied exit 0");
  expect(second.units[2]?.changes).toEqual({ create: 1 });
});

it("refuses a wider plan with the reasons, and goes on with independent units", async () => {
  const verdicts: boolean[] = [];
  const apply: Apply = async (_model, { id }, { approve }) => {
    const applied = approve(creates(id, id === "a" ? "slipped" : "x"));
    verdicts.push(applied);
    return { applied };
  };
  const report = await applyRound(await openRound(NEEDS, { apply }), await approved(NEEDS));
  expect(outline(report)).toBe("a:not-covered free:applied b:skipped c:skipped exit 2");
  expect(report.units[0]?.reasons.join()).toContain("slipped");
  expect(verdicts).toEqual([false, true]);
});

it("applies the approval, and exits 3 for an affected unit that it does not hold", async () => {
  const unit = (id: string) => ({ id, lexicon: "toy", dir: id, status: "changed", reasons: [] }) as const;
  const units = [
    unit("a"),
    unit("late"),
    { ...unit("sign"), signalOnly: true },
    { ...unit("gone"), status: "removed" },
  ] as const;
  const [project, approval] = [await openRound({ a: [], late: [], sign: [] }), await approved({ a: [] })];
  const report = await applyRound(project, approval, { affected: { units, diagnostics: [] } });
  expect(outline(report)).toBe("a:applied late:needs-approval exit 3");
  expect(report.diagnostics).toMatchObject([
    { code: "unit-removed", message: expect.stringContaining("gone") },
  ]);
  const diagnostics = [{ code: "lexicon-failed", severity: "error", message: "No." }] as const;
  const unsure = await applyRound(project, approval, { affected: { units: [], diagnostics } });
  expect(outline(unsure)).toBe("a:applied exit 1");
});

it("exits 3 for a deferred unit, unless something worse happened", async () => {
  const approval = await approved(NEEDS, {
    plan: async (_model, { id }) =>
      id === "b" ? { deferred: "Unknown keys." } : { shape: creates(id, "x", "y") },
  });
  const report = await applyRound(await openRound(NEEDS), approval);
  expect(outline(report)).toBe("a:applied free:applied b:needs-approval c:needs-approval exit 3");
  expect(report.units[2]?.reasons.join()).toContain("chant lifecycle plan --unit b --out");
  expect(applyExitCode(await applyRound(await openRound({ a: [], b: ["a"], c: ["b"] }), approval))).toBe(2);
});

it("does not cover a unit that is gone, or whose dependencies changed", async () => {
  const approval = await approved(NEEDS);
  const report = await applyRound(await openRound({ a: ["new"], new: [], b: [], free: ["?a"] }), approval);
  expect(report.units.map(({ status, reasons }) => [status, ...reasons])).toEqual([
    ["applied"],
    ["not-covered", expect.stringContaining('depends on "a" now')],
    ["not-covered", expect.stringContaining('no longer depends on "a"')],
    ["not-covered", "The unit no longer exists."],
  ]);
});

it("lets a running apply end on an interrupt, and starts no other", async () => {
  const approval = await approved(NEEDS);
  const interrupted = async (when: "planning" | "applying"): Promise<string> => {
    const stop = new AbortController();
    const apply: Apply = async (_model, { id }, { approve }, { signal }) => {
      if (when === "planning") stop.abort();
      const applied = approve(creates(id, "x"));
      stop.abort();
      await sleep(10, undefined, { signal });
      return { applied };
    };
    return outline(await applyRound(await openRound(NEEDS, { apply }), approval, { signal: stop.signal }));
  };
  expect(await interrupted("applying")).toBe("a:applied free:skipped b:skipped c:skipped exit 1");
  expect(await interrupted("planning")).toBe("a:skipped free:skipped b:skipped c:skipped exit 1");
});

it.each<[string, Apply]>([
  ["never asks", async () => ({ applied: false })],
  ["applies what was refused", async (_m, { id }, { approve }) => ({ applied: !approve(creates(id, "z")) })],
  ["drops what was approved", async (_m, { id }, { approve }) => ({ applied: !approve(creates(id, "x")) })],
  [
    "asks twice",
    async (_m, { id }, { approve }) => ({ applied: approve(creates(id)) && approve(creates(id)) }),
  ],
  ["shows junk", async (_m, _unit, { approve }) => ({ applied: approve({} as never) })],
])("fails a unit whose lexicon %s", async (_name, apply) => {
  const report = await applyRound(await openRound({ a: [] }, { apply }), await approved({ a: [] }));
  expect(outline(report)).toBe("a:failed exit 1");
});

it("checks the approval and the key before anything runs", async () => {
  const key = "0123456789abcdef0123";
  const keys: unknown[] = [];
  const apply: Apply = async (_model, { id }, options) => {
    keys.push(options.key);
    return { applied: options.approve(creates(id, "x")) };
  };
  const project = await openRound({ a: [] }, { apply });
  const keyed = await approved({ a: [] }, {}, { CHANT_APPROVAL_KEY: key });
  await expect(applyRound(project, keyed)).rejects.toThrow(/is not set/);
  await expect(applyRound(project, keyed, { key: `${key}!` })).rejects.toThrow(/another key/);
  await expect(applyRound(project, { ...keyed, keyCheck: undefined })).rejects.toThrow(/its own digest/);
  await applyRound(project, keyed, { key });
  const report = await applyRound(project, await approved({ a: [] }), { key });
  expect(keys).toEqual([key, undefined]);
  expect(report.diagnostics.map(({ code }) => code)).toEqual(["approval-key-unused"]);
});
