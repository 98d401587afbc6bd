/** A piece of work, and what it is expected to cost. */
export interface Job<T> {
  readonly seconds: number;
  readonly memoryBytes: number;
  run(): Promise<T>;
}

/** What the jobs that run at one time may take together. */
export interface Capacity {
  readonly slots: number;
  readonly memoryBytes: number;
}

/**
 * Runs jobs, slowest first, and gives their results in the order of `jobs`. One always runs, even if it
 * does not fit. None overtakes a job that waits for memory, which would leave the slowest for last.
 */
export async function schedule<T>(jobs: readonly Job<T>[], capacity: Capacity): Promise<T[]> {
  const results: Promise<T>[] = new Array(jobs.length);
  let running = 0;
  let reserved = 0;
  let wake = (): void => {};
  for (const [at, job] of [...jobs.entries()].sort(([, a], [, b]) => b.seconds - a.seconds)) {
    while (running > 0 && (running >= capacity.slots || reserved + job.memoryBytes > capacity.memoryBytes)) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    running++;
    reserved += job.memoryBytes;
    const release = (): void => {
      running--;
      reserved -= job.memoryBytes;
      wake();
    };
    const result = job.run();
    result.then(release, release);
    results[at] = result;
  }
  // A failure waits for the other jobs, so that they clean up.
  await Promise.allSettled(results);
  return Promise.all(results);
}
