/** Waits a random time that grows with each attempt, so that rivals fall out of step. */
export function backOff(attempt: number, firstMs: number, longestMs: number): Promise<void> {
  const ms = Math.random() * Math.min(longestMs, firstMs * 2 ** attempt);
  return new Promise((resolve) => setTimeout(resolve, ms));
}
