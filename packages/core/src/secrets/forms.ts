import { createHash } from "node:crypto";
import { isJsonObject, type JsonValue } from "../json/json.js";
import { looksSecret } from "./names.js";

const DIGESTS = ["md5", "sha1", "sha256", "sha512"] as const;

/** A shorter piece of a secret, such as a line with one brace, gives nothing away. */
const SHORTEST_PIECE = 8;

/** The texts that a secret commonly turns into, itself included. */
export function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const escaped = JSON.stringify(secret).slice(1, -1);
  // The round trip through bytes drops lone surrogates, which cannot be URL-encoded.
  const encoded = encodeURIComponent(bytes.toString());
  const strictlyEncoded = encoded.replace(/[!'()*]/g, (char) => `%${hexCode(char).toUpperCase()}`);
  const forms = [
    secret,
    secret.trim(),
    escaped,
    // Go's JSON encoder escapes these too.
    escaped.replace(/[<>&\u2028\u2029]/g, (char) => `\\u${hexCode(char).padStart(4, "0")}`),
    encoded,
    strictlyEncoded,
    strictlyEncoded.replaceAll("%20", "+"),
    bytes.toString("base64"),
    ...embeddedBase64(bytes),
  ];
  if (secret.length >= SHORTEST_PIECE) forms.push(bytes.toString("hex"), bytes.toString("base64url"));
  for (const algorithm of DIGESTS) {
    const digest = createHash(algorithm).update(bytes).digest();
    forms.push(digest.toString("hex"), digest.toString("base64"));
  }
  return forms.concat(linesOf(secret));
}

/** The secrets inside a secret: the long or secret-named strings of a JSON document, or a URL's password. */
export function partsOf(secret: string): string[] {
  const password = /:\/\/[^\s/:@]*:([^\s/]+)@/.exec(secret)?.[1];
  const parts = password === undefined ? [] : [password];
  const pending: [string, JsonValue][] = [["", documentIn(secret)]];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const [name, value] = next;
    if (typeof value === "string") {
      if (value.length >= SHORTEST_PIECE || looksSecret(name)) parts.push(value);
    } else if (Array.isArray(value)) {
      for (const item of value) pending.push([name, item]);
    } else if (isJsonObject(value)) {
      for (const entry of Object.entries(value)) pending.push(entry);
    }
  }
  return parts;
}

function documentIn(text: string): JsonValue {
  if (!/^\s*[{[]/.test(text)) return null;
  try {
    return JSON.parse(text) as JsonValue;
  } catch {
    return null;
  }
}

function linesOf(secret: string): string[] {
  if (!secret.includes("\n")) return [];
  return secret
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.length >= SHORTEST_PIECE && !line.startsWith("-----"));
}

/** Inside a longer encoded text a secret starts at one of three offsets, and its edges depend on its neighbours. */
function embeddedBase64(bytes: Buffer): string[] {
  return [0, 1, 2]
    .map((offset) =>
      Buffer.concat([Buffer.alloc(offset), bytes])
        .toString("base64")
        .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
    )
    .filter((form) => form.length >= SHORTEST_PIECE);
}

function hexCode(char: string): string {
  return char.charCodeAt(0).toString(16);
}
