import { domainToUnicode } from "node:url";
import { isChantError } from "@chant/core";
import { parseRegistrySource } from "../address/source.js";
import type { Catalog, ModuleAddress, Release } from "../catalog/documents.js";
import { catalogSchema, releaseSchema } from "../catalog/schema.js";
import { layout } from "../store/layout.js";
import { formatVersion, parseVersion } from "../version/version.js";
import { documentOf, locationIn, versionsIn } from "./answers.js";
import {
  Connection,
  type Discovery,
  isPrivate,
  MAX_DOCUMENT_BYTES,
  type RegistryClientOptions,
  readHost,
} from "./connection.js";
import { type Answer, get, httpUrl, problem, shown } from "./http.js";

/** Reads module registries as one engine would. Every failure is a `ChantError` that holds no secret. */
export interface RegistryClient {
  /** Finds where a host serves modules, from a `host` block or else by asking it. */
  discover(host: string): Promise<Discovery>;
  /** Normalised, newest first. An unknown module is an error with the code `module-not-found`. */
  versions(host: string, address: ModuleAddress): Promise<string[]>;
  /** Where a version is fetched from, as a module source. It may be signed, so do not print it. */
  download(host: string, address: ModuleAddress, version: string): Promise<string>;
  /** The catalog of a host or under a base URL, or nothing if the registry itself answers 404. */
  catalog(hostOrUrl: string): Promise<Catalog | undefined>;
  /** A version's `release.json`, or nothing if the registry itself answers 404. */
  release(host: string, address: ModuleAddress, version: string): Promise<Release | undefined>;
}

/** Makes a client. It reads the CLI config once, and finds each host's token and services once. */
export function createRegistryClient(options: RegistryClientOptions): RegistryClient {
  return clientOn(new Connection(options));
}

export function clientOn(connection: Connection): RegistryClient {
  const ask = async (text: string, address: ModuleAddress, file: string): Promise<Answer> => {
    const path = `${pathOf(address)}/${file}`;
    const { host, modules } = await connection.discover(readHost(text));
    return connection.get(host, new URL(path, modules));
  };
  const found = (answer: Answer, what: string): Answer => {
    if (!isAbsent(answer)) return answer;
    const hint =
      "Check the spelling and the case. Some registries also answer 404 when a token lacks access.";
    throw problem(
      "module-not-found",
      `${what} was not found: ${shown(answer.question.url)} answered 404.`,
      hint,
    );
  };
  return {
    discover: async (host) => connection.discover(readHost(host)),
    versions: async (host, address) =>
      versionsIn(found(await ask(host, address, "versions"), pathOf(address))),
    download: async (host, address, version) => {
      const answer = await ask(host, address, `${readVersion(version)}/download`);
      return locationIn(found(answer, `${pathOf(address)} ${version}`), connection.options.engine);
    },
    release: async (host, address, version) => {
      const answer = await ask(host, address, `${readVersion(version)}/release.json`);
      return isAbsent(answer) ? undefined : documentOf<Release>(answer, releaseSchema, "a release");
    },
    catalog: async (hostOrUrl) => {
      const answer = await (hostOrUrl.includes("://") ? catalogAtUrl : catalogOfHost)(connection, hostOrUrl);
      return isAbsent(answer) ? undefined : documentOf<Catalog>(answer, catalogSchema, "a catalog");
    },
  };
}

function isAbsent(answer: Answer): boolean {
  return answer.status === 404 && answer.own;
}

/** The catalog sits beside `v1/modules/`, whatever the key prefix, or else at the top. */
async function catalogOfHost(connection: Connection, text: string): Promise<Answer> {
  const host = readHost(text);
  const keys = layout();
  const modules = await connection.discover(host).then(
    (discovery) => discovery.modules,
    (error: unknown) => {
      if (isChantError(error) && error.diagnostics[0]?.code === "registry-not-found")
        return `https://${host}/`;
      throw error;
    },
  );
  const top = new URL(`/${keys.catalog}`, modules);
  const beside = modules.endsWith(`/${keys.modules}/`) ? new URL(`../../${keys.catalog}`, modules) : top;
  const answer = await connection.get(host, beside);
  return isAbsent(answer) && beside.href !== top.href ? connection.get(host, top) : answer;
}

async function catalogAtUrl(connection: Connection, text: string): Promise<Answer> {
  const base = httpUrl(text, undefined, "The registry's URL");
  const key = layout().catalog;
  const url = new URL(
    base.pathname.endsWith(`/${key}`) ? shown(base) : shown(base).replace(/\/?$/, `/${key}`),
  );
  const host = hostOfUrl(url);
  if (isPrivate(url)) return connection.get(host, url);
  const credential = { host, problem: "a URL gets its token only over HTTPS" };
  return get(connection.transport, { url, credential, maxBytes: MAX_DOCUMENT_BYTES });
}

function hostOfUrl(url: URL): string {
  return (domainToUnicode(url.hostname) || url.hostname) + (url.port && `:${url.port}`);
}

/** Reads `NAMESPACE/NAME/SYSTEM`. */
export function readAddress(text: string): ModuleAddress {
  const source = parseRegistrySource(text);
  if (source.ok && text.split("/").length === 3) return source.value;
  const message = source.ok ? "A module's address has three parts." : source.error.message;
  throw problem("invalid-module-address", message, "Write NAMESPACE/NAME/SYSTEM.");
}

/** Checked, since it becomes part of a URL that gets the token. */
export function pathOf({ namespace, name, system }: ModuleAddress): string {
  const path = `${namespace}/${name}/${system}`;
  readAddress(path);
  return path;
}

function readVersion(text: string): string {
  const version = parseVersion(text);
  if (!version.ok) throw problem(version.error.code, version.error.message, version.error.hint);
  return formatVersion(version.value);
}
