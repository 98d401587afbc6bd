import { createHash } from "node:crypto";
import { gunzipSync, constants as zlib } from "node:zlib";
import type { Check } from "@chant/core";
import { get, httpUrl, problem, type Transport } from "./http.js";

/** A check before it has a name. */
export type Finding = Omit<Check, "name">;

const MAX_ARCHIVE_BYTES = 256_000_000;
const FORMAT = /(?:^|\.)(zip|tgz|tbz2|txz|tzst|tar(?:\.(?:gz|bz2|xz|zst))?)$/;

/** Whether a location is an archive over HTTP, and not Git, S3 or another kind of source. */
export function isHttpLocation(location: string): boolean {
  return /^https?:\/\//i.test(location);
}

/** Fetches an archive as the engines do, with no token. Messages name only its origin, as it may be signed. */
export async function fetchArchive(transport: Transport, location: string): Promise<Buffer> {
  const url = httpUrl(location, undefined, "The download location");
  url.pathname = url.pathname.replace(/\/\/.*/, "");
  const format = FORMAT.exec(url.searchParams.get("archive") ?? url.pathname)?.[1];
  if (format === undefined) {
    const hint = "End its path in .tar.gz or .zip, or add ?archive=tar.gz.";
    throw problem("registry-archive", "The download location does not name an archive format.", hint);
  }
  for (const name of ["archive", "checksum"]) url.searchParams.delete(name);
  url.searchParams.sort();

  const label = `the archive on ${url.origin}`;
  const { status, headers, body } = await get(transport, { url, label, maxBytes: MAX_ARCHIVE_BYTES });
  if (status !== 200) {
    const hint =
      status === 401 || status === 403
        ? "The engines never send the token for an archive. Answer the download with a signed URL."
        : "Check that the download location points to the archive.";
    throw problem("registry-archive", `Without a token, ${label} answered ${status}.`, hint);
  }
  const gzip = format === "tar.gz" || format === "tgz";
  if ((gzip && !isGzip(body)) || (format === "zip" && body.toString("latin1", 0, 2) !== "PK")) {
    // A server that really compresses it a second time does no harm.
    if (gzip && /gzip/i.test(headers.get("content-encoding") ?? "")) {
      const message = "The archive is served with `Content-Encoding: gzip`, so the engines unpack it twice.";
      throw problem("registry-archive", message, "Remove that header from archives.");
    }
    const hint = "Check that the server sends the file itself, and not a sign-in or error page.";
    throw problem("registry-archive", `What ${url.origin} sent is not a ${format} archive.`, hint);
  }
  return body;
}

function isGzip(bytes: Buffer): boolean {
  try {
    gunzipSync(bytes.subarray(0, 1024), { finishFlush: zlib.Z_SYNC_FLUSH });
    return bytes.length >= 18;
  } catch {
    return false;
  }
}

/** Compares an archive with the checksum on its location, and with the one that was published. */
export function checkChecksum(bytes: Buffer, location: string, published: string | undefined): Finding {
  const digest = (kind: string): string => createHash(kind).update(bytes).digest("hex");
  const written = new URL(location).searchParams.get("checksum")?.toLowerCase();
  const hex = /^(?:(?:md5|sha1|sha256|sha512):)?([0-9a-f]+)$/.exec(written ?? "")?.[1];
  const hint = "The archive changed after it was published. Restore it, and clear any cache before it.";
  if (hex !== undefined && !["sha256", "sha512", "sha1", "md5"].some((kind) => digest(kind) === hex)) {
    return { status: "error", message: "The archive does not match the checksum on its location.", hint };
  }
  if (published !== undefined && published !== digest("sha256")) {
    return { status: "error", message: "The archive does not match the checksum in release.json.", hint };
  }
  if (hex !== undefined) return { status: "ok", message: "It matches, and the engine verifies it." };
  if (published !== undefined) {
    return { status: "ok", message: "It matches release.json. The engine does not verify it." };
  }
  return {
    status: "warning",
    message: "There is no checksum that chant can compare.",
    hint: "Add ?checksum=sha256:HEX to the download location.",
  };
}
