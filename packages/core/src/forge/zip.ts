import { unzipSync } from "fflate";

const MAX_BYTES = 256 * 2 ** 20;

/** The JSON files of an archive, as far as they fit in 256 MiB. What is no archive has none. */
export function jsonFilesIn(zip: Uint8Array): Uint8Array[] {
  let total = 0;
  try {
    const files = unzipSync(zip, {
      filter({ name, originalSize }) {
        if (!name.endsWith(".json")) return false;
        total += originalSize;
        return total <= MAX_BYTES;
      },
    });
    return Object.values(files);
  } catch {
    return [];
  }
}
