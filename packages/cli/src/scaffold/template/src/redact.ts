import { looksSecret, REDACTED, redactUrlCredentials, SecretSet } from "@chant/core";
import type { Setting } from "./parse.js";

/** Gives what may be shown of a setting. Every value passes through one before it leaves the lexicon. */
export type Redactor = (setting: Setting) => string;

/** Hides values with secret names, copies of them under other names, and passwords in URLs. */
export function redactorFor(settings: Iterable<Setting>): Redactor {
  const secrets = new SecretSet();
  for (const { key, value } of settings) if (looksSecret(key)) secrets.add(value);
  return ({ key, value }) => (looksSecret(key) ? REDACTED : secrets.redactText(redactUrlCredentials(value)));
}
