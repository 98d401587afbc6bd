import { recent } from "./recent.js";
import { sameSecret } from "./tokens.js";

/** Signs an archive's key and an expiry. Engines reorder a query and take parts out, so it is not signed. */
export interface Signer {
  /** The query that opens this key for the next few minutes. */
  sign(key: string): Promise<string>;
  verify(key: string, query: URLSearchParams): Promise<boolean>;
}

type HmacKey = Awaited<ReturnType<typeof crypto.subtle.importKey>>;

const LIFETIME_SECONDS = 300;
const SHORTEST_KEY = 32;
// The most that Cloudflare Workers allow.
const ROUNDS = 100_000;
const HMAC = { name: "HMAC", hash: "SHA-256", length: 256 };

/** Signers with the same `signingKey`, or with none and the same tokens, accept each other's URLs. */
export function createSigner(tokens: readonly string[], signingKey: string | undefined): Signer {
  if (signingKey !== undefined && signingKey.length < SHORTEST_KEY) {
    throw new Error(`The signing key has fewer than ${SHORTEST_KEY} characters.`);
  }
  const verified = recent<string>(2 ** 20);
  let hmacKey: HmacKey | undefined;

  async function signature(key: string, expires: string): Promise<string> {
    hmacKey ??= await (signingKey === undefined ? stretch(tokens) : importKey(signingKey));
    const mac = await crypto.subtle.sign("HMAC", hmacKey, utf8(`${expires}\n${key}`));
    return Array.from(new Uint8Array(mac), (byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  return {
    async sign(key) {
      const expires = String(Math.floor(Date.now() / 1000) + LIFETIME_SECONDS);
      return `expires=${expires}&signature=${await signature(key, expires)}`;
    },
    async verify(key, query) {
      const now = Date.now();
      const expires = query.get("expires") ?? "";
      const sent = query.get("signature");
      if (sent === null || !/^\d{1,12}$/.test(expires) || Number(expires) * 1000 <= now) return false;
      const id = `${expires}\n${key}`;
      const known = verified.get(id);
      if (!sameSecret(sent, known ?? (await signature(key, expires)))) return false;
      if (known === undefined) verified.set(id, sent, 0, now);
      return true;
    },
  };
}

async function importKey(signingKey: string): Promise<HmacKey> {
  return crypto.subtle.importKey(
    "raw",
    await crypto.subtle.digest("SHA-256", utf8(signingKey)),
    HMAC,
    false,
    ["sign"],
  );
}

// Signed URLs end up in logs. To test a guess against one takes every token at once, and a slow derivation.
async function stretch(tokens: readonly string[]): Promise<HmacKey> {
  const secret = await crypto.subtle.importKey("raw", utf8(tokens.join("\n")), "PBKDF2", false, [
    "deriveKey",
  ]);
  const salt = utf8("chant registry archive URLs, version 1");
  const derivation = { name: "PBKDF2", hash: "SHA-256", salt, iterations: ROUNDS };
  return crypto.subtle.deriveKey(derivation, secret, HMAC, false, ["sign"]);
}

function utf8(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}
