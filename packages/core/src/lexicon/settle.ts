/** Waits for a lexicon's promise, but not past `seconds`, nor once nothing is left that could settle it. */
export async function settled<T>(work: Promise<T>, seconds?: number): Promise<T> {
  let giveUp: (error: Error) => void;
  const stalled = new Promise<never>((_, reject) => {
    giveUp = reject;
  });
  // The immediate revives the event loop, so that a second stall is noticed too.
  const idle = (): void => void setImmediate(() => giveUp(new Error("its promise never settles")));
  const timer =
    seconds === undefined
      ? undefined
      : setTimeout(() => giveUp(new Error(`it gave no answer within ${seconds} s`)), seconds * 1000).unref();
  process.once("beforeExit", idle);
  try {
    return await Promise.race([work, stalled]);
  } finally {
    clearTimeout(timer);
    process.off("beforeExit", idle);
  }
}

/** How long a descriptor or a capability may take to load. */
export const LOAD_SECONDS = 30;
