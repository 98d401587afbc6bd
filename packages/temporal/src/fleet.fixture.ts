import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { connectFleet, runWorker } from "./index.js";

export const CHECKOUT = { commit: "a".repeat(40), folder: ".", protocol: 1 };

export const untilAborted = (signal) => sleep(600_000, undefined, { signal }).catch(() => {});

/** A client and toy workers on a queue of their own. They stop after the test. */
export async function toyFleet(address, { env = {}, ...options } = {}) {
  const queue = randomUUID();
  const server = { address, env: { TEMPORAL_CONFIG_FILE: "missing.toml", ...env } };
  const notices = [];
  const fleet = await connectFleet({ ...server, onNotice: (each) => notices.push(each), ...options });
  onTestFinished(() => fleet.close());

  const worker = async (read, { checkout = CHECKOUT, changed = () => undefined, ...rest } = {}) => {
    const stop = new AbortController();
    let ended: Promise<void>;
    await new Promise((resolve, reject) => {
      const onEvent = (event) => event.type === "ready" && resolve();
      const reads = { checkout, slots: 4, changed, read };
      ended = runWorker({ ...server, queue, reads, signal: stop.signal, onEvent, ...rest });
      ended.catch(reject);
    });
    const halt = () => {
      stop.abort();
      return ended.catch(() => {});
    };
    onTestFinished(halt, 60_000);
    return { halt, ended };
  };
  const start = (ids, more = {}) => {
    const units = ids.map((id) => (typeof id === "string" ? { id, queue } : id));
    return fleet.start({
      checkout: CHECKOUT,
      units,
      request: "how",
      context: "why",
      timeoutSeconds: 60,
      ...more,
    });
  };
  return { fleet, queue, notices, worker, start };
}

export async function eventsOfRun(run, onEvent = () => {}, signal = undefined) {
  const events = [];
  await run.follow((event) => {
    events.push(event);
    onEvent(event);
  }, signal);
  return events;
}

/** Each unit's reading or error code, sorted, with any repeats. */
export function endsOf(events) {
  return events
    .filter(({ type }) => type === "read" || type === "failed")
    .map((event) => [event.unit, event.reading ?? event.error.code])
    .sort();
}
