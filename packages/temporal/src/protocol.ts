// What crosses the server. Workflows import this, so it must import nothing of Node's.

/** Raise it with any change here or in the workflows. Each version has task queues of its own. */
export const PROTOCOL = 1;

/** The most workers that one read is given to. */
export const ATTEMPTS = 5;

/** Text of any size, in a form that fits in a payload. A chunk is the input of a workflow of its own. */
export type Parcel =
  { readonly text: string } | { readonly gzip: string } | { readonly chunks: string; readonly count: number };

/** The same for each read of a run. */
export interface Terms {
  readonly run: string;
  readonly request: string;
  readonly timeoutSeconds: number;
  readonly heartbeatSeconds: number;
  readonly concurrency?: number | undefined;
}

/** The units that one workflow reads. */
export interface Batch {
  readonly terms: Terms;
  readonly units: readonly string[];
}

/** Batches for one task queue. A run's first lane has the run's id, and holds its manifest. */
export interface Lane {
  readonly terms: Terms;
  readonly batches: readonly (readonly string[])[];
  readonly manifest?: Parcel;
}

/** The input of the activity. */
export interface ReadTask {
  readonly run: string;
  readonly unit: string;
  readonly request: string;
}

/** What one attempt has said so far. Each heartbeat holds all of it, since heartbeats are merged and dropped. */
export interface Progress {
  readonly attempt: number;
  readonly lines: readonly { readonly type: "step" | "warning"; readonly message: string }[];
}

/** The result of the activity. The parcel holds a `Progress` as one line of JSON, and then the reading. */
export interface ReadResult {
  readonly ms: number;
  /** Missing if the reading is too large to carry. */
  readonly parcel?: Parcel;
}

export function laneId(run: string, index: number): string {
  return index === 0 ? run : `${run}.${index + 1}`;
}

export function batchId(lane: string, index: number): string {
  return `${lane}/${index + 1}`;
}
