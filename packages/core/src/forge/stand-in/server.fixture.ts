import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export interface Call {
  readonly method: string;
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
  /** The path of the route that took it. */
  readonly route?: string;
  readonly params: Readonly<Record<string, string>>;
  readonly body?: Readonly<Record<string, unknown>>;
}

export interface Answer {
  readonly status: number;
  readonly body?: unknown;
  readonly headers?: Readonly<Record<string, string>>;
}

export interface Route {
  readonly method: "GET" | "POST" | "PATCH" | "PUT" | "DELETE";
  /** Spelled as in the forge's API description, which is how its schemas are found. */
  readonly path: string;
  answer(call: Call): Answer;
}

export interface Exchange {
  readonly call: Call;
  readonly answer: Answer;
  /** The answer came from `interrupt`, not from the route. */
  readonly injected: boolean;
}

/** A forge's API on loopback. */
export interface StandIn {
  readonly siteUrl: string;
  readonly apiUrl: string;
  /** Push to this to serve more. */
  readonly routes: Route[];
  readonly exchanges: readonly Exchange[];
  /** Gives `answer` once, in place of the next call that `when` accepts. */
  interrupt(answer: Answer, when?: (call: Call) => boolean): void;
  /** The forge's clock, which moves a second each time that it is read. */
  now(): string;
  close(): Promise<void>;
}

interface Site {
  /** Where the API is under the site. */
  readonly apiPath: string;
  /** What comes before the paths of routes. */
  readonly prefix: string;
  /** Turns away a bad token or another repository. */
  refuse(call: Call): Answer | undefined;
}

export async function startStandIn(site: Site): Promise<StandIn> {
  const routes: Route[] = [];
  const exchanges: Exchange[] = [];
  const interruptions: { answer: Answer; when: (call: Call) => boolean }[] = [];
  let seconds = Math.floor(Date.now() / 1000);

  async function serve(request: IncomingMessage): Promise<Answer> {
    const { method = "GET", headers } = request;
    const url = new URL(request.url ?? "/", siteUrl);
    const route = routes.find((each) => each.method === method && paramsOf(site.prefix + each.path, url));
    const call: Call = {
      method,
      url,
      headers,
      route: route?.path,
      params: (route && paramsOf(site.prefix + route.path, url)) ?? {},
      body: headers["content-type"]?.includes("json") && method !== "GET" ? await bodyOf(request) : undefined,
    };
    const index = interruptions.findIndex((each) => each.when(call));
    const injected = index < 0 ? undefined : interruptions.splice(index, 1)[0]?.answer;
    const answer =
      injected ??
      (route ? (site.refuse(call) ?? route.answer(call)) : { status: 404, body: { message: "Not Found" } });
    exchanges.push({ call, answer: structuredClone(answer), injected: injected !== undefined });
    return answer;
  }

  const server = createServer(async (request, response) => {
    const answer = await serve(request).catch(
      (error: unknown): Answer => ({ status: 500, body: { message: String(error) } }),
    );
    response.writeHead(answer.status, { "content-type": "application/json", ...answer.headers });
    response.end(answer.body instanceof Uint8Array ? answer.body : JSON.stringify(answer.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const siteUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    siteUrl,
    apiUrl: siteUrl + site.apiPath,
    routes,
    exchanges,
    interrupt: (answer, when = () => true) => void interruptions.push({ answer, when }),
    now: () => new Date(++seconds * 1000).toISOString().replace(".000", ""),
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

async function bodyOf(request: IncomingMessage): Promise<Record<string, unknown>> {
  return (await json(request)) as Record<string, unknown>;
}

function paramsOf(template: string, url: URL): Record<string, string> | undefined {
  const match = new RegExp(`^${template.replaceAll(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`).exec(url.pathname);
  if (!match) return undefined;
  return Object.fromEntries(
    Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]),
  );
}

/** The page that was asked for, with a link to the next. There are no totals, as for a very long list. */
export function pageOf<T>(
  call: Call,
  rows: readonly T[],
  defaultSize: number,
): { rows: T[]; next?: number; headers: Record<string, string> } {
  const size = Math.min(Number(call.url.searchParams.get("per_page") ?? defaultSize), 100);
  const page = Number(call.url.searchParams.get("page") ?? 1);
  const shown = rows.slice((page - 1) * size, page * size);
  if (page * size >= rows.length) return { rows: shown, headers: {} };
  const link = new URL(call.url);
  link.searchParams.set("page", String(page + 1));
  return { rows: shown, next: page + 1, headers: { link: `<${link}>; rel="next"` } };
}

/** A field of the request's body, if it is text. */
export function textIn(call: Call, name: string): string | undefined {
  const value = call.body?.[name];
  return typeof value === "string" ? value : undefined;
}

/** Both forges count characters, not UTF-16 units. */
export function longerThan(limit: number, text: string | null | undefined): boolean {
  return [...(text ?? "")].length > limit;
}
