import { randomBytes } from "node:crypto";
import type { Fleet, StartedRun } from "@chant/core/internal";
import { followRun } from "./follow-run.js";
import { inputOf, startOnce } from "./history.js";
import { type Manifest, planLanes } from "./lanes.js";
import { LARGEST_MB, pack, unpack } from "./parcel.js";
import { Problem } from "./problem.js";
import { type Lane, laneId, PROTOCOL } from "./protocol.js";
import { taskQueueOf } from "./queues.js";
import { openServer } from "./server.js";
import { type ServerOptions, settingsOf } from "./settings.js";

/** How a client uses a server. */
export interface FleetOptions extends ServerOptions {
  /** How long to wait for a worker, or for a server that went away during a run. The default is 60. */
  readonly patienceSeconds?: number | undefined;
  /** The silence after which a read goes to another worker. The default is 30. */
  readonly heartbeatSeconds?: number | undefined;
  /** The most units in one workflow's history. The default is 200. */
  readonly batchUnits?: number | undefined;
  /** Says what the client is waiting for. */
  onNotice?(message: string): void;
}

/** Connects to the workers behind a Temporal server. Throws within seconds if there is no server. */
export async function connectFleet(options: FleetOptions): Promise<Fleet> {
  const { patienceSeconds = 60, heartbeatSeconds = 30 } = options;
  const server = await openServer(settingsOf(options), patienceSeconds * 1000, options.onNotice);
  const started = (id: string, manifest: Manifest): StartedRun => ({
    id,
    checkout: manifest.checkout,
    context: manifest.context,
    follow: (onEvent, signal) => followRun(server, id, manifest, onEvent, signal),
  });

  return {
    async start({ checkout, context, units, request, timeoutSeconds, concurrency }) {
      const run = `chant-drift-${randomBytes(8).toString("hex")}`;
      const lanes = planLanes({ units, request }, options.batchUnits);
      const whole = { protocol: PROTOCOL, checkout, context, lanes };
      const taskQueue = taskQueueOf(lanes[0]?.queue ?? "", checkout);
      const manifest = await pack(server, JSON.stringify(whole), { run, taskQueue });
      if (!manifest) {
        const message = `The run's units and baseline take more than ${LARGEST_MB} MB.`;
        throw new Problem({ code: "run-too-large", message, hint: "Split the run with --shard or --unit." });
      }
      const terms = { run, request, timeoutSeconds, heartbeatSeconds, concurrency };
      for (const [at, { queue, batches }] of lanes.entries()) {
        const lane: Lane = { terms, batches, ...(at === 0 && { manifest }) };
        await startOnce(server, "chantDrift", {
          workflowId: laneId(run, at),
          taskQueue: taskQueueOf(queue, checkout),
          args: [lane],
        });
      }
      return started(run, whole);
    },

    async attach(id) {
      const parcel = id === "" ? undefined : (await inputOf<Lane>(server, "chantDrift", id))?.manifest;
      const text = parcel && (await unpack(server, parcel));
      if (text === undefined) {
        throw new Problem({
          code: "no-such-run",
          message: `The namespace "${server.client.options.namespace}" has no drift run "${id}".`,
          hint: "Give the id that the run printed. Temporal forgets a run after the namespace's retention period.",
        });
      }
      const manifest = JSON.parse(text) as Manifest & { readonly protocol: number };
      if (manifest.protocol === PROTOCOL) return started(id, manifest);
      const message = `The run ${id} was started by another release of chant.`;
      throw new Problem({ code: "run-mismatch", message, hint: "Attach with that release." });
    },

    close: () => server.client.connection.close(),
  };
}
