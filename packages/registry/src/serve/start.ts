import { ChantError, type Diagnostic, messageOf } from "@chant/core";
import { layout } from "../store/layout.js";
import type { Store } from "../store/store.js";
import { createRegistryHandler, type RegistryHandler } from "./handler.js";
import { type Listening, type ListenOptions, listen } from "./listen.js";
import { readTokens } from "./tokens.js";

export interface ServerOptions extends ListenOptions {
  readonly store: Store;
  readonly prefix: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly onError: (error: unknown) => void;
}

export interface RunningServer extends Listening {
  readonly catalogUrl: string;
  readonly protected: boolean;
  readonly warnings: readonly Diagnostic[];
}

const SHORT_TOKEN = 20;
const MAKE_ONE = '"openssl rand -hex 32" makes one.';

/** Starts the server of `chant registry serve`. Bad settings and an unreadable store stop it first. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, prefix, env, tls } = options;
  const tokens = tokensIn(env.CHANT_REGISTRY_TOKENS);
  const handler = handlerFor(options, tokens);
  const keys = layout(prefix);
  const empty = (await store.get(keys.catalog)) === undefined;
  const server = await listen(handler, options);

  const warnings = accessWarnings(server, tokens, tls !== undefined);
  if (empty) {
    warnings.unshift({
      code: "registry-empty",
      severity: "warning",
      message: `${store.location} has no ${keys.catalog} yet.`,
      hint: "Publish a module, or check --store and --prefix.",
    });
  }
  return { ...server, catalogUrl: `${server.url}/${keys.site}/`, protected: tokens !== undefined, warnings };
}

/** What leaves a server's modules or tokens open to others. */
export function accessWarnings(
  server: Pick<Listening, "url" | "loopback">,
  tokens: readonly string[] | undefined,
  tls: boolean,
): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  const warn = (code: string, message: string, hint: string): void =>
    void warnings.push({ code, severity: "warning", message, hint });
  if (!server.loopback && !tokens) {
    const hint = "Set CHANT_REGISTRY_TOKENS, or leave out --listen.";
    warn("registry-open", `Anyone who can reach ${server.url} can read every module.`, hint);
  }
  if (!server.loopback && tokens && !tls) {
    const hint = "Give --tls-cert and --tls-key, or put a proxy with TLS in front.";
    warn("registry-no-tls", `Tokens sent to ${server.url} are not encrypted.`, hint);
  }
  if (tokens?.some((token) => token.length < SHORT_TOKEN)) {
    const message = `A token has fewer than ${SHORT_TOKEN} characters, so it may be guessed.`;
    warn("registry-short-token", message, `Use a long random token. ${MAKE_ONE}`);
  }
  return warnings;
}

function tokensIn(text: string | undefined): readonly string[] | undefined {
  try {
    return text === undefined ? undefined : readTokens(text);
  } catch (error) {
    throw new ChantError({
      code: "registry-bad-tokens",
      message: `CHANT_REGISTRY_TOKENS: ${messageOf(error)}`,
      hint: "Put commas between the tokens, or unset the variable for an open registry.",
    });
  }
}

function handlerFor(options: ServerOptions, tokens: readonly string[] | undefined): RegistryHandler {
  const { store, prefix, env, onError } = options;
  const signingKey = env.CHANT_REGISTRY_SIGNING_KEY;
  try {
    return createRegistryHandler({
      store,
      prefix,
      onError,
      ...(tokens && { tokens }),
      ...(signingKey !== undefined && { signingKey }),
    });
  } catch (error) {
    throw new ChantError({
      code: "registry-bad-setting",
      message: messageOf(error),
      hint: `The prefix is --prefix or registry.prefix. The key is CHANT_REGISTRY_SIGNING_KEY; ${MAKE_ONE}`,
    });
  }
}
