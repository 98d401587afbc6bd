import { expect, it } from "vitest";
import { openToy } from "../lexicon/toy.fixture.js";
import { type ReadScope, readUnit } from "./read-unit.js";
import type { DriftReading } from "./records.js";

const THROTTLED: DriftReading = { error: { code: "throttled", message: "Slow down.", transient: true } };
const CLEAN: DriftReading = { resources: [] };

/** Gives the answers in turn, and then waits for its signal. */
async function attempts(
  answers: readonly DriftReading[],
  scope: Partial<ReadScope> = {},
): Promise<[number, DriftReading]> {
  let calls = 0;
  const readDrift = async (
    _model: unknown,
    _unit: unknown,
    _options: unknown,
    { signal }: { signal: AbortSignal },
  ): Promise<DriftReading> =>
    answers[calls++] ?? new Promise((resolve) => signal.addEventListener("abort", () => resolve(CLEAN)));
  const reading = await readUnit(
    await openToy({ "a.toy": "" }, { drift: async () => ({ readDrift }) }),
    { id: "a", dir: ".", lexicon: "toy" },
    { read: "plan", resources: [], init: true, lock: false },
    {
      timeoutSeconds: 600,
      signal: undefined,
      log: { step() {}, warn() {} },
      backOffSeconds: [0, 0],
      ...scope,
    },
  );
  return [calls, reading];
}

it("retries only what is transient, and only so often", async () => {
  expect(await attempts([THROTTLED, THROTTLED, CLEAN])).toEqual([3, CLEAN]);
  expect(await attempts([THROTTLED, THROTTLED, THROTTLED, CLEAN])).toEqual([3, THROTTLED]);
  const denied = { error: { code: "access-denied", message: "No." } };
  expect(await attempts([denied, CLEAN])).toEqual([1, denied]);
});

it("keeps retries inside the one time-out, and keeps the cause", async () => {
  expect(await attempts([THROTTLED, CLEAN], { timeoutSeconds: 20, backOffSeconds: [60] })).toEqual([
    1,
    THROTTLED,
  ]);
  expect(await attempts([THROTTLED], { timeoutSeconds: 0.5 })).toMatchObject([
    2,
    { error: { code: "timeout", message: expect.stringContaining("Slow down.") } },
  ]);
});

it("stops waiting when the run is cancelled", async () => {
  const controller = new AbortController();
  const log = { step() {}, warn: () => void setImmediate(() => controller.abort()) };
  expect(
    await attempts([THROTTLED, CLEAN], { signal: controller.signal, log, backOffSeconds: [500] }),
  ).toMatchObject([1, { error: { code: "cancelled" } }]);
});
