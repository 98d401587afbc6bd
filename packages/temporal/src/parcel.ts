import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { inputOf, startOnce } from "./history.js";
import type { Parcel } from "./protocol.js";
import type { Server } from "./server.js";

/** A batch of results of this size stays far below the limit on a history. */
const INLINE_BYTES = 32 * 1024;

/** Below the size of payload at which a server starts to warn. */
const CHUNK_BYTES = 500 * 1024;

/** Half of the longest string that Node can hold. */
export const LARGEST_MB = 256;

const LARGEST_BYTES = LARGEST_MB * 2 ** 20;

/** Packs text for a payload. It gives nothing for text that is too large. */
export async function pack(
  server: Server,
  text: string,
  { run, taskQueue, signal }: { run: string; taskQueue: string; signal?: AbortSignal },
): Promise<Parcel | undefined> {
  const size = Buffer.byteLength(text);
  if (size > LARGEST_BYTES) return undefined;
  if (size <= INLINE_BYTES) return { text };
  const bytes = await promisify(gzip)(text);
  if (bytes.length <= INLINE_BYTES) return { gzip: bytes.toString("base64") };
  const chunks = `${run}/chunks/${randomUUID()}`;
  const count = Math.ceil(bytes.length / CHUNK_BYTES);
  for (let at = 0; at < count; at++) {
    const args = [bytes.subarray(at * CHUNK_BYTES, (at + 1) * CHUNK_BYTES)];
    await startOnce(
      server,
      "chantChunk",
      { workflowId: `${chunks}/${at}`, taskQueue, args, workflowExecutionTimeout: "1h" },
      signal,
    );
  }
  return { chunks, count };
}

/** The whole text, or nothing if a piece is missing or damaged. */
export async function unpack(
  server: Server,
  parcel: Parcel,
  signal?: AbortSignal,
): Promise<string | undefined> {
  if ("text" in parcel) return parcel.text;
  const pieces: Uint8Array[] = [];
  if ("gzip" in parcel) pieces.push(Buffer.from(parcel.gzip, "base64"));
  else {
    for (let at = 0; at < parcel.count; at++) {
      const piece = await inputOf<Uint8Array>(server, "chantChunk", `${parcel.chunks}/${at}`, signal);
      if (!piece) return undefined;
      pieces.push(piece);
    }
  }
  // gzip ends with a checksum and a length, so text that was cut does not pass.
  return promisify(gunzip)(Buffer.concat(pieces), { maxOutputLength: LARGEST_BYTES }).then(
    String,
    () => undefined,
  );
}
