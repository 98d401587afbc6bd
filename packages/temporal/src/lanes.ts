import type { Checkout, FleetRun } from "@chant/core/internal";
import { Problem } from "./problem.js";

/** All that a client needs to follow a run. */
export interface Manifest {
  readonly checkout: Checkout;
  readonly context: string;
  readonly lanes: readonly LanePlan[];
}

export interface LanePlan {
  readonly queue: string;
  readonly batches: readonly (readonly string[])[];
}

/** Temporal allows a workflow 2,000 pending activities, and a payload 2 MB. */
const BATCH_UNITS = 200;
const PAYLOAD_BYTES = 1_000_000;
const LANE_BATCHES = 1000;
const REQUEST_BYTES = 100_000;

/** Splits units, in order, so that no payload, message or history comes near a limit of the server's. */
export function planLanes(
  { units, request }: Pick<FleetRun, "units" | "request">,
  batchUnits = BATCH_UNITS,
): LanePlan[] {
  const requestBytes = bytesOf(request);
  if (requestBytes > REQUEST_BYTES) {
    throw new Problem({
      code: "run-too-large",
      message: `The run's options take more than ${REQUEST_BYTES / 1000} KB.`,
      hint: "Give fewer addresses with --resource.",
    });
  }
  return [...new Set(units.map(({ queue }) => queue))].flatMap((queue) => {
    const ids = units.filter((unit) => unit.queue === queue).map(({ id }) => id);
    // A batch schedules its reads in one message, each with the request.
    const batches = split(ids, batchUnits, (id) => bytesOf(id) + requestBytes);
    return split(batches, LANE_BATCHES, bytesOf).map((each) => ({ queue, batches: each }));
  });
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value)) + 1;
}

function split<T>(items: readonly T[], most: number, sizeOf: (item: T) => number): T[][] {
  const groups: T[][] = [];
  let bytes = 0;
  for (const item of items) {
    const [last, size] = [groups.at(-1), sizeOf(item)];
    if (last && last.length < most && bytes + size <= PAYLOAD_BYTES) {
      last.push(item);
      bytes += size;
    } else {
      groups.push([item]);
      bytes = size;
    }
  }
  return groups;
}
