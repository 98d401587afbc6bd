import { setTimeout as sleep } from "node:timers/promises";
import type { WorkerReads } from "@chant/core/internal";
import { IllegalStateError } from "@temporalio/common";
import { DefaultLogger, NativeConnection, Runtime, Worker } from "@temporalio/worker";
import { HEARTBEAT_MS, type ReadEvent, readDrift } from "./activity.js";
import { Problem } from "./problem.js";
import type { ReadTask } from "./protocol.js";
import { identityOf, taskQueueOf } from "./queues.js";
import { openServer, type Server } from "./server.js";
import { type ServerOptions, type Settings, settingsOf } from "./settings.js";
import { workflowCode } from "./workflow-bundle.js";

/** What a worker does, as it happens. */
export type WorkerEvent =
  | ReadEvent
  | {
      readonly type: "ready";
      readonly address: string;
      readonly namespace: string;
      readonly queue: string;
      readonly commit: string;
      readonly concurrency: number;
    };

/** How to work. */
export interface WorkerOptions extends ServerOptions {
  readonly reads: WorkerReads;
  readonly queue: string;
  /** The most reads at once. The default suits the machine. */
  readonly concurrency?: number | undefined;
  /** Stops the worker. Its engines are ended, and their reads go to other workers. */
  readonly signal: AbortSignal;
  /** Takes no more reads, and stops once those in hand are done. */
  readonly drain?: AbortSignal;
  onEvent?(event: WorkerEvent): void;
}

const PATIENCE_MS = 60_000;
const IDLE_CHECK_MS = 5000;

/** After its reads have ended, a worker waits this long for a server that may be gone. */
const FAREWELL_MS = 10_000;

/** The last worker to drain stays this long, to close the workflows of its last reads. */
const LINGER_MS = 1000;

export async function serveReads(options: WorkerOptions): Promise<void> {
  const settings = settingsOf(options);
  // This client explains a failure to connect, and carries large results.
  const server = await openServer(settings, PATIENCE_MS);
  try {
    quietRuntime();
    await serve(server, settings, options);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem({
      code: "worker-failed",
      message: `The worker cannot go on: ${(error instanceof Error ? error.message : String(error)).split("\n")[0]}`,
      hint: "Check the server and the TEMPORAL_ variables, and start the worker again.",
    });
  } finally {
    await server.client.connection.close();
  }
}

async function serve(server: Server, settings: Settings, options: WorkerOptions): Promise<void> {
  const { reads, queue, signal, drain, onEvent, concurrency = reads.slots } = options;
  const { namespace } = settings;
  const stop = new AbortController();
  const stopping = stop.signal;
  const stopped = new Promise((resolve) => stopping.addEventListener("abort", resolve));
  if (signal.aborted || drain?.aborted) return;
  signal.addEventListener("abort", () => stop.abort(), { signal: stopping });

  let change: string | undefined;
  const fits = (): boolean => {
    change ??= reads.changed();
    if (change !== undefined) stop.abort();
    return change === undefined;
  };
  const running = new Set<Promise<unknown>>();
  const activities = {
    readDrift: (task: ReadTask): Promise<unknown> => {
      const read = readDrift({ server, reads, stopping, fits, onEvent }, task);
      running.add(read);
      return read.finally(() => running.delete(read));
    },
  };

  const code = await workflowCode();
  const connection = await NativeConnection.connect(settings.connection);
  const shared = { connection, namespace, identity: identityOf(reads.checkout) };
  const taskQueue = taskQueueOf(queue, reads.checkout);
  // Apart from the workflows, which must go on while it drains. Only `stopping` cuts a read short.
  const reader = await Worker.create({
    ...shared,
    taskQueue,
    activities,
    maxConcurrentActivityTaskExecutions: concurrency,
    maxHeartbeatThrottleInterval: HEARTBEAT_MS,
    shutdownGraceTime: "7 days",
  });
  const workers = [
    await Worker.create({
      ...shared,
      taskQueue,
      workflowBundle: { code },
      maxCachedWorkflows: 50,
      stickyQueueScheduleToStartTimeout: "2s",
    }),
    // Nothing is sent to the queue's plain name. Polling it shows a client at another commit who is here.
    await Worker.create({
      ...shared,
      taskQueue: queue,
      activities: { present: async () => {} },
      maxConcurrentActivityTaskExecutions: 1,
    }),
  ];
  const runs = workers.map((worker) => worker.runUntil(stopped).finally(() => stop.abort()));
  const draining = new Promise((resolve) =>
    drain?.aborted ? resolve(undefined) : drain?.addEventListener("abort", resolve, { signal: stopping }),
  );
  const reading = reader.runUntil(Promise.race([stopped, draining]));
  void draining.then(async () => {
    await Promise.allSettled(running);
    await Promise.race([reading.catch(() => {}), sleep(FAREWELL_MS, undefined, { ref: false })]);
    // A read may have arrived with the last poll.
    await Promise.allSettled(running);
    await sleep(LINGER_MS);
    stop.abort();
  });
  reading.catch(() => stop.abort());
  const ended = Promise.allSettled([...runs, reading]);
  const timer = setInterval(fits, IDLE_CHECK_MS);
  const { address } = settings.connection;
  onEvent?.({ type: "ready", address, namespace, queue, commit: reads.checkout.commit, concurrency });

  await stopped;
  clearInterval(timer);
  await Promise.allSettled(running);
  const outcomes = await Promise.race([ended, sleep(FAREWELL_MS, undefined, { ref: false })]);
  if (outcomes) await connection.close();
  if (change !== undefined) {
    throw new Problem({
      code: "checkout-changed",
      message: `The worker stopped, since its checkout ${change}.`,
      hint: "Start it again in a clean checkout. Its reads were left to other workers.",
    });
  }
  for (const outcome of outcomes ?? []) if (outcome.status === "rejected") throw outcome.reason;
}

/** The SDK would log to the terminal, take over Ctrl-C, and report on this machine to the server. */
function quietRuntime(): void {
  try {
    Runtime.install({
      logger: new DefaultLogger("ERROR", () => {}),
      telemetryOptions: { logging: { filter: "off", forward: {} } },
      workerHeartbeatInterval: 0,
      shutdownSignals: [],
    });
  } catch (error) {
    // A process has one runtime, and an earlier worker installed it.
    if (!(error instanceof IllegalStateError)) throw error;
  }
}
