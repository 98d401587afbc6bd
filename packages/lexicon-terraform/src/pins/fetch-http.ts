import { type Effects, isChantError } from "@chant/core";
import { failure } from "./versions-package.js";

interface HttpRequest {
  readonly url: URL;
  readonly maxBytes: number;
  readonly timeoutMs: number;
  readonly accept?: string;
  /** Sent to the URL's own origin only. */
  readonly authorization?: string | undefined;
  /** Makes it a POST, which follows no redirect. */
  readonly form?: URLSearchParams;
}

/** Only a 200 has a body. */
export interface HttpAnswer {
  readonly status: number;
  readonly headers: Headers;
  readonly body: Buffer;
  /** It came from the origin that was asked. */
  readonly own: boolean;
}

const MAX_REDIRECTS = 5;

export function basic(user: string, password: string): string {
  return `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;
}

/** One request within one deadline. Errors name only the origin, since a path may be signed. */
export async function ask(effects: Effects, request: HttpRequest): Promise<HttpAnswer> {
  const deadline = AbortSignal.timeout(request.timeoutMs);
  const { origin } = request.url;
  try {
    return await follow(effects, request, AbortSignal.any([effects.signal, deadline]));
  } catch (error) {
    if (deadline.aborted) throw failure(`${origin} did not answer within ${request.timeoutMs / 1000} s.`);
    let code = "no connection";
    for (let cause = error; cause instanceof Error; cause = cause.cause) {
      if (isChantError(cause)) throw cause;
      if ("code" in cause && typeof cause.code === "string") code = cause.code;
    }
    throw failure(`Cannot reach ${origin} (${code}).`, "Check the host, HTTPS_PROXY and SSL_CERT_FILE.");
  }
}

async function follow(effects: Effects, request: HttpRequest, signal: AbortSignal): Promise<HttpAnswer> {
  const { accept, authorization, form, maxBytes } = request;
  const { origin } = request.url;
  let { url } = request;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const own = url.origin === origin;
    const response = await effects.fetch(url, {
      signal,
      redirect: "manual",
      headers: {
        "user-agent": "chant",
        ...(accept && { accept }),
        ...(own && authorization && { authorization }),
        ...(form && { "content-type": "application/x-www-form-urlencoded" }),
      },
      ...(form && { method: "POST", body: form.toString() }),
    });
    const { status, headers } = response;
    if (status === 200) {
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of response.body ?? []) {
        size += chunk.length;
        if (size > maxBytes) throw failure(`${origin} sent more than ${maxBytes / 1_000_000} MB.`);
        chunks.push(chunk);
      }
      return { status, headers, own, body: Buffer.concat(chunks) };
    }
    await response.body?.cancel();
    const location = !form && status >= 301 && status <= 308 ? headers.get("location") : null;
    if (location === null) return { status, headers, own, body: Buffer.alloc(0) };
    const next = new URL(location, url);
    if (next.protocol !== "https:" && next.protocol !== url.protocol) {
      throw failure(`${origin} redirects to a URL that is not HTTPS.`);
    }
    url = next;
  }
  throw failure(`${origin} redirects more than ${MAX_REDIRECTS} times.`);
}
