import type { Environment } from "./effects.js";

const VARIABLES = ["SSL_CERT_FILE", "SSL_CERT_DIR", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

/** Whether an environment names a proxy or certificates, which Node's own `fetch` ignores. */
export function hasNetworkSettings(env: Environment): boolean {
  return VARIABLES.some((name) => env[name]);
}

/**
 * A `fetch` that takes proxies and certificate authorities from an environment, as Go programs do.
 * Nothing is loaded before the first request. Keep it, since it reuses connections.
 */
export function networkFetch(env: Environment): typeof fetch {
  let loaded: Promise<typeof fetch> | undefined;
  return async (input, init) => {
    loaded ??= import("./network-transport.js").then(({ openTransport }) => openTransport(env));
    return (await loaded)(input, init);
  };
}
