/** Values that were worked out a moment ago. */
export interface Recent<T> {
  get(key: string): T | undefined;
  /** `since` is when the work began, so that a slow read is not kept for longer than a quick one. */
  set(key: string, value: T, bytes: number, since: number): void;
}

/** How long a value is reused, and so how late a change to the store can show. */
export const RECENT_MS = 250;

const ENTRY_BYTES = 1024;

/**
 * Keeps values for `RECENT_MS`, within `maxBytes`. It holds no promises: an edge runtime may drop the work of
 * a request that was cancelled, and any other request that waited for it would hang.
 */
export function recent<T>(maxBytes: number): Recent<T> {
  const entries = new Map<string, { value: T; size: number; since: number }>();
  let total = 0;
  // A clock that was set back must not keep a value alive.
  const fresh = (since: number): boolean => Math.abs(Date.now() - since) < RECENT_MS;
  const drop = (key: string): void => {
    total -= entries.get(key)?.size ?? 0;
    entries.delete(key);
  };
  return {
    get(key) {
      const entry = entries.get(key);
      return entry && fresh(entry.since) ? entry.value : undefined;
    },
    set(key, value, bytes, since) {
      const size = bytes + ENTRY_BYTES;
      if (size > maxBytes / 2) return;
      drop(key);
      for (const [oldest, entry] of entries) {
        if (total + size <= maxBytes && fresh(entry.since)) break;
        drop(oldest);
      }
      entries.set(key, { value, size, since });
      total += size;
    },
  };
}
