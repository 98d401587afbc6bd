import { setTimeout } from "node:timers/promises";
import { ChantError, isChantError, messageOf } from "../diagnostics/error.js";
import type { Effects } from "../process/effects.js";
import { CANCELLED } from "../process/time-limit.js";
import { ADDRESS_HINT, nameOf, quotable, wordsIn } from "./http-errors.js";
import { rateLimitWait, retryAfter } from "./http-retry.js";
import type { ForgeSite } from "./site.js";

export type ForgeEffects = Pick<Effects, "fetch" | "log" | "signal">;

export interface HttpOptions {
  /** Sent with every request. */
  readonly headers?: Readonly<Record<string, string>>;
  /** For each attempt, body included. The default is a minute. */
  readonly deadlineMs?: number;
  /** Stands in for the clock. */
  sleep?(ms: number): Promise<void>;
}

export interface Exchange {
  readonly method: string;
  readonly url: URL;
  readonly body?: unknown;
  /** Doing it twice is harmless, so it is sent again when its fate is unknown. */
  readonly repeatable: boolean;
  /** It is for a file, which the forge may keep on another host. That host gets no token. */
  readonly download?: boolean;
}

export interface Reply {
  readonly status: number;
  readonly headers: Headers;
  /** Undefined unless it is JSON. */
  readonly body: unknown;
  readonly bytes: Uint8Array;
  /** Of a failure: what the forge said, fit to show. */
  readonly message: string;
}

const MAX_BYTES = 64 * 2 ** 20;
const MAX_REDIRECTS = 3;
const MAX_RETRIES = 3;
const MAX_LIMITED = 5;
/** For all the rate limits that one request meets. */
const MAX_WAIT_SECONDS = 300;

/** Sends a request until there is an answer to judge: it waits out rate limits and passing faults. */
export async function exchange(
  site: ForgeSite,
  effects: ForgeEffects,
  options: HttpOptions,
  request: Exchange,
): Promise<Reply> {
  const pause = async (seconds: number, why: string): Promise<void> => {
    effects.log.warn(`${nameOf(site)} ${why}. Trying again in ${seconds} s.`);
    const { signal } = effects;
    await (options.sleep?.(seconds * 1000) ?? setTimeout(seconds * 1000, 0, { signal }).catch(() => {}));
  };
  let [url, redirects, faults, limited, waited] = [request.url, 0, 0, 0, 0];
  for (;;) {
    if (effects.signal.aborted) throw cancelled();
    const mayRepeat = request.repeatable && faults < MAX_RETRIES;
    let reply: Reply;
    try {
      reply = await attempt(site, effects, options, { ...request, url });
    } catch (error) {
      if (effects.signal.aborted) throw cancelled();
      if (isChantError(error)) throw error;
      const why = quotable(site, messageOf((error instanceof Error && error.cause) || error));
      if (!mayRepeat || /certificate/i.test(why)) throw unreachable(site, request, why);
      await pause(2 ** faults++, `did not answer (${why})`);
      continue;
    }
    // A request that met a limit was not acted on, so any may be sent again.
    const wait = rateLimitWait(reply, limited);
    if (wait !== undefined) {
      waited += wait;
      if (waited > MAX_WAIT_SECONDS || ++limited > MAX_LIMITED) throw rateLimited(site, wait);
      await pause(wait, "asks us to wait for its rate limit");
    } else if (mayRepeat && [500, 502, 503, 504].includes(reply.status)) {
      const seconds = retryAfter(reply.headers) ?? 2 ** faults;
      if (seconds > 60) return reply;
      faults++;
      await pause(seconds, `answered ${reply.status}`);
    } else if ([301, 302, 303, 307, 308].includes(reply.status)) {
      url = redirected(site, { ...request, url }, reply, redirects++);
    } else return reply;
  }
}

async function attempt(
  site: ForgeSite,
  effects: ForgeEffects,
  { headers, deadlineMs = 60_000 }: HttpOptions,
  { method, url, body }: Exchange,
): Promise<Reply> {
  const life = new AbortController();
  const end = (): void => life.abort(new Error(`no answer within ${deadlineMs / 1000} s`));
  const timer = globalThis.setTimeout(end, deadlineMs);
  effects.signal.addEventListener("abort", end);
  try {
    const response = await effects.fetch(url.href, {
      method,
      redirect: "manual",
      signal: life.signal,
      headers: {
        accept: "application/json",
        "user-agent": "chant",
        ...(body !== undefined && { "content-type": "application/json" }),
        ...(site.token &&
          url.origin === new URL(site.api).origin && { authorization: `Bearer ${site.token.value}` }),
        ...headers,
      },
      ...(body !== undefined && { body: JSON.stringify(body) }),
    });
    const bytes = await bytesOf(site, response);
    const json = jsonIn(bytes);
    const message = response.ok ? "" : quotable(site, wordsIn(json).join(" "));
    return { status: response.status, headers: response.headers, body: json, bytes, message };
  } finally {
    clearTimeout(timer);
    effects.signal.removeEventListener("abort", end);
  }
}

async function bytesOf(site: ForgeSite, response: Response): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_BYTES) {
      const message = `${nameOf(site)} sent an answer of more than 64 MiB.`;
      throw new ChantError({ code: "forge-bad-answer", message, hint: ADDRESS_HINT });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function jsonIn(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** A renamed repository redirects. The token follows only within its origin. */
function redirected(site: ForgeSite, { method, url, download }: Exchange, reply: Reply, before: number): URL {
  const location = reply.headers.get("location") ?? "";
  const to = URL.canParse(location, url.href) ? new URL(location, url) : url;
  const keepsMethod = method === "GET" || reply.status >= 307;
  const mayGo = to.origin === url.origin || (download && ["https:", url.protocol].includes(to.protocol));
  if (mayGo && !to.username && keepsMethod && before < MAX_REDIRECTS) return to;
  throw new ChantError({
    code: "forge-redirected",
    message: `${nameOf(site)} sent us on to ${quotable(site, to.origin + to.pathname)}, and we did not follow.`,
    hint: "If the repository has moved, update the remote. If the API is elsewhere, give --forge-url.",
  });
}

function unreachable(site: ForgeSite, { repeatable }: Exchange, why: string): ChantError {
  const fix = /certificate/i.test(why)
    ? "Name the file of its certificate authority in SSL_CERT_FILE."
    : "Check the network and HTTPS_PROXY, or give the address with --forge-url.";
  return new ChantError({
    code: "forge-unreachable",
    message: `${nameOf(site)} did not answer: ${why}`,
    hint: repeatable ? fix : `${fix} The request may have arrived, and the next run will see that.`,
  });
}

function rateLimited(site: ForgeSite, seconds: number): ChantError {
  const token = site.token ? "" : ` A token in ${site.tokenVariable ?? "the environment"} raises the limit.`;
  return new ChantError({
    code: "forge-rate-limited",
    message: `${nameOf(site)} holds us to its rate limit for longer than we wait.`,
    hint: `Run it again in ${Math.max(1, Math.ceil(seconds / 60))} min.${token}`,
  });
}

function cancelled(): ChantError {
  return new ChantError(CANCELLED);
}
