import { createHash, randomUUID } from "node:crypto";
import { hostname } from "node:os";
import type { DriftError } from "@chant/core";
import type { Checkout } from "@chant/core/internal";
import { eventsOf, startOnce } from "./history.js";
import { PROTOCOL } from "./protocol.js";
import type { Server } from "./server.js";

/** Temporal's number for the kind of task queue that holds activities. */
const ACTIVITY_QUEUE = 2;

/** Each checkout has task queues of its own, so a read only ever reaches a worker that has its files. */
export function taskQueueOf(queue: string, { commit, folder, protocol }: Checkout): string {
  const hash = createHash("sha256").update(JSON.stringify([commit, folder, protocol, PROTOCOL]));
  return `${queue}@${hash.digest("hex").slice(0, 16)}`;
}

/** A worker's name on the server, from which a client can tell what it has checked out. */
export function identityOf(checkout: Checkout): string {
  return `${process.pid}@${hostname()} has ${inWords(checkout)}`;
}

function inWords({ commit, folder, protocol }: Checkout): string {
  const project = folder === "." ? "" : `, folder ${folder.slice(-200)}`;
  return `commit ${commit.slice(0, 12)}${project} (protocol ${protocol}.${PROTOCOL})`;
}

/** Whether a worker answers in time. The server's list of pollers leaves out the busy, and keeps the dead. */
export async function hasWorker(
  server: Server,
  taskQueue: string,
  ms: number,
  signal: AbortSignal,
): Promise<boolean> {
  const workflowId = `chant-probe-${randomUUID()}`;
  await startOnce(
    server,
    "chantProbe",
    { workflowId, taskQueue, workflowExecutionTimeout: Math.ceil(ms) },
    signal,
  );
  for await (const event of eventsOf(server, workflowId, signal)) {
    if (event.workflowExecutionCompletedEventAttributes) return true;
  }
  return false;
}

/** Why nobody takes the reads of a queue. */
export async function absenceOn(
  server: Server,
  queue: string,
  checkout: Checkout,
  signal: AbortSignal,
): Promise<DriftError> {
  const { workflowService, options } = server.client;
  const request = { namespace: options.namespace, taskQueue: { name: queue }, taskQueueType: ACTIVITY_QUEUE };
  const { pollers } = await server.call(() => workflowService.describeTaskQueue(request), signal);
  const wanted = inWords(checkout);
  const others = new Set(
    pollers.flatMap(({ identity }) => /^\S+ has (commit .*)$/.exec(identity ?? "")?.[1] ?? []),
  );
  // One that fits would have answered, so it is gone.
  const gone = others.delete(wanted);
  const hint = `Run "chant worker" for that queue in a clean checkout of commit ${checkout.commit.slice(0, 12)}, with this release of chant.`;
  if (gone || others.size === 0) {
    return {
      code: "no-worker",
      message: `No worker answers on the queue "${queue}" in the namespace "${options.namespace}".`,
      hint,
    };
  }
  const theirs = [...others].sort().slice(0, 3).join(" or ");
  return {
    code: "worker-mismatch",
    message: `The workers on the queue "${queue}" refuse this run: it is for ${wanted}, and they have ${theirs}.`,
    hint,
  };
}
