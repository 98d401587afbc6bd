import * as z from "zod";
import { ChantError } from "../diagnostics/error.js";
import { ADDRESS_HINT, nameOf, quotable, refusal } from "./http-errors.js";
import { exchange, type ForgeEffects, type HttpOptions } from "./http-exchange.js";
import type { ForgeSite } from "./site.js";

export type { ForgeEffects, ForgeSite, HttpOptions };

export interface CallOptions {
  readonly query?: Readonly<Record<string, string | number | undefined>>;
  /** The permission that this call takes, to finish "The token in GH_TOKEN needs ...". */
  readonly needs?: string;
}

export interface ListOptions extends CallOptions {
  /** The field of each page that holds the items, when the page is no array. */
  readonly field?: string;
}

export interface SendOptions extends CallOptions {
  readonly body?: unknown;
  /** Statuses beside 2xx that the caller deals with. */
  readonly accept?: readonly number[];
  /** Whether to send it again after a fault. The default is yes for all but POST. */
  readonly repeatable?: boolean;
}

export interface Answer {
  readonly ok: boolean;
  readonly status: number;
  readonly headers: Headers;
  /** Of a failure: all that the forge said, as one line with no token. */
  readonly message: string;
  /** Throws a `ChantError` if the body has another shape. */
  parse<T>(schema: z.ZodType<T>): T;
  /** What would have been thrown, had the status not been accepted. */
  error(): ChantError;
}

/** A forge's API. Paths start with a slash, come after `site.api`, and are URL-encoded by the caller. */
export interface ForgeHttp {
  get<T>(path: string, schema: z.ZodType<T>, options?: CallOptions): Promise<T>;
  /** The items of every page. It sets the page's number and size itself. */
  list<T>(path: string, item: z.ZodType<T>, options?: ListOptions): Promise<T[]>;
  send(
    method: "GET" | "POST" | "PATCH" | "PUT" | "DELETE",
    path: string,
    options?: SendOptions,
  ): Promise<Answer>;
  /** A file, or undefined if it is missing or has expired. */
  download(path: string, options?: Pick<CallOptions, "needs">): Promise<Uint8Array | undefined>;
}

const MAX_PAGES = 2000;

export function forgeHttp(site: ForgeSite, effects: ForgeEffects, options: HttpOptions = {}): ForgeHttp {
  const badAnswer = (path: string, problem: string): ChantError =>
    new ChantError({
      code: "forge-bad-answer",
      message: `${nameOf(site)} gave an answer for ${path} that we cannot use: ${quotable(site, problem)}.`,
      hint: ADDRESS_HINT,
    });

  const send: ForgeHttp["send"] = async (method, path, given = {}) => {
    const url = new URL(`${site.api}/${path.replace(/^\//, "")}`);
    for (const [name, value] of Object.entries(given.query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const { repeatable = method !== "POST", needs } = given;
    const reply = await exchange(site, effects, options, { method, url, body: given.body, repeatable });
    const { status, headers, message, body } = reply;
    const answer: Answer = {
      ok: status >= 200 && status < 300,
      status,
      headers,
      message,
      error: () => refusal(site, { method, path, needs }, status, message),
      parse(schema) {
        const parsed = schema.safeParse(body);
        if (parsed.success) return parsed.data;
        const where = parsed.error.issues[0]?.path.join(".") || "its shape";
        throw badAnswer(path, body === undefined ? "it is not JSON" : `${where} is not as the API describes`);
      },
    };
    if (!answer.ok && !given.accept?.includes(status)) throw answer.error();
    return answer;
  };

  return {
    send,
    async download(path, { needs } = {}) {
      const request = { method: "GET", url: new URL(site.api + path), repeatable: true, download: true };
      const { status, message, bytes } = await exchange(site, effects, options, request);
      if (status === 200) return bytes;
      if (status === 404 || status === 410) return undefined;
      throw refusal(site, { method: "GET", path, needs }, status, message);
    },
    get: async (path, schema, given) => (await send("GET", path, given)).parse(schema),
    async list<T>(path: string, item: z.ZodType<T>, { field, query, needs }: ListOptions = {}) {
      const [sizeName, size] = site.kind === "gitea" ? ["limit", 50] : ["per_page", 100];
      const items = z
        .array(item)
        .nullable()
        .transform((found) => found ?? []);
      const schema = field ? z.object({ [field]: items }).transform((page) => page[field] ?? []) : items;
      const all: T[] = [];
      let previous = "";
      // Pages go by number. A link's address is never used, since behind a proxy it names another host.
      for (let page = 1; page <= MAX_PAGES; page++) {
        const answer = await send("GET", path, { query: { ...query, [sizeName]: size, page }, needs });
        const found = answer.parse(schema);
        const whole = JSON.stringify(answer.parse(z.unknown()));
        if (found.length > 0 && whole === previous) throw badAnswer(path, "each page is the same");
        previous = whole;
        all.push(...found);
        // Gitea's page size is its operator's choice, and its totals can be those of one page.
        const maybeMore = found.length >= (site.kind === "gitea" ? 1 : size);
        if (!(saysMore(answer.headers) || maybeMore)) return all;
      }
      throw badAnswer(path, `it has more than ${MAX_PAGES} pages`);
    },
  };
}

function saysMore(headers: Headers): boolean {
  return /;\s*rel="?next\b/.test(headers.get("link") ?? "") || Boolean(headers.get("x-next-page"));
}
