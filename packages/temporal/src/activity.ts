import type { WorkerReads } from "@chant/core/internal";
import { Context } from "@temporalio/activity";
import { ApplicationFailure, CancelledFailure } from "@temporalio/common";
import { pack } from "./parcel.js";
import type { Progress, ReadResult, ReadTask } from "./protocol.js";
import type { Server } from "./server.js";

/** What a worker says of each read. A `stopped` read was cancelled, or left to another worker. */
export type ReadEvent = { readonly unit: string; readonly run: string } & (
  | { readonly type: "start" }
  | { readonly type: "end"; readonly outcome: "read" | "stopped"; readonly ms: number }
);

export interface Reader {
  readonly server: Server;
  readonly reads: WorkerReads;
  readonly stopping: AbortSignal;
  /** Whether the checkout is as it was. The worker stops if not. */
  fits(): boolean;
  onEvent?(event: ReadEvent): void;
}

/** Also how soon a worker hears of a cancellation. */
export const HEARTBEAT_MS = 500;

/** Lines past this many bytes reach the client only with the result. */
const HEARTBEAT_BYTES = 8000;

/** The activity. What it throws enters the history, so it throws only fixed words, with no stack. */
export async function readDrift(
  { server, reads, stopping, fits, onEvent }: Reader,
  { run, unit, request }: ReadTask,
): Promise<ReadResult> {
  const context = Context.current();
  const { attempt, taskQueue } = context.info;
  const signal = AbortSignal.any([context.cancellationSignal, stopping]);
  const lines: Progress["lines"][number][] = [];
  let bytes = 0;
  let fitting = 0;
  const beat = (): void => context.heartbeat({ attempt, lines: lines.slice(0, fitting) } satisfies Progress);
  const say = (type: "step" | "warning", message: string): void => {
    lines.push({ type, message });
    bytes += Buffer.byteLength(JSON.stringify(lines.at(-1)));
    if (bytes <= HEARTBEAT_BYTES) fitting = lines.length;
  };
  const log = {
    step: (message: string) => say("step", message),
    warn: (message: string) => say("warning", message),
  };

  const timer = setInterval(beat, HEARTBEAT_MS);
  const started = performance.now();
  let outcome: "read" | "stopped" = "stopped";
  let reason = "The worker could not finish the read.";
  const check = (): void => {
    signal.throwIfAborted();
    if (fits()) return;
    reason = "The worker's checkout changed.";
    throw new Error(reason);
  };
  onEvent?.({ type: "start", unit, run });
  try {
    check();
    const pending = reads.read(unit, request, { signal, log });
    beat();
    const reading = await pending;
    const ms = performance.now() - started;
    // Files that changed during the read make it a read of no commit.
    check();
    const text = `${JSON.stringify({ attempt, lines } satisfies Progress)}\n${reading}`;
    const parcel = await pack(server, text, { run, taskQueue, signal });
    outcome = "read";
    return { ms, parcel };
  } catch {
    const failure =
      signal.aborted && !stopping.aborted
        ? new CancelledFailure("The read was cancelled.")
        : ApplicationFailure.retryable(signal.aborted ? "The worker was stopped." : reason);
    failure.stack = "";
    throw failure;
  } finally {
    clearInterval(timer);
    onEvent?.({ type: "end", unit, run, outcome, ms: performance.now() - started });
  }
}
