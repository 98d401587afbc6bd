// The part of core that loads no schema, YAML or process library.
export { ChantError, isChantError } from "./diagnostics/error.js";
export * from "./json/json.js";
export { valueDigest } from "./plan/digest.js";
export { looksSecret, redactUrlCredentials } from "./secrets/names.js";
export { REDACTED } from "./secrets/redacted.js";
export { SecretSet } from "./secrets/secret-set.js";
