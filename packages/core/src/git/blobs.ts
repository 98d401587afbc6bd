import { type FileResult, MAX_FILE_BYTES } from "../files/host.js";
import { found, TOO_LARGE, unreadable } from "../files/results.js";
import type { Repository } from "./repository.js";

export const NOT_IN_CLONE: FileResult<never> = unreadable("is missing from the clone's objects");

const MAX_BATCH_BYTES = MAX_FILE_BYTES + 1024 * 1024;

/**
 * Reads blobs by id with one process. The first id is always answered. The others are guesses, and are
 * left out from the point where the batch grows too large or git gives up.
 */
export function readBlobs(
  repository: Repository,
  ids: readonly string[],
): Map<string, FileResult<Uint8Array>> {
  const { stdout, overflowed } = repository.attempt(["cat-file", "--batch", "--buffer"], {
    input: `${ids.join("\n")}\n`,
    maxBytes: MAX_BATCH_BYTES,
  });
  const blobs = new Map<string, FileResult<Uint8Array>>();
  let at = 0;
  for (const id of ids) {
    const end = stdout.indexOf(10, at);
    if (end < 0) break;
    const [, type, length] = stdout.toString("latin1", at, end).split(" ");
    at = end + 1;
    if (type !== "blob") {
      blobs.set(id, NOT_IN_CLONE);
      if (type === "missing") continue;
      break;
    }
    const size = Number(length);
    if (size > MAX_FILE_BYTES) blobs.set(id, TOO_LARGE);
    else if (at + size < stdout.length) blobs.set(id, found(stdout.subarray(at, at + size)));
    at += size + 1;
  }
  const [first] = ids;
  if (first === undefined || blobs.has(first)) return blobs;
  // Git may have died on a later id, with the first still in its buffer.
  if (ids.length > 1) return readBlobs(repository, [first]);
  return blobs.set(first, overflowed ? TOO_LARGE : NOT_IN_CLONE);
}
