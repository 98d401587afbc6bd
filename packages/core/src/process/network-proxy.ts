import { BlockList, isIP } from "node:net";
import { domainToASCII } from "node:url";
import { ChantError } from "../diagnostics/error.js";
import type { Environment } from "./effects.js";

/** The proxy for a URL by the rules of Go's `net/http`, or nothing for a direct connection. */
export function proxyFor(url: URL, env: Environment): URL | undefined {
  const secure = url.protocol === "https:";
  const name = (secure ? ["HTTPS_PROXY", "https_proxy"] : ["HTTP_PROXY", "http_proxy"]).find((it) => env[it]);
  const text = name && env[name];
  if (!text) return undefined;

  const host = url.hostname.replace(/^\[|\]$/g, "");
  const port = url.port || (secure ? "443" : "80");
  const exempt = `127.0.0.0/8,::1,${env.NO_PROXY || env.no_proxy || ""}`.toLowerCase().split(",");
  if (host === "localhost" || exempt.some((entry) => covers(entry.trim(), host, port))) return undefined;

  const written = text.includes("://") ? text : `http://${text}`;
  const proxy = URL.canParse(written) ? new URL(written) : undefined;
  if (proxy?.protocol === "http:" || proxy?.protocol === "https:") return proxy;
  // The value may hold a password.
  throw new ChantError({
    code: "invalid-proxy",
    message: `${name} is not the URL of an HTTP or HTTPS proxy.`,
    hint: "Write it as http://HOST:PORT, and percent-encode any password. SOCKS is not supported.",
  });
}

function covers(entry: string, host: string, port: string): boolean {
  if (entry === "*") return true;
  const range = /^(.+)\/(\d{1,3})$/.exec(entry);
  if (range) return inRange(host, range[1] ?? "", Number(range[2]));
  const withPort = /^\[(.+)\]:(\d*)$/.exec(entry) ?? /^([^:]*):(\d*)$/.exec(entry);
  const name = withPort?.[1] ?? entry;
  if (name === "" || (withPort?.[2] && withPort[2] !== port)) return false;
  if (isIP(name)) return inRange(host, name, isIP(name) === 4 ? 32 : 128);
  if (isIP(host)) return false;
  const bare = name.replace(/^\*?\./, "");
  const domain = domainToASCII(bare) || bare;
  return host.endsWith(`.${domain}`) || (bare === name && host === domain);
}

function inRange(host: string, network: string, bits: number): boolean {
  const family = isIP(network);
  if (family === 0 || !isIP(host) || bits > (family === 4 ? 32 : 128)) return false;
  const list = new BlockList();
  list.addSubnet(network, bits, family === 4 ? "ipv4" : "ipv6");
  return list.check(host, isIP(host) === 4 ? "ipv4" : "ipv6");
}
