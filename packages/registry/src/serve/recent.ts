/** Values that were worked out a moment ago. */
export interface Recent<T> {
  /** Undefined asks the caller to work the value out, and to `set` it. */
  get(key: string): T | undefined;
  /** `since` is when the work began, so that a slow read is not kept for longer than a quick one. */
  set(key: string, value: T, bytes: number, since: number): void;
  drop(key: string): void;
}

/** How long a value is reused before one caller is asked to renew it. */
export const RECENT_MS = 250;

/** Until this age the others still get it, so a busy key costs one read and not one for each client. */
export const OLDEST_MS = 1000;

const ENTRY_BYTES = 1024;

/**
 * Keeps values for a moment, within `maxBytes`. It holds no promises: an edge runtime may drop the work of
 * a request that was cancelled, and any other request that waited for it would hang.
 */
export function recent<T>(maxBytes: number): Recent<T> {
  const entries = new Map<string, { value: T; size: number; since: number; renewing: boolean }>();
  let total = 0;
  // A clock that was set back must not keep a value alive.
  const ageOf = (since: number): number => Math.abs(Date.now() - since);
  const drop = (key: string): void => {
    total -= entries.get(key)?.size ?? 0;
    entries.delete(key);
  };
  return {
    drop,
    get(key) {
      const entry = entries.get(key);
      if (entry === undefined) return undefined;
      if (ageOf(entry.since) < (entry.renewing ? OLDEST_MS : RECENT_MS)) return entry.value;
      entry.renewing = true;
      return undefined;
    },
    set(key, value, bytes, since) {
      const size = bytes + ENTRY_BYTES;
      drop(key);
      if (size > maxBytes / 2) return;
      for (const [oldest, entry] of entries) {
        if (total + size <= maxBytes && ageOf(entry.since) < OLDEST_MS) break;
        drop(oldest);
      }
      entries.set(key, { value, size, since, renewing: false });
      total += size;
    },
  };
}
