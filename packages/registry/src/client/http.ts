import { ChantError, isChantError } from "@chant/core";
import { type Credential, tokenHint } from "./credentials.js";

/** A GET. */
export interface Question {
  readonly url: URL;
  readonly credential?: Credential;
  readonly maxBytes: number;
  /** What messages call the URL, when its path may hold a signature. */
  readonly label?: string;
}

/** The last answer, after redirects. Only a 200 has a body. */
export interface Answer {
  readonly question: Question;
  readonly url: URL;
  readonly status: number;
  readonly headers: Headers;
  readonly body: Buffer;
  /** It came from the origin that was asked. */
  readonly own: boolean;
  readonly redirected: boolean;
}

export interface Transport {
  readonly fetch: typeof fetch;
  readonly timeoutMs: number;
  readonly signal?: AbortSignal | undefined;
}

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

export function problem(code: string, message: string, hint?: string): ChantError {
  return new ChantError({ code, message, ...(hint && { hint }) });
}

/** A URL without the parts that hold secrets. */
export function shown(url: URL): string {
  return url.origin + url.pathname;
}

export function nameOf(question: Question): string {
  return question.label ?? shown(question.url);
}

/** Reads an HTTP URL with no login. `what` names it, since the text cannot be quoted. */
export function httpUrl(text: string, base: URL | undefined, what: string): URL {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  if (url?.protocol !== "https:" && url?.protocol !== "http:") {
    throw problem("registry-url", `${what} is not an HTTP or HTTPS URL.`, "Write it as https://HOST/PATH.");
  }
  if (url.username || url.password) {
    const hint = "Remove it, and give a token in a TF_TOKEN_ variable or a credentials block.";
    throw problem("registry-url", `${what} holds a user name or password.`, hint);
  }
  return url;
}

/** Asks within one deadline, redirects and body included. Like the engines, it retries once after a 5xx. */
export async function get(transport: Transport, question: Question): Promise<Answer> {
  const { credential } = question;
  if (credential?.token && /[^\t\x20-\x7e]/.test(credential.token)) {
    const message = `The token from ${credential.source} has a character that a header cannot hold.`;
    throw problem("registry-token", message, "Look for a line break at its end.");
  }
  const deadline = AbortSignal.timeout(transport.timeoutMs);
  const signal = transport.signal ? AbortSignal.any([transport.signal, deadline]) : deadline;
  try {
    const answer = await follow(transport.fetch, question, signal);
    return answer.status >= 500 ? await follow(transport.fetch, question, signal) : answer;
  } catch (error) {
    const name = nameOf(question);
    if (transport.signal?.aborted) throw problem("cancelled", `The request for ${name} was cancelled.`);
    if (!deadline.aborted) throw unreachable(error, name);
    const message = `${name} did not answer within ${transport.timeoutMs / 1000} s.`;
    throw problem("registry-timeout", message, "Check the server, and HTTPS_PROXY if you need a proxy.");
  }
}

async function follow(send: typeof fetch, question: Question, signal: AbortSignal): Promise<Answer> {
  const token = question.credential?.token;
  let { url } = question;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    const own = url.origin === question.url.origin;
    const response = await send(url, {
      signal,
      redirect: "manual",
      headers: {
        "user-agent": "chant",
        "accept-encoding": "gzip",
        ...(own && token !== undefined && { authorization: `Bearer ${token}` }),
      },
    });
    const { status, headers } = response;
    if (status !== 200) await response.body?.cancel();
    const location = REDIRECTS.includes(status) ? headers.get("location") : null;
    if (location === null) {
      const body = status === 200 ? await readBody(response, question) : Buffer.alloc(0);
      return { question, url, status, headers, body, own, redirected: hops > 0 };
    }
    const next = httpUrl(location, url, `The redirect from ${nameOf(question)}`);
    if (url.protocol === "https:" && next.protocol === "http:") {
      const message = `${nameOf(question)} redirects from HTTPS to HTTP.`;
      throw problem("registry-redirect", message, "Make the server redirect to an https:// URL.");
    }
    url = next;
  }
  const message = `${nameOf(question)} redirects more than ${MAX_REDIRECTS} times.`;
  throw problem("registry-redirect", message, "Look for a loop in the server's redirects.");
}

async function readBody(response: Response, question: Question): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > question.maxBytes) {
      const message = `${nameOf(question)} is larger than ${question.maxBytes / 1_000_000} MB.`;
      throw problem("registry-too-large", message, "Check that this is the right URL.");
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Only codes are taken from a failure, since its text can quote a header or a URL. */
function unreachable(error: unknown, name: string): ChantError {
  let code = "no connection";
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    if (isChantError(cause)) return cause;
    if ("code" in cause && typeof cause.code === "string") code = cause.code;
    const refusal = /^Proxy (?:response \((\d+)\)|Authentication Required \((\d+)\))/.exec(cause.message);
    if (refusal) code = `the proxy answered ${refusal[1] ?? refusal[2]}`;
  }
  let hint = "Check the host and port, and HTTPS_PROXY and NO_PROXY.";
  if (/ALTNAME|EXPIRED/.test(code)) hint = "Give the server a current certificate for this host name.";
  else if (/CERT|SIGNATURE/.test(code))
    hint = "For a private authority, set SSL_CERT_FILE to its certificate.";
  else if (code.startsWith("ERR_SSL"))
    hint = "The server must speak HTTPS, or have a `host` block in the CLI config.";
  return problem("registry-unreachable", `Cannot reach ${name} (${code}).`, hint);
}

/** The error for a status that the caller has no use for. The body is never shown. */
export function refusal({ question, status, own, url }: Answer): ChantError {
  const { credential } = question;
  const name = nameOf(question);
  if (!own) {
    const message = `${name} redirects to ${url.origin}, which answered ${status}. No token was sent there.`;
    return problem("registry-status", message, "A token goes only to its own origin. Check the redirect.");
  }
  const answered = `${name} answered ${status}.`;
  if (credential === undefined || (status !== 401 && status !== 403)) {
    return problem("registry-status", answered, "Look in the server's log.");
  }
  const { token, source, problem: why, host } = credential;
  const sent =
    token === undefined
      ? `No token was sent${why ? `: ${why}` : ""}.`
      : `${token === "" ? "An empty" : "A"} token was sent, from ${source}.`;
  return problem("registry-denied", `${answered} ${sent}`, tokenHint(host));
}
