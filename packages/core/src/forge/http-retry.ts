/** Seconds that an answer tells us to stay away, or undefined if it is not about a rate limit. */
export function rateLimitWait(
  { status, headers, message }: { status: number; headers: Headers; message: string },
  attempt: number,
): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const asked = retryAfter(headers);
  if (asked !== undefined) return asked;
  const header = (name: string): string | null =>
    headers.get(`x-ratelimit-${name}`) ?? headers.get(`ratelimit-${name}`);
  const reset = header("reset") ?? "";
  if (header("remaining") === "0" && /^\d+$/.test(reset)) {
    // Some count the seconds that are left, and others those since 1970.
    return Math.max(0, Number(reset) > 1e9 ? Number(reset) - serverSeconds(headers) : Number(reset)) + 1;
  }
  return status === 429 || /rate limit/i.test(message) ? 60 * 2 ** attempt : undefined;
}

/** What `Retry-After` asks for, in seconds. */
export function retryAfter(headers: Headers): number | undefined {
  const text = headers.get("retry-after") ?? "";
  if (/^\d+$/.test(text)) return Number(text);
  const at = text.endsWith("GMT") ? Date.parse(text) : Number.NaN;
  return Number.isNaN(at) ? undefined : Math.max(0, Math.ceil(at / 1000 - serverSeconds(headers)));
}

/** This machine's clock may be off, so the server's comes first. */
function serverSeconds(headers: Headers): number {
  return Math.floor((Date.parse(headers.get("date") ?? "") || Date.now()) / 1000);
}
