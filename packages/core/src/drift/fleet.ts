import type { DriftError } from "./records.js";

/** What a client and a worker must have in common. */
export interface Checkout {
  readonly commit: string;
  /** From the top of the repository to the project. */
  readonly folder: string;
  /** Changes when `FleetRun.request`, `FleetRun.context` or a reading changes its meaning. */
  readonly protocol: number;
}

/** A run as a fleet knows it. The fleet carries its texts without looking inside. */
export interface FleetRun {
  readonly checkout: Checkout;
  /** In the order in which to read them. */
  readonly units: readonly { readonly id: string; readonly queue: string }[];
  /** Handed to `WorkerReads.read` with each unit. */
  readonly request: string;
  /** Kept for a client that attaches. */
  readonly context: string;
  readonly timeoutSeconds: number;
  /** The most reads at once on each queue. */
  readonly concurrency?: number | undefined;
}

/** A unit ends at most once, with `read` or `failed`. It may do so without a `start`. */
export type FleetEvent = { readonly unit: string } & (
  | { readonly type: "start" }
  | { readonly type: "step" | "warning"; readonly message: string }
  | { readonly type: "read"; readonly reading: string; readonly ms: number }
  | { readonly type: "failed"; readonly error: DriftError }
);

/** A run that has been started. */
export interface StartedRun {
  readonly id: string;
  readonly checkout: Checkout;
  readonly context: string;
  /** Tells all that happened since the run began, until it ends. The signal cancels the run. */
  follow(onEvent: (event: FleetEvent) => void, signal?: AbortSignal): Promise<void>;
}

/** Other machines that read units. */
export interface Fleet {
  start(run: FleetRun): Promise<StartedRun>;
  attach(id: string): Promise<StartedRun>;
  close(): Promise<void>;
}

/** What a worker does, whatever brings it the work. */
export interface WorkerReads {
  readonly checkout: Checkout;
  /** How many reads suit this machine. */
  readonly slots: number;
  /** How the files differ from `checkout` by now, if they do. */
  changed(): string | undefined;
  /** Gives a redacted reading, as text. */
  read(
    unit: string,
    request: string,
    scope: {
      readonly signal: AbortSignal;
      readonly log: { step(message: string): void; warn(message: string): void };
    },
  ): Promise<string>;
}
