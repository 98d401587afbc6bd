export { type S3Credentials, type S3StoreOptions, s3Store } from "../store/s3.js";
export type { Store, StoredObject, StoreReader, WriteCondition } from "../store/store.js";
export { type BucketBinding, bucketReader } from "./bucket.js";
export { createRegistryHandler, type RegistryHandler, type RegistryHandlerOptions } from "./handler.js";
