import {
  ActivityCancellationType,
  CancellationScope,
  CancelledFailure,
  executeChild,
  proxyActivities,
  TemporalFailure,
  workflowInfo,
} from "@temporalio/workflow";
import { ATTEMPTS, type Batch, batchId, type Lane, type ReadResult, type ReadTask } from "./protocol.js";

/** Several, so that the last slow units of one batch leave no worker idle. */
const BATCHES_AT_ONCE = 10;

/** The worker enforces the time-out. This is for ending engines and carrying the result. */
const SPARE_SECONDS = 600;

const YEAR_SECONDS = 365 * 24 * 3600;

/** Gives each batch a history of its own. No result passes through here: the client reads those histories. */
export async function chantDrift({ terms, batches }: Lane): Promise<void> {
  await inTurn(batches, terms.concurrency === undefined ? BATCHES_AT_ONCE : 1, (units, at) =>
    executeChild(chantBatch, {
      workflowId: batchId(workflowInfo().workflowId, at),
      args: [{ terms, units }],
    }),
  );
}

/** Reads each unit in an activity whose id is the unit's place in the batch. */
export async function chantBatch({ terms, units }: Batch): Promise<void> {
  await inTurn(units, terms.concurrency ?? units.length, (unit, at) =>
    proxyActivities<{ readDrift(task: ReadTask): Promise<ReadResult> }>({
      activityId: String(at),
      startToCloseTimeout: Math.ceil(Math.min(terms.timeoutSeconds, YEAR_SECONDS) + SPARE_SECONDS) * 1000,
      heartbeatTimeout: Math.ceil(terms.heartbeatSeconds * 1000),
      retry: { maximumAttempts: ATTEMPTS },
      cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
      allowEagerDispatch: false,
    }).readDrift({ run: terms.run, unit, request: terms.request }),
  );
}

/** Keeps its input, which is one piece of a parcel. */
export async function chantChunk(): Promise<void> {}

/** Ends only if its queue has a worker, even one that is too busy to poll for reads. */
export async function chantProbe(): Promise<void> {}

/** A failure stops nothing else, and is in the history for the client to report. */
async function inTurn<T>(
  items: readonly T[],
  atOnce: number,
  run: (item: T, at: number) => Promise<unknown>,
): Promise<void> {
  const scope = CancellationScope.current();
  const waiting = items.entries();
  const take = async (): Promise<void> => {
    for (const [at, item] of waiting) {
      if (scope.consideredCancelled) return;
      await run(item, at).catch((error: unknown) => {
        if (!(error instanceof TemporalFailure)) throw error;
      });
    }
  };
  await Promise.all(Array.from({ length: Math.min(atOnce, items.length) }, take));
  if (scope.consideredCancelled) throw new CancelledFailure("The run was cancelled.");
}
