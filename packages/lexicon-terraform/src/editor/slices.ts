import { performance } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";

/** How long background work may keep a request waiting. */
const SLICE_MS = 2;
/** A pause in which the process worked for longer than this was used by a request. */
const BUSY_MS = 0.5;
/** So that a stream of requests cannot stop the work. */
const MAX_PAUSES = 8;

/** Calls `step` until it gives false, in slices between which requests are answered. */
export async function inSlices(step: () => boolean, signal: AbortSignal): Promise<void> {
  for (let since = performance.now(); !signal.aborted && step(); ) {
    if (performance.now() - since < SLICE_MS) continue;
    await giveWay();
    since = performance.now();
  }
}

/** A request takes several turns of the event loop, and would wait a slice in each. */
async function giveWay(): Promise<void> {
  for (let pauses = 0; pauses < MAX_PAUSES; pauses++) {
    const before = performance.eventLoopUtilization();
    await setTimeout(1);
    if (performance.eventLoopUtilization(before).active < BUSY_MS) return;
  }
}
