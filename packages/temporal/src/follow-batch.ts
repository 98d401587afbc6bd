import { setTimeout as sleep } from "node:timers/promises";
import type { DriftError } from "@chant/core";
import { contentOf, eventsOf } from "./history.js";
import type { Ledger } from "./ledger.js";
import { LARGEST_MB, unpack } from "./parcel.js";
import { ATTEMPTS, type Progress, type ReadResult } from "./protocol.js";
import { type Server, unlessMissing } from "./server.js";

/** What the batches of one lane are followed with. */
export interface Following {
  readonly server: Server;
  readonly ledger: Ledger;
  readonly signal: AbortSignal;
  /** Called at each sign of a living worker. */
  alive(): void;
}

const LOOK_MS = 250;

const TOO_LARGE: DriftError = {
  code: "result-too-large",
  message: `The result is larger than ${LARGEST_MB} MB, which is the most that a worker sends.`,
  hint: "Read this unit without --temporal, or narrow the read with --resource.",
};

const LOST: DriftError = {
  code: "result-lost",
  message: "The server no longer has the whole result.",
  hint: "Run it again.",
};

/** Reports a batch's results from its history, and its progress from its heartbeats, until it ends. */
export async function followBatch(following: Following, id: string, units: readonly string[]): Promise<void> {
  const over = new AbortController();
  const stop = (): void => over.abort();
  // Progress is a courtesy. Whatever stops it also shows in reading the history, if it matters.
  const watching = watchHeartbeats({ ...following, signal: over.signal }, id, units).catch(() => {});
  await readResults(following, id, units).finally(stop);
  await watching;
}

async function readResults(
  { server, ledger, signal, alive }: Following,
  id: string,
  units: readonly string[],
): Promise<void> {
  const scheduled = new Map<string, string | undefined>();
  for await (const event of eventsOf(server, id, signal)) {
    const activity = event.activityTaskScheduledEventAttributes;
    if (activity) scheduled.set(String(event.eventId), units[Number(activity.activityId)]);
    const completed = event.activityTaskCompletedEventAttributes;
    const failed = event.activityTaskFailedEventAttributes ?? event.activityTaskTimedOutEventAttributes;
    const unit = scheduled.get(String((completed ?? failed)?.scheduledEventId));
    if (unit === undefined) continue;
    if (failed) {
      const message = `No worker finished the read, in up to ${ATTEMPTS} attempts. The last one: ${failed.failure?.message}`;
      const hint = "Look at the workers' logs. One that dies without a word may lack memory.";
      ledger.end({ type: "failed", unit, error: { code: "worker-failed", message, hint } });
      continue;
    }
    alive();
    const { parcel, ms = 0 } = contentOf<ReadResult>(completed?.result) ?? {};
    const text = parcel && (await unpack(server, parcel, signal));
    if (text === undefined) ledger.end({ type: "failed", unit, error: parcel ? LOST : TOO_LARGE });
    else {
      const cut = text.indexOf("\n");
      ledger.progress(unit, JSON.parse(text.slice(0, cut)) as Progress);
      ledger.end({ type: "read", unit, reading: text.slice(cut + 1), ms });
    }
  }
}

async function watchHeartbeats(
  { server, ledger, signal, alive }: Following,
  workflowId: string,
  units: readonly string[],
): Promise<void> {
  const { workflowService, options } = server.client;
  const request = { namespace: options.namespace, execution: { workflowId } };
  let newest = 0;
  for (;;) {
    const began = performance.now();
    const found = await server
      .call(() => workflowService.describeWorkflowExecution(request), signal)
      .catch(unlessMissing);
    for (const { activityId, heartbeatDetails, lastHeartbeatTime } of found?.pendingActivities ?? []) {
      const [unit, progress] = [units[Number(activityId)], contentOf<Progress>(heartbeatDetails)];
      if (unit === undefined || !progress) continue;
      ledger.progress(unit, progress);
      const second = Number(lastHeartbeatTime?.seconds ?? 0);
      if (second > newest) alive();
      newest = Math.max(newest, second);
    }
    // A server that is slow to answer, or has much to list, is asked less often.
    const waiting = found?.pendingActivities.length ?? 0;
    await sleep(Math.min(5000, LOOK_MS + waiting * 5 + (performance.now() - began) * 10), undefined, {
      signal,
    });
  }
}
