import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { listUnits } from "../project/units.js";
import { readApproval } from "./approval-file.js";
import { creates, openRound } from "./round.fixture.js";
import { planRound } from "./round.js";

const KEY = "0123456789abcdef0123";

it("plans dependents in order, through possible edges and signalOnly units, with upstream shapes", async () => {
  const calls: string[] = [];
  const project = await openRound(
    { z: ["other"], signal: ["z"], m: ["signal"], a: ["?m", "z"], other: [] },
    {
      plan: async (_model, { id }, { upstream }) => {
        calls.push(`${id}<${upstream.map(({ member }) => member)}`);
        return { shape: creates(id, "x") };
      },
    },
  );
  const { approval } = await planRound(project, listUnits(project, ["z"]), { removed: ["q", "p"] });
  expect(calls).toEqual(["z<", "m<z", "a<m,z"]);
  expect(approval).toMatchObject({ order: ["z", "m", "a"], removed: ["p", "q"] });
  expect(readApproval(JSON.stringify(approval), "f")).toEqual(approval);
});

it("plans in parallel within the limit, and the same salt gives the same approval", async () => {
  let running = 0;
  let most = 0;
  let flip = false;
  const project = await openRound(
    { a: [], b: [], c: [], d: [] },
    {
      plan: async (_model, { id }) => {
        most = Math.max(most, ++running);
        await sleep((id === "a") === flip ? 30 : 10);
        running--;
        return { shape: flip ? creates(id, "x", "y") : creates(id, "y", "x") };
      },
    },
  );
  const first = await planRound(project, undefined, { concurrency: 2, salt: "s" });
  expect(most).toBe(2);
  flip = true;
  expect(await planRound(project, undefined, { concurrency: 4, salt: "s" })).toEqual(first);
  expect((await planRound(project)).approval.digest).not.toBe(first.approval.digest);
});

it("passes deferral and failure on to dependents, and never takes a bad answer for a plan", async () => {
  const answers: Record<string, () => unknown> = {
    later: () => ({ deferred: "Its keys are unknown." }),
    empty: () => ({}),
    both: () => ({ shape: creates("both"), deferred: "No." }),
    foreign: () => ({ shape: creates("later") }),
    throws: () => JSON.parse("CANARY"),
    fine: () => ({ shape: creates("fine") }),
  };
  const project = await openRound(
    { ...Object.fromEntries(Object.keys(answers).map((id) => [id, []])), x: ["later"], y: ["x", "throws"] },
    { plan: async (_model, { id }) => answers[id]?.() as never },
  );
  const { approval } = await planRound(project);
  expect(
    Object.fromEntries(approval.units.map(({ id, status, error }) => [id, error?.code ?? status])),
  ).toEqual({
    later: "deferred",
    empty: "lexicon-failed",
    both: "lexicon-failed",
    foreign: "lexicon-failed",
    throws: "lexicon-failed",
    fine: "planned",
    x: "deferred",
    y: "upstream-failed",
  });
  expect(JSON.stringify(approval)).not.toContain("CANARY");
  expect(() => readApproval(JSON.stringify(approval), "f")).toThrow(/cannot be applied/);
});

it("names a cycle, a lexicon that cannot plan, and an empty selection", async () => {
  await expect(planRound(await openRound({ a: ["b"], b: ["a"] }))).rejects.toThrow(
    /units depend.*a -> b -> a/,
  );
  await expect(planRound(await openRound({ a: ["b"], b: ["?a"] }))).rejects.toThrow(/may depend/);
  expect((await planRound(await openRound({ a: [] }, null))).approval.units[0]?.error?.code).toBe(
    "unsupported",
  );
  const signals = await openRound({ signal: [] });
  await expect(planRound(signals)).rejects.toThrow(/signalOnly/);
  const { approval } = await planRound(signals, undefined, { allowEmpty: true });
  expect(readApproval(JSON.stringify(approval), "f").order).toEqual([]);
});

it("does not trust a plan that ends after a time-out or an interrupt", async () => {
  const stop = new AbortController();
  const project = await openRound(
    { a: [], b: [], c: [] },
    {
      plan: async (_model, { id }, _options, { signal }) => {
        if (id === "b") stop.abort();
        await sleep(60_000, undefined, { signal }).catch(() => {});
        return { shape: creates(id) };
      },
    },
  );
  const { approval } = await planRound(project, undefined, {
    concurrency: 1,
    timeoutSeconds: 0.02,
    signal: stop.signal,
  });
  expect(approval.units.map(({ error }) => error?.code)).toEqual(["timeout", "cancelled", "cancelled"]);
});

it("gives the key to the lexicon, and to no process or file", async () => {
  const seen: unknown[] = [];
  const project = await openRound(
    { a: [] },
    {
      plan: async (_model, { id }, { key }, effects) => {
        const { stdout } = await effects.run({
          command: process.execPath,
          args: ["-p", "process.env.CHANT_APPROVAL_KEY"],
          cwd: process.cwd(),
          env: { CHANT_APPROVAL_KEY: key },
        });
        seen.push(key, effects.env, stdout.trim());
        return { shape: creates(id) };
      },
    },
    { CHANT_APPROVAL_KEY: KEY, OTHER: "1" },
  );
  const { approval } = await planRound(project);
  expect(seen).toEqual([KEY, { OTHER: "1" }, "undefined"]);
  expect(approval.keyCheck).toMatch(/^[0-9a-f]{64}$/);
  expect(JSON.stringify(approval)).not.toContain(KEY);
  await expect(planRound(project, undefined, { key: "short" })).rejects.toThrow(/too short/);
});
