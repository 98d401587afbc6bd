import { unescape as percentDecode } from "node:querystring";
import { createSecureContext, type SecureContext } from "node:tls";
import { Agent, type Dispatcher, Pool, ProxyAgent, type RequestInit, fetch as send } from "undici";
import type { Environment } from "./effects.js";
import { proxyFor } from "./network-proxy.js";
import { trustedCertificates } from "./network-trust.js";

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
    return (await send(url, { ...((options ?? init) as RequestInit), dispatcher })) as Response;
  };
}
