import { ARCHIVE_NAME, contentTypeOf } from "../store/layout.js";
import type { StoredObject } from "../store/store.js";

/** A successful response as data, which many requests can share. */
export interface Answer {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly headers: Readonly<Record<string, string>>;
}

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** An object as it is stored. Shared caches may keep it only when the registry is open. */
export function objectAnswer(key: string, { bytes, etag }: StoredObject, open: boolean): Answer {
  const lasting = open && key.endsWith(ARCHIVE_NAME);
  return answer(bytes, {
    "content-type": contentTypeOf(key),
    "cache-control": lasting
      ? "public, max-age=31536000, immutable"
      : open
        ? "no-cache"
        : "private, no-cache",
    // Some stores quote their tags and some do not.
    etag: `"${etag.replace(/^W\/|[^!#-+\--~]/g, "")}"`,
    ...(key.endsWith(".html") && {
      "content-security-policy": PAGE_POLICY,
      "referrer-policy": "no-referrer",
    }),
  });
}

/** A document that the server writes itself. */
export function jsonAnswer(document: object, headers: Readonly<Record<string, string>>): Answer {
  const bytes = new TextEncoder().encode(`${JSON.stringify(document)}\n`);
  return answer(bytes, { "content-type": "application/json", ...headers });
}

/** Terraform and Terragrunt read the header, and OpenTofu the body. */
export function downloadAnswer(sha256: string, signedQuery: string | undefined): Answer {
  const location = `./${ARCHIVE_NAME}?checksum=sha256:${sha256}${signedQuery ? `&${signedQuery}` : ""}`;
  return jsonAnswer(
    { location },
    { "x-terraform-get": location, "cache-control": signedQuery ? "private, no-store" : "no-cache" },
  );
}

/** Sends an answer, or 304 to a client that has it. */
export function send({ bytes, headers }: Answer, ifNoneMatch: string | null): Response {
  const held = ifNoneMatch
    ?.split(",")
    .some((tag) => ["*", headers.etag].includes(tag.trim().replace(/^W\//, "")));
  if (!held) return new Response(bytes, { headers });
  const { "content-length": _length, "content-type": _type, ...kept } = headers;
  return new Response(null, { status: 304, headers: kept });
}

/** An error in the form of the registry protocol. No cache may keep it. */
export function refusal(status: number, message: string, headers: Record<string, string> = {}): Response {
  const made = jsonAnswer({ errors: [message] }, { "cache-control": "no-store", ...headers });
  return new Response(made.bytes, { status, headers: made.headers });
}

function answer(bytes: Uint8Array, headers: Readonly<Record<string, string>>): Answer {
  return {
    // No store reads into shared memory.
    bytes: bytes as Uint8Array<ArrayBuffer>,
    headers: { ...headers, "content-length": String(bytes.byteLength), "x-content-type-options": "nosniff" },
  };
}
