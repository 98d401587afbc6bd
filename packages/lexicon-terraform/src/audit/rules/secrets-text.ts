import { isSecretName } from "../../build/secret-types.js";

/**
 * How sure a name is to hold the secret itself. A `password` may be any text, an `entry` of a map that is
 * named like one may instead name a stored secret, and a `token` has to look generated.
 */
export type Strength = "password" | "entry" | "token";

/** Names that look secret, and hold a name, a digest or a public value. */
const DESCRIBES =
  /(?:^|_)(?:public|idempotency|verification|dkim|site|existing|pull|enable|use|create|require|manage|generate)_|(?:_env|_hash|(?:client|creation|change|continuation|next|lock)_token|(?:primary|secondary|host|routing|session|customer|service|app)_keys?|secrets)$/;
const PASSWORD = /(?:pass(?:word|wd|phrase)?|pwd|secret_(?:access_)?key|client_secret)(?:_wo)?$/;
const PLACEHOLDER_WORDS =
  /(?:^|[^a-z])(?:change(?:me|it|this|d)?|replace(?:me|d)?|dummy|fake|mock(?:ed)?|test(?:ing)?|example|sample|placeholder|todo|tbd|fixme|redacted|your|insert|unused|ignored?|unset|not|overwritten|overridden|manually|x{3,})(?:[^a-z]|$)/;
const STOCK =
  /^(?:true|false|null|none|empty|default|required|optional|enabled|disabled|unknown|undefined|generated?|random|managed|initial|temporary|sensitive|string|password|secret|token|foobar|anything|localstack|minio(?:admin)?|(?:access|secret)_?key|(.)\1*)$/i;
/** What is filled in later: a variable of a shell or a template, or a value in angle brackets. */
const FILLED_IN =
  /\$\{|\$\(|\{\{|^\$[A-Za-z_]+$|^\$[a-z][\w-]*[.:][\w.-]+$|^<.*>$|^%\w+%$|^__\w+__$|^%[sdvq]$|\*{3}|\.{3}/;
/** What says where a secret is, or holds it encrypted. */
const POINTER =
  /^(?:arn:|alias\/|(?:~|\.{1,2})?\/[\w./-]*$|[A-Za-z]:\\|[a-z][a-z\d+.-]*:\/\/|projects\/|(?:vault|ssm|env|file|kms|keybase|secretsmanager):|@Microsoft\.|ENC\[|AQI[CD]A|ssh-|ecdsa-|-----BEGIN|\$(?:2[aby]|[156]|argon2\w*)\$|(?:var|local|data|module|secrets)\.[\w.]+$|Eby8vdM02xNOcqF)|^[\w./~-]+\.(?:json|pem|key|txt|ya?ml|p12|pfx|crt|enc|gpg)$|^[\w.+-]+@[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}$/;
const SECRET_WORD = /pass|secret|token|key|cred/i;

/** Tokens that their issuers made easy to recognise. An AWS access key id alone is not a secret. */
const SHAPES: readonly (readonly [what: string, pattern: string])[] = [
  ["a GitHub token", String.raw`gh[pousr]_[A-Za-z\d]{36,255}|github_pat_\w{60,255}`],
  ["a GitLab token", String.raw`gl(?:pat|rt|dt)-[\w-]{20,255}`],
  ["a Slack token", String.raw`xox[abprs]-\d{6,20}-[A-Za-z\d-]{10,255}`],
  ["a Slack webhook", String.raw`hooks\.slack\.com/services/T\w{6,20}/B\w{6,20}/\w{20,60}`],
  ["a Stripe key", String.raw`[sr]k_live_[A-Za-z\d]{20,255}`],
  ["an npm token", String.raw`npm_[A-Za-z\d]{36}`],
  ["a Vault token", String.raw`hv[sb]\.[\w-]{24,255}`],
  ["an HCP Terraform token", String.raw`[A-Za-z\d]{14}\.atlasv1\.[\w-]{60,255}`],
  ["a SendGrid key", String.raw`SG\.[\w-]{22}\.[\w-]{43}`],
  ["a DigitalOcean token", String.raw`do[opr]_v1_[a-f\d]{64}`],
  [
    "a private key",
    String.raw`-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\[rn]){1,80}[A-Za-z\d+/]{40}(?:[A-Za-z\d+/=\s]|\\[rn]){0,8000}`,
  ],
  ["a password in a URL", String.raw`(?<=[a-z]://[\w.%+-]{0,64}:)[^\s/@"'\\{}]{6,200}(?=@[\w$])`],
];
const SHAPE = new RegExp(SHAPES.map(([, pattern]) => `(?<![A-Za-z\\d])(${pattern})`).join("|"), "g");
/** Spares most files the slower search. */
const SHAPE_HINT =
  /gh[pousr]_|github_pat_|gl(?:pat|rt|dt)-|xox|hooks\.slack|k_live_|npm_|hv[sb]\.|atlasv1|SG\.|_v1_|PRIVATE KEY|:\/\/[^\s/]{1,270}@/;
const LOOPBACK = /(?:\/\/|@|^)(?:localhost|127\.0\.0\.1|localstack)\b/;
/** `name = "value"` in JSON, YAML or HCL, and `NAME=value` in a script or a connection string. */
const ASSIGNMENT =
  /(?<![\w.:/-])([A-Za-z][\w-]{1,60})(?:["']?[ \t]*[=:][ \t]*["']([^"'\s]{6,200})["']|=([^\s"'`;&$]{6,200})(?=[\s;&]|$))/g;

/** What a name says about its value. Undefined when it is no secret's name. */
export function strengthOf(name: string, inMap = false): Strength | undefined {
  if (!SECRET_WORD.test(name) && !/pw|psk|auth|conn|webhook/i.test(name)) return undefined;
  const snake = name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[.-]/g, "_")
    .toLowerCase();
  if (!isSecretName(name) || DESCRIBES.test(snake)) return undefined;
  if (!PASSWORD.test(snake)) return "token";
  return inMap ? "entry" : "password";
}

/** Whether text under a name of this strength is a secret, and not a stand-in or a name for one. */
export function isSecretText(written: string, strength: Strength): boolean {
  const text = written.trim();
  if (text.length < 6 || text.length > 4096 || /^[{[]|\n/.test(text)) return false;
  if (isPlaceholder(text) || POINTER.test(text)) return false;
  if (strength === "password") return !/^[A-Z]+(?:_[A-Z]+)+$|^[a-z-]+(?:\/[a-z_-]+)+$/.test(text);
  const words = text.split(/[-_./: ]+/);
  const named = words.every((word) =>
    /^(?:[a-z]*|[A-Z]*|[A-Za-z]?[a-z]+(?:[A-Z][a-z]{2,})*)\d{0,2}$|^(?:k8s|e2e|s3|ec2)$/.test(word),
  );
  if (strength === "entry") return !(named && words.length > 1);
  // An account's number, or the id of a network, is often stored beside secrets.
  return text.length >= 8 && !named && !/\s|^[\d.,/:-]+$|^[a-z]+-[a-f\d]{8,17}$/.test(text);
}

function isPlaceholder(text: string): boolean {
  // Generated text spells a short word by chance, so only long text is not split at its capitals.
  const spaced = text.length > 24 ? text : text.replace(/([a-z]{2})([A-Z][a-z])/g, "$1 $2");
  return STOCK.test(text) || FILLED_IN.test(text) || PLACEHOLDER_WORDS.test(spaced.toLowerCase());
}

/** Whether text names a server on this machine, whose keys are made up. */
export function isLoopback(text: string): boolean {
  return LOOPBACK.test(text);
}

/** Whether a script or a document in a string gives a secret's name a secret. */
export function assignsSecret(text: string): boolean {
  if (!SECRET_WORD.test(text) || isLoopback(text)) return false;
  for (const [, name = "", quoted, bare] of text.matchAll(ASSIGNMENT)) {
    const strength = strengthOf(name, true);
    if (strength && isSecretText(quoted ?? bare ?? "", strength)) return true;
  }
  return false;
}

/** The well-known tokens in a file's text, comments included. */
export function tokensIn(text: string): { what: string; start: number; end: number }[] {
  if (!SHAPE_HINT.test(text)) return [];
  return [...text.matchAll(SHAPE)].flatMap((match) => {
    const index = match.slice(1).findIndex((group) => group !== undefined);
    const [token, start] = [match[0], match.index];
    const end = start + token.length;
    const real =
      index === SHAPES.length - 1
        ? isSecretText(token, "entry") && !isLoopback(text.slice(end, end + 12))
        : !/x{8}|0{12}|example/i.test(token);
    return real ? [{ what: SHAPES[index]?.[0] ?? "a token", start, end }] : [];
  });
}

/** A key of a map as a message may show it: one that could itself be a secret is left out. */
export function shownKey(key: string): string {
  return /^[A-Za-z_][\w.-]{0,60}$/.test(key) && !isSecretText(key, "token") && tokensIn(key).length === 0
    ? key
    : "*";
}
