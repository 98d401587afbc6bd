import { Hono } from "hono";
import { ARCHIVE_NAME, DISCOVERY_KEY, layout } from "../store/layout.js";
import type { StoredObject, StoreReader } from "../store/store.js";
import { type Answer, downloadAnswer, jsonAnswer, objectAnswer, refusal, send } from "./answers.js";
import { type Target, targetsUnder } from "./keys.js";
import { recent } from "./recent.js";
import { createSigner } from "./signer.js";
import { holdsToken, readTokens } from "./tokens.js";

/** Options of `createRegistryHandler`. */
export interface RegistryHandlerOptions {
  readonly store: StoreReader;
  /** The key prefix that the modules were published under. URLs have it too. */
  readonly prefix?: string;
  /**
   * The tokens that open the registry, as a list or with commas between them. Leave the property out for an
   * open registry: an empty or undefined value throws, so that a missing secret opens nothing.
   */
  readonly tokens?: string | readonly string[];
  /** Signs archive URLs; 32 characters or more. By default a key is derived from the tokens. */
  readonly signingKey?: string;
  /** Hears why a request got 503, which the client is not told. The default is `console.error`. */
  readonly onError?: (error: unknown) => void;
}

/** Answers one request. It never rejects. */
export type RegistryHandler = (request: Request) => Promise<Response>;

const CACHE_BYTES = 16 * 2 ** 20;
const DISCOVERY_PATH = `/${DISCOVERY_KEY}`;
// Engines send their token unasked. The challenge is for browsers.
const CHALLENGE = { "www-authenticate": 'Basic realm="Module registry"' };

/** Serves a store's modules, catalog and site, on any runtime with web standards. Throws on a bad option. */
export function createRegistryHandler(options: RegistryHandlerOptions): RegistryHandler {
  const { store, prefix = "", onError = console.error } = options;
  const targetOf = targetsUnder(prefix);
  const tokens = "tokens" in options ? readTokens(options.tokens) : undefined;
  const signer = tokens && createSigner(tokens, options.signingKey);
  const answers = recent<Answer>(CACHE_BYTES);
  // Not read from the store, so that a request with no token never reaches it.
  const discovery = jsonAnswer(
    { "modules.v1": `/${layout(prefix).modules}/` },
    { "cache-control": "no-cache" },
  );

  async function load(target: Exclude<Target, { kind: "redirect" }>, request: Request): Promise<Response> {
    const since = Date.now();
    const signed = target.kind === "download" ? await signer?.sign(target.folder + ARCHIVE_NAME) : undefined;
    // The old answer goes even if the object is gone or cannot be read.
    const object = await store.get(target.key).finally(() => answers.drop(target.key));
    if (object === undefined) return refusal(404, "Not found.");
    const answer =
      target.kind === "download"
        ? downloadAnswer(checksumIn(object, target.key), signed)
        : objectAnswer(target.key, object, tokens === undefined);
    answers.set(target.key, answer, answer.bytes.byteLength, since);
    return send(answer, request.headers.get("if-none-match"));
  }

  function admitted(target: Target | undefined, request: Request): Response | Promise<Response> {
    if (!isRead(request)) return refusal(405, "The registry is read-only.", { allow: "GET, HEAD" });
    if (target === undefined) return refusal(404, "Not found.");
    if (target.kind === "redirect") {
      return new Response(null, {
        status: 302,
        headers: { location: target.to, "cache-control": "no-store" },
      });
    }
    const answer = answers.get(target.key);
    return answer ? send(answer, request.headers.get("if-none-match")) : load(target, request);
  }

  const app = new Hono({ getPath: pathAsSent });
  app.all("*", ({ req: { path, raw: request } }): Response | Promise<Response> => {
    if (path === DISCOVERY_PATH && isRead(request)) return send(discovery, null);
    const target = targetOf(path);
    if (!tokens || holdsToken(request.headers.get("authorization"), tokens)) return admitted(target, request);
    if (!signer || target?.kind !== "archive") return unauthorized();
    return signer
      .verify(target.key, new URL(request.url).searchParams)
      .then((signed) => (signed ? admitted(target, request) : unauthorized()));
  });
  // Hono passes on what is not an Error, so both kinds are caught below.
  app.onError((error) => {
    throw error;
  });

  return async (request) => {
    try {
      return await app.fetch(request);
    } catch (error) {
      onError(error);
      // Never 404, which an engine reports as a module that does not exist.
      const failed = refusal(503, "The registry cannot read its store.", { "retry-after": "1" });
      return request.method === "HEAD" ? new Response(null, failed) : failed;
    }
  };
}

/** Hono's own reading of a path decodes it. */
function pathAsSent({ url }: Request): string {
  const start = url.indexOf("/", url.indexOf("//") + 2);
  const query = url.indexOf("?", start);
  return url.slice(start, query === -1 ? undefined : query);
}

function isRead({ method }: Request): boolean {
  return method === "GET" || method === "HEAD";
}

function unauthorized(): Response {
  return refusal(401, "This registry needs a valid token.", CHALLENGE);
}

/** Only the checksum is taken from a stored `download`, so it can send no client elsewhere. */
function checksumIn({ bytes }: StoredObject, key: string): string {
  const sha256 = /[?&]checksum=sha256(?::|%3A)([0-9a-f]{64})["&]/.exec(new TextDecoder().decode(bytes))?.[1];
  if (sha256 === undefined) throw new Error(`${key} is damaged: it holds no checksum.`);
  return sha256;
}
