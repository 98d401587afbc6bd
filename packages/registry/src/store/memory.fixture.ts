import { checkKey, folderPrefix, isKey } from "./key.js";
import type { Store, StoredObject } from "./store.js";

/** A store that lasts as long as the process. */
export function memoryStore(): Store {
  const objects = new Map<string, StoredObject>();
  let writes = 0;
  return {
    location: "memory",
    async get(key) {
      const found = isKey(key) ? objects.get(key) : undefined;
      return found && { bytes: new Uint8Array(found.bytes), etag: found.etag };
    },
    async put(key, bytes, condition) {
      checkKey(key);
      if (objects.get(key)?.etag !== ("etag" in condition ? condition.etag : undefined)) return false;
      objects.set(key, { bytes: new Uint8Array(bytes), etag: `"${++writes}"` });
      return true;
    },
    async list(folder) {
      const prefix = folderPrefix(folder);
      return [...objects.keys()].filter((key) => key.startsWith(prefix)).sort();
    },
  };
}
