import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { DriftError } from "@chant/core";
import type { Checkout, FleetEvent } from "@chant/core/internal";
import { type Following, followBatch } from "./follow-batch.js";
import { eventsOf } from "./history.js";
import type { LanePlan, Manifest } from "./lanes.js";
import { Ledger } from "./ledger.js";
import { Problem } from "./problem.js";
import { batchId, laneId } from "./protocol.js";
import { absenceOn, hasWorker, taskQueueOf } from "./queues.js";
import { type Server, unlessMissing } from "./server.js";

/** How long workers get to end their engines and say so, and then the server to end the run. */
const CANCEL_MS = 10_000;
const TERMINATE_MS = 3000;

/** Follows every lane to its end. A lane that no worker serves is ended, and costs only its own units. */
export async function followRun(
  server: Server,
  run: string,
  { checkout, lanes }: Manifest,
  onEvent: (event: FleetEvent) => void,
  interrupt?: AbortSignal,
): Promise<void> {
  const ledger = new Ledger(onEvent);
  const over = new AbortController();
  const { signal } = over;
  setMaxListeners(0, signal);
  const ids = lanes.map((_, at) => laneId(run, at));
  const followed = Promise.all(
    lanes.map((lane, at) => followLane({ server, ledger, signal }, laneId(run, at), lane, checkout)),
  );
  const interrupted = new Promise<undefined>((resolve) => {
    if (interrupt?.aborted) resolve(undefined);
    interrupt?.addEventListener("abort", () => resolve(undefined), { signal });
  });

  try {
    const absences = await Promise.race([followed, interrupted]);
    if (!absences) {
      // With no read under way there is no engine to wait for, and perhaps no worker to hear of it.
      return await cancel(server, ids, ledger.untouched ? undefined : followed, signal);
    }
    if (absences[0] && ledger.untouched && absences.every(Boolean)) throw new Problem(absences[0]);
    for (const [at, error] of absences.entries()) {
      if (error)
        for (const unit of lanes[at]?.batches.flat() ?? []) ledger.end({ type: "failed", unit, error });
    }
  } catch (error) {
    if (!(error instanceof Problem) || error.diagnostics[0]?.code !== "no-server") throw error;
    const hint = `The run goes on when the server is back. Attach to it then: its id is ${run}.`;
    throw new Problem({ code: "no-server", message: error.message, hint });
  } finally {
    over.abort();
  }
}

/** Gives the reason if the lane had to be given up. */
async function followLane(
  context: Omit<Following, "alive">,
  id: string,
  { queue, batches }: LanePlan,
  checkout: Checkout,
): Promise<DriftError | undefined> {
  const { server } = context;
  const { patienceMs } = server;
  const over = new AbortController();
  const { signal } = over;
  setMaxListeners(0, signal);
  context.signal.addEventListener("abort", () => over.abort(), { signal });
  let seen = Date.now();
  const alive = (): void => {
    seen = Date.now();
  };

  const read = async (): Promise<undefined> => {
    const units = new Map(batches.map((batch, at) => [batchId(id, at), batch]));
    const children: Promise<void>[] = [];
    for await (const event of eventsOf(server, id, signal)) {
      const child = event.childWorkflowExecutionStartedEventAttributes?.workflowExecution?.workflowId;
      if (!child) continue;
      const following = followBatch({ ...context, signal, alive }, child, units.get(child) ?? []);
      // Its failure is taken up below, which may be much later.
      following.catch(() => {});
      children.push(following);
    }
    await Promise.all(children);
    return undefined;
  };

  const awaitAbsence = async (): Promise<DriftError> => {
    const quiet = (): number => Date.now() - Math.max(seen, server.lastOutage());
    const probeMs = Math.max(1000, patienceMs / 12);
    let said = false;
    for (;;) {
      await sleep(Math.min(1000, patienceMs / 4), undefined, { signal });
      if (quiet() < Math.min(patienceMs / 2, probeMs)) continue;
      if (await hasWorker(server, taskQueueOf(queue, checkout), probeMs, signal)) alive();
      if (quiet() < probeMs) continue;
      const absence = await absenceOn(server, queue, checkout, signal);
      if (quiet() >= patienceMs) return absence;
      if (!said) server.notice(`${absence.message} Waiting up to ${patienceMs / 1000} s in all.`);
      said = true;
    }
  };

  try {
    const absence = await Promise.race([read(), awaitAbsence()]);
    // Otherwise a worker that starts next week would read for nobody.
    if (absence) await terminate(server, id, absence.message, signal);
    return absence;
  } finally {
    over.abort();
  }
}

async function cancel(
  server: Server,
  ids: readonly string[],
  ended: Promise<unknown> | undefined,
  signal: AbortSignal,
): Promise<void> {
  const within = (ms: number, work: Promise<unknown>): Promise<boolean> =>
    Promise.race([work.then(() => true), sleep(ms, false, { signal })]).catch(() => false);
  if (ended) {
    const ask = (id: string): Promise<unknown> =>
      server.call(() => server.client.workflow.getHandle(id).cancel(), signal).catch(unlessMissing);
    if (await within(CANCEL_MS, Promise.all([ended, ...ids.map(ask)]))) return;
  }
  // A worker learns of this at its next heartbeat.
  if (await within(TERMINATE_MS, Promise.all(ids.map((id) => terminate(server, id, "Interrupted.", signal)))))
    return;
  server.notice(`Temporal did not confirm the cancellation, so the run ${ids[0]} may go on.`);
}

function terminate(server: Server, id: string, reason: string, signal: AbortSignal): Promise<unknown> {
  return server
    .call(() => server.client.workflow.getHandle(id).terminate(reason), signal)
    .catch(unlessMissing);
}
