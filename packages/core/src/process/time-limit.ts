/** Timers overflow past this, and then fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** What a command reports for work that its caller's signal ended. */
export const CANCELLED = {
  code: "cancelled",
  message: "The run was interrupted.",
  hint: "Run it again.",
} as const;

/** What a command reports for work that ran past `--timeout`. */
export function timeoutError(message: string): { code: string; message: string; hint: string } {
  const hint = "Raise --timeout, or check that the services it calls can be reached.";
  return { code: "timeout", message, hint };
}

/**
 * Runs work with a signal that aborts with `outer`, or when the time is up. Undefined if it did: what a
 * lexicon makes of an interrupted tool is not to be trusted, least of all "no findings".
 */
export async function withTimeLimit<T extends object>(
  seconds: number | undefined,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  const bounds = new AbortController();
  const abort = (): void => bounds.abort();
  const timer =
    seconds === undefined ? undefined : setTimeout(abort, Math.min(seconds * 1000, LONGEST_TIMER_MS));
  outer?.addEventListener("abort", abort);
  if (outer?.aborted) abort();
  try {
    const answer = await work(bounds.signal);
    return bounds.signal.aborted ? undefined : answer;
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener("abort", abort);
  }
}
