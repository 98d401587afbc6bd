import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { openToy } from "../lexicon/toy.fixture.js";
import { listUnits } from "../project/units.js";
import { driftExitCode } from "./report.js";
import { runDrift } from "./run.js";
import { driftReportSchema } from "./schema.js";

async function drift(ids, readDrift, options = {}) {
  const files = Object.fromEntries(ids.map((id) => [`${id}.toy`, ""]));
  const project = await openToy(files, { drift: async () => ({ readDrift }) });
  return runDrift(project, listUnits(project), options);
}

const one = (status, attributes = []) => ({ resources: [{ address: "x", status, attributes }] });
const untilAborted = (signal) => sleep(60_000, undefined, { signal }).catch(() => {});

it("derives each status, and an unread unit outranks drift", async () => {
  const readings = {
    a: { error: { code: "no-credentials", message: "No." } },
    b: one("deleted"),
    c: one("pending", [{ path: ["p"], cause: "kept-on-apply" }]),
    d: one("pending"),
    e: one("present"),
  };
  const run = (ids) => drift(ids, async (_model, unit) => readings[unit.id]);
  const report = await run(Object.keys(readings));
  expect(report.units.map((unit) => unit.status)).toEqual([
    "unread",
    "drifted",
    "drifted",
    "pending",
    "clean",
  ]);
  expect(driftReportSchema.parse(report)).toEqual(report);
  expect(driftExitCode(report)).toBe(1);
  expect(driftExitCode(await run(["b", "e"]))).toBe(2);
  const pending = await run(["d", "e"]);
  expect([driftExitCode(pending), driftExitCode(pending, "pending")]).toEqual([0, 2]);
});

it("never takes a throw or a malformed answer for clean, and goes on", async () => {
  const answers = {
    a: () => JSON.parse("CANARY"),
    b: () => ({}),
    c: () => undefined,
    d: () => ({ resources: [] }),
  };
  const report = await drift(Object.keys(answers), async (_model, unit) => answers[unit.id]());
  expect(report.summary).toMatchObject({ unread: 3, clean: 1 });
  expect(report.units[0].error.message).toContain('"toy"');
  expect(JSON.stringify(report)).not.toContain("CANARY");
});

it("discards what a lexicon answers after its time-out", async () => {
  const late = async (_model, _unit, _options, { signal }) =>
    untilAborted(signal).then(() => ({ resources: [] }));
  expect((await drift(["a"], late, { timeoutSeconds: 0.01 })).units[0].error.code).toBe("timeout");
});

it("reports every unit when it is cancelled", async () => {
  const controller = new AbortController();
  let started = 0;
  const read = async () => {
    started++;
    controller.abort();
    return { resources: [] };
  };
  const report = await drift(["a", "b", "c"], read, { concurrency: 1, signal: controller.signal });
  expect(report.units.map((unit) => unit.error.code)).toEqual(["cancelled", "cancelled", "cancelled"]);
  expect(started).toBe(1);
});

it("reads no more units at once than asked, and no signal-only one", async () => {
  let active = 0;
  let most = 0;
  const read = async () => {
    most = Math.max(most, ++active);
    await sleep(5);
    active--;
    return { resources: [] };
  };
  const report = await drift([..."abcdefg", "signal"], read, { concurrency: 3 });
  expect([most, report.units.length]).toEqual([3, 7]);
});

it("fails when there is nothing to read, or an address matches nothing", async () => {
  const read = async () => ({ resources: [], matched: ["x"] });
  expect(driftExitCode(await drift([], read))).toBe(1);
  const report = await drift(["a"], read, { resources: ["x", "y"] });
  expect(report.diagnostics).toMatchObject([
    { code: "no-such-resource", message: expect.stringContaining(" y ") },
  ]);
  expect(driftExitCode(report)).toBe(1);
});

it("leaves out a unit in which no address matches", async () => {
  const read = async (_model, { id }) => ({ resources: [], matched: id === "a" ? ["x"] : [] });
  const report = await drift(["a", "b"], read, { resources: ["x"] });
  expect([report.units.map(({ id }) => id), report.summary.clean]).toEqual([["a"], 1]);
});

it("reads one unit at a time when none fits in memory, unless a concurrency is given", async () => {
  const mostAtOnce = async (concurrency) => {
    let active = 0;
    let most = 0;
    const readDrift = async () => {
      most = Math.max(most, ++active);
      await sleep(5);
      active--;
      return { resources: [] };
    };
    const estimate = () => ({ memoryBytes: 2 ** 50, seconds: 1 });
    const files = { "a.toy": "", "b.toy": "", "c.toy": "" };
    await runDrift(await openToy(files, { drift: async () => ({ readDrift, estimate }) }), undefined, {
      concurrency,
    });
    return most;
  };
  expect([await mostAtOnce(undefined), await mostAtOnce(3)]).toEqual([1, 3]);
});
