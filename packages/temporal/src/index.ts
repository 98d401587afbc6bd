// What chant's own CLI loads for --temporal. Any release may change it.
import type { WorkerOptions } from "./worker.js";

export { connectFleet, type FleetOptions } from "./fleet.js";
export type { ServerOptions } from "./settings.js";
export type { WorkerEvent, WorkerOptions } from "./worker.js";

/** Takes reads until the signal, or until the checkout changes. A client never loads the native code for it. */
export async function runWorker(options: WorkerOptions): Promise<void> {
  return (await import("./worker.js")).serveReads(options);
}
