import { REDACTED } from "./redacted.js";

const SECRET_WORD =
  /(?:password|passwd|passphrase|secret|token|credential|apikey|privatekey|secretkey|accesskey|authkey)s?$|^(?:pass|pwd|pw|psk|creds|authorization|kubeconfig)$/;

/** `key` alone names too many harmless things, so it counts only after one of these. */
const SECRET_KEY_KINDS: ReadonlySet<string> = new Set(
  `access account admin api app application auth client customer deploy encryption host hmac integration licence
   license master primary private routing secondary secret service session shared signing`.split(/\s+/),
);

/** Last words that say how a secret is stored, and so still name the secret. */
const SECRET_FORMS: ReadonlySet<string> = new Set(
  `b64 base64 binary bytes content data env hash hex json material openssh pem pkcs8 plain plaintext raw str
   string text value values wo`.split(/\s+/),
);

/** Each name that `looksSecret` accepts holds one of these. Most names do not, and need no splitting. */
const SECRET_PART = /pass|secret|token|cred|key|pw|psk|authorization|kubeconfig|connection|webhook/;

/**
 * Whether a name says that its value is a secret. The last word decides, so `db_password` and
 * `privateKeyPem` are secrets, while `secret_arn`, `token_ttl` and `kms_key_id` only describe one.
 */
export function looksSecret(name: string): boolean {
  if (!SECRET_PART.test(name.toLowerCase())) return false;
  const words = name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter((word) => word !== "" && !/^\d+$/.test(word));
  for (let at = words.length - 1; at >= 0; at--) {
    const word = words[at] ?? "";
    const before = words[at - 1] ?? "";
    if (SECRET_WORD.test(word.replace(/\d{1,3}$/, ""))) return true;
    if (word === "key" || word === "keys") return SECRET_KEY_KINDS.has(before);
    if (before === "connection" && word === "string") return true;
    if (before === "webhook" && word === "url") return true;
    if (!SECRET_FORMS.has(word)) return false;
  }
  return false;
}

const USER_INFO = /:\/\/([^\s/?#"'<>]+)@/g;
const QUERY_VALUE = /([?&;])([\w.-]{1,64})=([^\s&;#"'<>]+)/g;
const SIGNED_PARAMETER = /^(?:sig|sshkey|(?:x-amz-|x-goog-)?signature)$/i;

/** Hides the user and password of each URL in a text, and the values of secret query parameters. */
export function redactUrlCredentials(text: string): string {
  if (!text.includes("://") && !text.includes("?")) return text;
  return text
    .replace(USER_INFO, (whole, info: string) => (info === "git" ? whole : `://${REDACTED}@`))
    .replace(QUERY_VALUE, (whole, lead: string, name: string, value: string) =>
      (looksSecret(name) || SIGNED_PARAMETER.test(name)) && !REDACTED.startsWith(value)
        ? `${lead}${name}=${REDACTED}`
        : whole,
    );
}
