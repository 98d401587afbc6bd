import { unescape as percentDecode } from "node:querystring";
import { createSecureContext, type SecureContext } from "node:tls";
import { Agent, type Dispatcher, Pool, ProxyAgent, type RequestInit, fetch as send } from "undici";
import type { Environment } from "./effects.js";
import { proxyFor } from "./network-proxy.js";
import { trustedCertificates } from "./network-trust.js";

const TUNNEL_TIMEOUT_MS = 15_000;

/** The working part of `networkFetch`. */
export function openTransport(env: Environment): typeof fetch {
  let secureContext: SecureContext | undefined;
  const tlsFor = (url: URL): { secureContext?: SecureContext } => {
    if (url.protocol !== "https:") return {};
    secureContext ??= createSecureContext({ ca: trustedCertificates(env) });
    return { secureContext };
  };

  // The route is chosen for each origin, so that a redirect gets its own.
  const factory = (origin: string | URL): Dispatcher => {
    const url = new URL(origin);
    const proxy = proxyFor(url, env);
    if (proxy === undefined) return new Pool(url.origin, { connect: tlsFor(url) });
    const login = `${percentDecode(proxy.username)}:${percentDecode(proxy.password)}`;
    return new ProxyAgent({
      uri: proxy.origin,
      ...(login !== ":" && { token: `Basic ${Buffer.from(login).toString("base64")}` }),
      clientFactory: tunnelPool,
      requestTls: tlsFor(url),
      proxyTls: tlsFor(proxy),
      // Many proxies allow CONNECT to port 443 alone, so plain HTTP is forwarded, as Go does it.
      proxyTunnel: url.protocol === "https:",
    });
  };
  const dispatcher = new Agent({ factory });

  return async (input, init) => {
    // The library does not know Node's own Request class.
    const request = input instanceof Request ? new Request(input, init) : undefined;
    const options = request && {
      method: request.method,
      headers: [...request.headers],
      redirect: request.redirect,
      signal: request.signal,
      body: request.body && (await request.arrayBuffer()),
    };
    const url = request?.url ?? String(input);
    return (await send(url, { ...((options ?? init) as RequestInit), dispatcher })) as unknown as Response;
  };
}

/** The connections to a proxy. */
function tunnelPool(proxy: URL, options: object): Dispatcher {
  // Aborting a request does not end its CONNECT, which would keep the process alive for minutes.
  const pool = new Pool(proxy, { ...options, headersTimeout: TUNNEL_TIMEOUT_MS });
  const open = pool.connect.bind(pool);
  // Left with its own code, a dropped CONNECT is retried by undici at once and without end.
  const connect = (request: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> =>
    open(request).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "UND_ERR_SOCKET") throw error;
      throw Object.assign(new Error("The proxy closed the connection."), { code: "ECONNRESET" });
    });
  return Object.assign(pool, { connect });
}
