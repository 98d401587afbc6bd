import { isIP } from "node:net";
import type { Effects, Environment } from "@chant/core";
import { networkFetch } from "@chant/core/internal";
import * as z from "zod";
import { normalizeHost } from "../address/host.js";
import { DISCOVERY_KEY } from "../store/layout.js";
import { documentOf } from "./answers.js";
import { type CliConfig, type ClientEngine, loadCliConfig } from "./cli-config.js";
import { type Credential, findCredential } from "./credentials.js";
import { type Answer, get, httpUrl, problem, shown, type Transport } from "./http.js";

/** Options of `createRegistryClient`. */
export interface RegistryClientOptions {
  /** Gives tokens, the home folder, proxies and certificates. */
  readonly env: Environment;
  /** Whose CLI config to read, and whose reading of a download answer to take. */
  readonly engine: ClientEngine;
  /** Runs the credentials helper. Without it, no helper runs. */
  readonly run?: Effects["run"];
  readonly signal?: AbortSignal;
  /** For each request, redirects and body included. The default is 30 seconds. */
  readonly timeoutMs?: number;
}

/** Where a host serves modules. */
export interface Discovery {
  /** Normalised. */
  readonly host: string;
  /** The `modules.v1` URL, absolute and with a slash at its end. */
  readonly modules: string;
  /** The CLI config file whose `host` block gave it, when the host was not asked. */
  readonly configFile?: string;
}

const MAX_DISCOVERY_BYTES = 1_000_000;
export const MAX_DOCUMENT_BYTES = 32_000_000;

/** Normalises a host that a user gave. The error does not quote it, as it may be a URL with a password. */
export function readHost(text: string): string {
  const host = normalizeHost(text);
  if (host.ok && URL.canParse(`https://${host.value}`)) return host.value;
  const message = host.ok || /[/@]/.test(text) ? "This is not a valid host name." : host.error.message;
  throw problem("invalid-host", message, "Give HOST or HOST:PORT, as in registry.example.com.");
}

/** Whether a request is safe from onlookers: it is encrypted, or stays on this machine. */
export function isPrivate({ protocol, hostname }: URL): boolean {
  const loopback =
    ["localhost", "[::1]"].includes(hostname) || (isIP(hostname) === 4 && hostname.startsWith("127."));
  return protocol === "https:" || loopback;
}

/** One engine's view of registries. It remembers its config, tokens and discoveries, but no failure. */
export class Connection {
  readonly options: RegistryClientOptions;
  readonly transport: Transport;
  private loaded: Promise<CliConfig> | undefined;
  private readonly credentials = new Map<string, Promise<Credential>>();
  private readonly discoveries = new Map<string, Promise<Discovery>>();

  constructor(options: RegistryClientOptions) {
    this.options = options;
    const { env, signal, timeoutMs = 30_000 } = options;
    this.transport = { fetch: networkFetch(env), signal, timeoutMs };
  }

  config(): Promise<CliConfig> {
    this.loaded ??= loadCliConfig(this.options.engine, this.options.env);
    return this.loaded;
  }

  credential(host: string): Promise<Credential> {
    return remember(this.credentials, host, async () => {
      const config = await this.config();
      const found = await findCredential(host, config, this.options.env, this.options.run);
      const [broken] = config.problems;
      return found.token === undefined && broken ? { problem: broken, ...found } : found;
    });
  }

  /** Asks with a host's token. As with the engines, it goes wherever that host's discovery points. */
  async get(host: string, url: URL, maxBytes = MAX_DOCUMENT_BYTES): Promise<Answer> {
    return get(this.transport, { url, maxBytes, credential: await this.credential(host) });
  }

  discover(host: string): Promise<Discovery> {
    return remember(this.discoveries, host, async () => {
      const url = new URL(`https://${host}/${DISCOVERY_KEY}`);
      const block = (await this.config()).hosts.get(host);
      if (block) {
        const modules = serviceUrl(block.modules, url, `the host block in ${block.file}`);
        return { host, modules, configFile: block.file };
      }
      const answer = await this.get(host, url, MAX_DISCOVERY_BYTES);
      if (answer.status === 404 && answer.own) {
        const hint = "Serve that file at the top of the host, even if the modules have a key prefix.";
        throw problem("registry-not-found", `${shown(url)} answered 404, so ${host} is no registry.`, hint);
      }
      const type = answer.headers.get("content-type")?.split(";")[0]?.trim().toLowerCase();
      if (answer.status === 200 && type !== "application/json") {
        const said = type && /^[\w.+-]{1,40}\/[\w.+-]{1,40}$/.test(type) ? type : "no valid type";
        const message = `${shown(url)} is served with ${said}, which the engines refuse.`;
        throw problem("registry-discovery", message, "Serve it with `Content-Type: application/json`.");
      }
      const services = documentOf(
        answer,
        z.object({ "modules.v1": z.string().optional() }),
        "a discovery document",
      );
      return { host, modules: serviceUrl(services["modules.v1"], answer.url, shown(url)) };
    });
  }
}

function serviceUrl(text: string | undefined, base: URL, where: string): string {
  if (text === undefined) {
    const hint = 'Add "modules.v1" with the URL of the modules, such as "/v1/modules/".';
    throw problem("registry-not-found", `There is no modules.v1 service in ${where}.`, hint);
  }
  return shown(httpUrl(text, base, `The modules.v1 service in ${where}`)).replace(/\/?$/, "/");
}

function remember<T>(known: Map<string, Promise<T>>, key: string, find: () => Promise<T>): Promise<T> {
  let found = known.get(key);
  if (found === undefined) {
    found = find();
    known.set(key, found);
    found.catch(() => known.delete(key));
  }
  return found;
}
