import fc from "fast-check";
import { expect, it } from "vitest";
import { stringifyJson } from "../json/json.js";
import { openToy } from "../lexicon/toy.fixture.js";
import { mergeReports, type SavedReport } from "./merge.js";
import type { DriftReading } from "./records.js";
import { type DriftReport, driftExitCode } from "./report.js";
import { type DriftOptions, runDrift } from "./run.js";
import { readDriftReport } from "./stored.js";

const deleted = (address: string): DriftReading => ({
  resources: [{ address, status: "deleted", attributes: [] }],
  matched: [address],
});
const READINGS = {
  clean: { resources: [] },
  x: deleted("x"),
  y: deleted("y"),
  unread: { error: { code: "no-credentials", message: "No." } },
};
type World = readonly (keyof typeof READINGS)[];

const CONFIG = JSON.stringify({
  drift: {
    ignore: [
      { address: "x", reason: "anywhere" },
      { unit: "u1", address: "y", reason: "one unit" },
      { unit: "gone", reason: "no unit" },
      { address: "y", reason: "expired", until: "2001-01-01" },
    ],
  },
});

async function drift(world: World, options: DriftOptions = {}): Promise<DriftReport> {
  const files = Object.fromEntries(world.map((_, at) => [`u${at}.toy`, ""]));
  const readDrift = async (_model: unknown, { id }: { id: string }): Promise<DriftReading> =>
    READINGS[world[Number(id.slice(1))] ?? "unread"];
  const project = await openToy(
    { ...files, "chant.config.json": CONFIG },
    { drift: async () => ({ readDrift }) },
  );
  return runDrift(project, undefined, options);
}

function shards(world: World, total: number, options: DriftOptions = {}): Promise<SavedReport[]> {
  return Promise.all(
    Array.from({ length: total }, async (_, at) => {
      const report = await drift(world, { ...options, shard: { index: at + 1, total } });
      return { file: `${at + 1}.json`, report: readDriftReport(stringifyJson(report), "report") };
    }),
  );
}

it("gives the unsharded report, byte for byte", async () => {
  const world = fc.array(fc.constantFrom("clean", "clean", "x", "y", "unread"), { maxLength: 6 });
  const resources = fc.constantFrom([], [], ["x"], ["x", "y"]);
  const total = fc.integer({ min: 1, max: 4 });
  await fc.assert(
    fc.asyncProperty(world, fc.option(world), total, resources, async (now, before, n, resources) => {
      const baseline = before ? await drift(before) : undefined;
      const merged = mergeReports((await shards(now, n, { resources })).toReversed(), { baseline });
      expect(stringifyJson(merged)).toBe(stringifyJson(await drift(now, { resources, baseline })));
    }),
    { seed: 5, numRuns: 30 },
  );
});

it("leaves misses and stale rules to the merge", async () => {
  const codes = ({ diagnostics }: DriftReport): string[] => diagnostics.map(({ code }) => code);
  const parts = await shards(["clean", "clean"], 3);
  expect(parts.map(({ report }) => [codes(report), driftExitCode(report)])).toEqual(
    Array(3).fill([["ignore-expired"], 0]),
  );
  expect(codes(mergeReports(parts)).filter((code) => code === "ignore-stale")).toHaveLength(3);
  expect(codes(mergeReports(parts.slice(1)))).not.toContain("ignore-stale");
  const narrow = await shards(["x", "clean"], 2, { resources: ["x", "z"] });
  expect(narrow.map(({ report }) => driftExitCode(report))).toEqual([0, 0]);
  expect(mergeReports(narrow).diagnostics.filter(({ severity }) => severity === "error")).toMatchObject([
    { message: expect.stringContaining("--resource z ") },
  ]);
});

it("calls the units of a missing shard, and those that a report lacks, unread", async () => {
  const [first, second] = (await shards(Array(6).fill("clean"), 3)) as [SavedReport, SavedReport];
  const cut = { ...second, report: { ...second.report, units: second.report.units.slice(1) } };
  const merged = mergeReports([first, cut]);
  expect(merged.units.flatMap(({ error }) => error?.code ?? [])).toEqual(Array(3).fill("missing-shard"));
  expect([merged.summary.clean, driftExitCode(merged)]).toEqual([3, 1]);
});

it("refuses reports that are not of one run", async () => {
  const world: World = ["clean", "x", "y"];
  const [first, second] = (await shards(world, 2)) as [SavedReport, SavedReport];
  const refuses = (other: SavedReport | undefined, text: string): void =>
    expect(() => mergeReports([first, other as SavedReport])).toThrow(text);
  refuses(first, "both shard 1/2");
  refuses((await shards(world, 3))[1], "different numbers of shards");
  refuses((await shards([...world, "clean"], 2))[1], "different units");
  refuses((await shards(world, 2, { read: "state" }))[1], "--read");
  refuses((await shards(world, 2, { resources: ["x"] }))[1], "--resource");
  refuses({ file: "all.json", report: await drift(world) }, "whole run");
  refuses({ ...second, report: { ...second.report, units: first.report.units } }, "do not fit");
});
