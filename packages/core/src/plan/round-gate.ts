import type { Capacity } from "../drift/schedule.js";

/** Runs a job once there is room for it. */
export type Gate = <T>(memoryBytes: number, job: () => Promise<T>) => Promise<T>;

/** Admits jobs in the order in which they arrive. One always runs, even if it does not fit. */
export function roundGate(capacity: Capacity): Gate {
  const queue: { readonly memoryBytes: number; start(): void }[] = [];
  let running = 0;
  let reserved = 0;
  const admit = (): void => {
    for (let next = queue[0]; next; next = queue[0]) {
      if (running > 0 && (running >= capacity.slots || reserved + next.memoryBytes > capacity.memoryBytes))
        return;
      queue.shift();
      running++;
      reserved += next.memoryBytes;
      next.start();
    }
  };
  return async (memoryBytes, job) => {
    await new Promise<void>((start) => {
      queue.push({ memoryBytes, start });
      admit();
    });
    try {
      return await job();
    } finally {
      running--;
      reserved -= memoryBytes;
      admit();
    }
  };
}
