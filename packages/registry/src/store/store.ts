/** One object of a store. */
export interface StoredObject {
  readonly bytes: Uint8Array;
  /** Changes whenever the bytes do. */
  readonly etag: string;
}

/** Reads a store. Keys are POSIX paths from its top, with no `.`, `..` or empty segment. */
export interface StoreReader {
  /** Undefined only when the object is known to be missing. Any other failure rejects. */
  get(key: string): Promise<StoredObject | undefined>;
}

/** What must hold for a write to happen. */
export type WriteCondition = { readonly absent: true } | { readonly etag: string };

/** A directory or a bucket. */
export interface Store extends StoreReader {
  /** For messages. It holds no credential. */
  readonly location: string;
  /** Writes a whole object or nothing. Resolves to false when the condition does not hold. */
  put(key: string, bytes: Uint8Array, condition: WriteCondition): Promise<boolean>;
  /** Every key under a folder, sorted. */
  list(folder: string): Promise<readonly string[]>;
}
