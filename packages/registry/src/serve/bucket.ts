import type { StoreReader } from "../store/store.js";

/** The part of a bucket binding, such as Cloudflare R2's, that a registry needs. */
export interface BucketBinding {
  /** Null when there is no such object. */
  get(key: string): Promise<{ readonly etag: string; arrayBuffer(): Promise<ArrayBuffer> } | null>;
}

/** Reads a store through an edge runtime's bucket binding. */
export function bucketReader(bucket: BucketBinding): StoreReader {
  return {
    async get(key) {
      const object = await bucket.get(key);
      if (object === null) return undefined;
      return { bytes: new Uint8Array(await object.arrayBuffer()), etag: object.etag };
    },
  };
}
