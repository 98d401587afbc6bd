import { AwsV4Signer } from "aws4fetch";
import { elementTexts, errorCode } from "./aws-xml.js";
import { backOff } from "./backoff.js";
import { sha256Hex } from "./digest.js";
import { StoreError } from "./error.js";
import { checkKey, folderPrefix, isKey } from "./key.js";
import { ARCHIVE_NAME, contentTypeOf } from "./layout.js";
import type { Store } from "./store.js";

/** What signs requests to S3. */
export interface S3Credentials {
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
  readonly sessionToken?: string | undefined;
}

/** Where a bucket is, and how to reach it. */
export interface S3StoreOptions {
  readonly bucket: string;
  /** The folder of the bucket that is the store's top, with no slash at either end. */
  readonly path?: string | undefined;
  /** The default is us-east-1. A bucket that names another region is followed there. */
  readonly region?: string | undefined;
  /** The URL of a service other than AWS's own. */
  readonly endpoint?: string | undefined;
  /** Puts the bucket in the path, not the host. The default with an endpoint, or a dot in the name. */
  readonly pathStyle?: boolean | undefined;
  /** A function is asked before each request, so that it can renew them. */
  readonly credentials: S3Credentials | (() => Promise<S3Credentials>);
  /** The default is the global one. */
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly bytes: Uint8Array;
  /** S3's name for the error, or empty. */
  readonly code: string;
}

const ATTEMPTS = 6;
const TIMEOUT_MS = 300_000;
// 409 is two conditional writes that met.
const PASSING = [408, 409, 429, 500, 502, 503, 504];
const REGION = /^[a-z0-9-]{1,40}$/i;

/** The domain of AWS's own services in a region. */
export function awsDomain(region: string): string {
  if (REGION.test(region)) return `${region}.amazonaws.com${region.startsWith("cn-") ? ".cn" : ""}`;
  throw invalid("The AWS region is not valid.", "Set AWS_REGION to a name such as eu-west-1.");
}

/** Checks an endpoint, without ever showing it, and drops the slash at its end. */
export function checkEndpoint(endpoint: string): string {
  if (/^https?:\/\/[^@?#]+$/.test(endpoint) && URL.canParse(endpoint)) return endpoint.replace(/\/$/, "");
  throw invalid(
    "The AWS endpoint is not valid.",
    "Set AWS_ENDPOINT_URL to an http:// or https:// URL with no user, password or query.",
  );
}

/** A store in an S3 bucket, or in any service with S3's conditional writes. */
export function s3Store(options: S3StoreOptions): Store {
  const { bucket, credentials, fetch: request = (url, init) => fetch(url, init) } = options;
  if (!/^[a-z0-9][\w.-]{1,254}$/i.test(bucket)) {
    throw invalid(
      "The store's bucket name is not valid.",
      "Write the store as s3://BUCKET or s3://BUCKET/PATH.",
    );
  }
  const top = folderPrefix(options.path ?? "");
  const location = `s3://${bucket}/${top}`.slice(0, -1);
  const endpoint = options.endpoint === undefined ? undefined : checkEndpoint(options.endpoint);
  const pathStyle = options.pathStyle ?? (endpoint !== undefined || /[^a-z0-9-]/.test(bucket));
  let region = options.region ?? "us-east-1";

  function base(): string {
    const service = endpoint ?? `https://s3.${awsDomain(region)}`;
    return pathStyle ? `${service}/${bucket}` : service.replace("://", `://${bucket}.`);
  }
  const objectPath = (key: string): string => `/${(top + key).split("/").map(encodeURIComponent).join("/")}`;

  async function send(
    path: string,
    headers: Record<string, string> = {},
    body?: Uint8Array,
  ): Promise<Answer> {
    const method = body === undefined ? "GET" : "PUT";
    const digest = await sha256Hex(body ?? new Uint8Array());
    for (let attempt = 1; ; attempt++) {
      const keys = typeof credentials === "function" ? await credentials() : credentials;
      const { accessKeyId, secretAccessKey, sessionToken = "" } = keys;
      // A header that cannot be set would be quoted in the error.
      if (!/^[!-~]+$/.test(accessKeyId + sessionToken)) {
        throw invalid("The AWS access key or session token holds a space or a line break.", "Copy it again.");
      }
      const url = base() + path;
      const signed = await new AwsV4Signer({
        ...{ url, method, region, service: "s3", accessKeyId, secretAccessKey, sessionToken },
        headers: { ...headers, "x-amz-content-sha256": digest },
      }).sign();
      // A compressed answer has a weak ETag, which no write would match.
      signed.headers.set("accept-encoding", "identity");
      let answer: Answer;
      try {
        const response = await request(url, {
          method,
          headers: signed.headers,
          body: body === undefined ? null : new Uint8Array(body),
          redirect: "manual",
          signal: AbortSignal.timeout(TIMEOUT_MS),
        });
        const bytes = new Uint8Array(await response.arrayBuffer());
        const code = response.ok ? "" : errorCode(new TextDecoder().decode(bytes));
        answer = { status: response.status, headers: response.headers, bytes, code };
      } catch (error) {
        if (attempt === ATTEMPTS) throw unreachable(url, error);
        await backOff(attempt, 25, 2000);
        continue;
      }
      if (attempt === ATTEMPTS) return answer;
      const home = answer.headers.get("x-amz-bucket-region") ?? "";
      if ([301, 307, 400].includes(answer.status) && REGION.test(home) && !signedFor(signed.headers, home))
        region = home;
      else if (PASSING.includes(answer.status) || answer.code === "RequestTimeout")
        await backOff(attempt, 50, 3000);
      else return answer;
    }
  }

  const refused = (verb: string, key: string, { status, code }: Answer): StoreError =>
    new StoreError(
      "registry-store-failed",
      `Cannot ${verb} ${location}/${key}: S3 answered ${`${status} ${code}`.trim()}.`,
      advice(verb, status, code),
    );

  return {
    location,
    async get(key) {
      if (!isKey(key)) return undefined;
      const answer = await send(objectPath(key));
      if (answer.code === "NoSuchKey") return undefined;
      const etag = answer.headers.get("etag");
      if (answer.status !== 200 || etag === null) throw refused("read", key, answer);
      return { bytes: answer.bytes, etag };
    },
    async put(key, bytes, condition) {
      checkKey(key);
      const headers = {
        "content-type": contentTypeOf(key),
        "cache-control": key.endsWith(`/${ARCHIVE_NAME}`) ? "max-age=31536000, immutable" : "no-cache",
        ...("etag" in condition ? { "if-match": condition.etag } : { "if-none-match": "*" }),
      };
      const answer = await send(objectPath(key), headers, bytes);
      if (answer.status === 200) return true;
      if (answer.status === 412 || answer.code === "NoSuchKey") return false;
      throw refused("write", key, answer);
    },
    async list(folder) {
      const query = `/?list-type=2&prefix=${encodeURIComponent(top + folderPrefix(folder))}`;
      const keys: string[] = [];
      for (let from = ""; ; ) {
        const answer = await send(query + from);
        const xml = new TextDecoder().decode(answer.bytes);
        const truncated = elementTexts(xml, "IsTruncated")[0];
        if (answer.status !== 200 || truncated === undefined) throw refused("list", folder, answer);
        keys.push(...elementTexts(xml, "Key").map((key) => key.slice(top.length)));
        if (truncated === "false") return keys.filter(isKey).sort();
        const token = elementTexts(xml, "NextContinuationToken")[0];
        const next = `&continuation-token=${encodeURIComponent(token ?? "")}`;
        if (!token || next === from) throw refused("list the rest of", folder, answer);
        from = next;
      }
    },
  };
}

/** Another request may have changed the store's region since this one was signed. */
function signedFor(headers: Headers, region: string): boolean {
  return headers.get("authorization")?.includes(`/${region}/s3/`) ?? false;
}

function invalid(message: string, hint: string): StoreError {
  return new StoreError("registry-store-invalid", message, hint);
}

/** Says why a request got no answer, by the failure's code alone. */
export function unreachable(url: string, error: unknown): Error {
  // A bad proxy setting explains itself.
  const own = [error, error instanceof Error && error.cause].find(
    (each) => each instanceof Error && each.name === "ChantError",
  );
  if (own instanceof Error) return own;
  const cause = error instanceof Error ? error.cause : undefined;
  const reason = cause instanceof Error && "code" in cause ? ` (${String(cause.code)})` : "";
  return new StoreError(
    "registry-store-failed",
    `Cannot reach ${new URL(url).origin}${reason}.`,
    "Check the network, the region and the endpoint. A private CA goes in SSL_CERT_FILE.",
  );
}

function advice(verb: string, status: number, code: string): string {
  if (code === "NoSuchBucket") return "Create the bucket, or correct its name.";
  if (code === "RequestTimeTooSkewed") return "Correct this machine's clock.";
  if (/Token|AccessKey|Signature/.test(code))
    return "The AWS credentials are wrong or have expired. Renew them.";
  if (status === 403 && verb === "read") {
    return "Allow s3:GetObject, and s3:ListBucket on the bucket: without it, S3 answers 403 for a missing object.";
  }
  if (status === 403) return `Allow ${verb === "write" ? "s3:PutObject and s3:GetObject" : "s3:ListBucket"}.`;
  if (status === 501) return "The service must support conditional writes (If-Match and If-None-Match).";
  return PASSING.includes(status) ? "Run the command again." : "Check the bucket's region and the endpoint.";
}
