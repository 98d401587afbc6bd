import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { program, startTemporal, type Temporal } from "@chant/tools";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { CHECKOUT, endsOf, eventsOfRun, toyFleet, untilAborted } from "./fleet.fixture.js";
import { startGateway } from "./gateway.fixture.js";

// Webpack takes seconds, and gives the same code for each worker.
vi.mock("./workflow-bundle.js", async (original) => {
  const code = await (await original()).workflowCode();
  return { workflowCode: async () => code };
});

const FULL_SIZE = Boolean(process.env.CHANT_TEST_FULL_SIZE);
const echo = async (unit) => unit;

describe.skipIf(!(await program("temporal")))("on a real server", { timeout: 180_000 }, () => {
  let temporal: Temporal;
  beforeAll(async () => {
    temporal = await startTemporal();
  }, 180_000);
  afterAll(() => temporal?.stop());
  const describeRun = async (id) =>
    JSON.parse(await temporal.cli("workflow", "describe", "-w", id, "-o", "json")).workflowExecutionInfo;

  it("tells progress while a read is under way, and all of it again on attaching", async () => {
    const { fleet, worker, start } = await toyFleet(temporal.address);
    let heard = false;
    await worker(async (unit, request, { log }) => {
      log.step("planning");
      while (!heard) await sleep(20);
      log.warn("slow");
      return `${unit}\n${request}`;
    });
    const run = await start(["é"]);
    const events = await eventsOfRun(run, ({ type }) => {
      heard ||= type === "step";
    });
    expect(events).toEqual([
      { type: "start", unit: "é" },
      { type: "step", unit: "é", message: "planning" },
      { type: "warning", unit: "é", message: "slow" },
      { type: "read", unit: "é", reading: "é\nhow", ms: expect.any(Number) },
    ]);
    const again = await fleet.attach(run.id);
    expect(again).toMatchObject({ context: "why", checkout: CHECKOUT });
    expect(await eventsOfRun(again)).toEqual(events);
    await expect(fleet.attach(`${run.id}/1`)).rejects.toThrow("has no drift run");
    await expect(fleet.attach("unknown")).rejects.toThrow("has no drift run");
  });

  it("reads many units once each, in small histories", { timeout: 1_800_000 }, async () => {
    const { worker, start } = await toyFleet(temporal.address, FULL_SIZE ? {} : { batchUnits: 5 });
    const ids = Array.from({ length: FULL_SIZE ? 10_000 : 60 }, (_, at) => `accounts/team-${at}/network`);
    await worker(echo, { concurrency: 50 });
    const run = await start(ids);
    expect(endsOf(await eventsOfRun(run))).toEqual(ids.map((id) => [id, id]).sort());
    for (const id of [run.id, `${run.id}/12`]) {
      const { historyLength, historySizeBytes } = await describeRun(id);
      if (FULL_SIZE) console.log({ id, historyLength, historySizeBytes });
      expect(Number(historyLength)).toBeLessThan(FULL_SIZE ? 2000 : 100);
    }
  });

  it("carries 30 MB that hardly compress, and refuses what it cannot carry", async () => {
    const { fleet, worker, start } = await toyFleet(temporal.address);
    const texts = { large: randomBytes(22_500_000).toString("base64"), dull: "é".repeat(1e6) };
    await worker(async (unit) => texts[unit] ?? "x".repeat(2 ** 28 + 1));
    const context = texts.large.slice(0, 3e6);
    const run = await start(["large", "dull", "vast"], { context });
    const ends = endsOf(await eventsOfRun(run)).map(([unit, text]) => [
      unit,
      text === texts[unit] || text.slice(0, 20),
    ]);
    expect(ends).toEqual([
      ["dull", true],
      ["large", true],
      ["vast", "result-too-large"],
    ]);
    expect((await fleet.attach(run.id)).context === context).toBe(true);
  });

  it("keeps to the concurrency of the worker and of the run", async () => {
    const { worker, start } = await toyFleet(temporal.address, { patienceSeconds: 20 });
    let [now, most] = [0, 0];
    const read = async (unit) => {
      most = Math.max(most, ++now);
      await sleep(100);
      now--;
      return unit;
    };
    await worker(read, { concurrency: 2 });
    await eventsOfRun(await start([..."abc"], { concurrency: 1 }));
    expect(most).toBe(1);
    await eventsOfRun(await start([..."abcdefgh"]));
    expect(most).toBe(2);
  });

  it("cancels the run and its reads", async () => {
    const { worker, start } = await toyFleet(temporal.address);
    let aborted = false;
    await worker(
      async (_unit, _request, { signal }) => {
        await untilAborted(signal);
        aborted = true;
        return "clean";
      },
      { concurrency: 1 },
    );
    const run = await start(["a", "b"]);
    const stop = new AbortController();
    expect(endsOf(await eventsOfRun(run, () => stop.abort(), stop.signal))).toEqual([]);
    await vi.waitFor(() => expect(aborted).toBe(true), 30_000);
    expect((await describeRun(run.id)).status).toMatch(/CANCELED|TERMINATED/);
  });

  it("drops a read during which the checkout changed, and keeps an exception out of the history", async () => {
    const { worker, start } = await toyFleet(temporal.address);
    let change: string | undefined;
    const moved = await worker(
      async () => {
        change = "moved";
        return "stale";
      },
      { changed: () => change },
    );
    const run = await start(["a"]);
    await expect(moved.ended).rejects.toThrow("its checkout moved");
    let calls = 0;
    await worker(async () => {
      if (calls++ === 0) throw new Error("CANARY");
      return "fresh";
    });
    expect(endsOf(await eventsOfRun(run))).toEqual([["a", "fresh"]]);
    const history = await temporal.cli("workflow", "show", "-w", `${run.id}/1`, "-o", "json");
    expect(history).toContain("could not finish");
    expect(history).not.toMatch(/CANARY|stackTrace/);
  });

  it("says that the only worker has another commit", async () => {
    const { worker, start } = await toyFleet(temporal.address, { patienceSeconds: 2 });
    const read = vi.fn(echo);
    await worker(read, { checkout: { ...CHECKOUT, commit: "b".repeat(40) } });
    const run = await start(["a"]);
    await expect(eventsOfRun(run)).rejects.toThrow(/for commit a{12} .* they have commit b{12}/);
    expect(read).not.toHaveBeenCalled();
    expect((await describeRun(run.id)).status).toMatch(/TERMINATED/);
  });

  it("gives up on a queue that has no worker, or loses its last", async () => {
    const { worker, start, notices } = await toyFleet(temporal.address, { patienceSeconds: 5 });
    const only = await worker(async (unit, _request, { signal }) => {
      if (unit === "slow") await untilAborted(signal);
      return unit;
    });
    const run = await start([{ id: "far", queue: "elsewhere" }, "quick", "slow"]);
    const events = await eventsOfRun(run, ({ type }) => type === "read" && only.halt());
    expect(endsOf(events)).toEqual([
      ["far", "no-worker"],
      ["quick", "quick"],
      ["slow", "no-worker"],
    ]);
    expect(notices.join()).toContain('No worker answers on the queue "elsewhere"');
  });

  it("uses TLS, a client certificate and an API key, as client and as worker", async () => {
    const { address, env } = await startGateway(temporal.address, "right");
    const { worker, start } = await toyFleet(address, { env });
    await worker(echo);
    expect(endsOf(await eventsOfRun(await start(["a"])))).toEqual([["a", "a"]]);
    const changing = (more) => toyFleet(address, { env: { ...env, ...more } });
    await expect(changing({ TEMPORAL_API_KEY: "wrong" })).rejects.toThrow("refused the request: bad key");
    await expect(changing({ TEMPORAL_TLS_SERVER_CA_CERT_PATH: "" })).rejects.toThrow("certificate");
  });

  it("outlasts a restart of the server in the middle of a read", async () => {
    const { worker, start, notices } = await toyFleet(temporal.address, { heartbeatSeconds: 5 });
    let restarted: Promise<void> | undefined;
    await worker(async (unit) => {
      restarted ??= temporal.restart();
      await restarted;
      return unit;
    });
    const events = await eventsOfRun(await start(["a", "b"]));
    expect(endsOf(events)).toEqual([
      ["a", "a"],
      ["b", "b"],
    ]);
    expect(notices.join()).toMatch(/Lost Temporal.*answers again/);
  });

  it("names a namespace that the server lacks", async () => {
    await expect(toyFleet(temporal.address, { env: { TEMPORAL_NAMESPACE: "other" } })).rejects.toThrow(
      'no namespace "other"',
    );
  });

  it("says so when the server goes away, during a run or before it", async () => {
    const { start } = await toyFleet(temporal.address, { patienceSeconds: 2 });
    const run = await start(["a"]);
    await temporal.stop();
    await expect(eventsOfRun(run)).rejects.toMatchObject({
      diagnostics: [{ code: "no-server", hint: expect.stringContaining(run.id) }],
    });
    await expect(toyFleet(temporal.address)).rejects.toThrow(
      `No Temporal server answers at ${temporal.address}`,
    );
  });
});
