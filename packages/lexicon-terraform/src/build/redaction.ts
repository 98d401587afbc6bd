import {
  type Diagnostic,
  type Entity,
  isExactNumber,
  isJsonObject,
  type JsonValue,
  looksSecret,
  REDACTED,
  redactUrlCredentials,
  type SecretSet,
} from "@chant/core";

/** `name=value` or `name: value` in a script, a connection string, JSON or YAML. */
const ASSIGNMENT = /(?<![\w.-])([\w.-]{2,80})(?:\\?["'][ \t]*[=:]|[ \t]*=|:[ \t])[ \t]*(?=\S)/g;
const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY/;

/** Hides known secrets, and credentials that the text itself gives away, in keys and values. */
export function redactEntity(entity: Entity, known: SecretSet): Entity {
  const attributes = Object.entries(entity.attributes).map(([name, value]): [string, JsonValue] => [
    name,
    // A type such as `object({password = string})` holds only names.
    name === "type" && entity.kind === "variable" ? value : redactValue(value, known),
  ]);
  const { instances, ...rest } = entity;
  const harmless = instances?.every((key) => typeof key === "number" || redactValue(key, known) === key);
  return { ...rest, attributes: Object.fromEntries(attributes), ...(instances && harmless && { instances }) };
}

/** The same for one value. */
export function redactValue(value: JsonValue, known: SecretSet): JsonValue {
  if (typeof value === "string")
    return value === REDACTED ? value : known.redactText(redactCredentials(value));
  if (typeof value === "number" || isExactNumber(value)) {
    // Small numbers are everywhere, and hiding them would tell what the secret one is.
    return String(value).length >= 4 && known.holds(String(value)) ? REDACTED : value;
  }
  if (Array.isArray(value)) return value.map((item) => redactValue(item, known));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key.length < 6 ? key : known.redactText(key),
      redactValue(item, known),
    ]),
  );
}

/** Hides the credentials that a text gives away by its own form. */
export function redactCredentials(text: string): string {
  if (PRIVATE_KEY.test(text)) return REDACTED;
  const plain = redactUrlCredentials(text);
  for (const match of plain.matchAll(ASSIGNMENT)) {
    const start = match.index + match[0].length;
    if (plain.startsWith(REDACTED, start) || !looksSecret(match[1] ?? "")) continue;
    // Where a value ends depends on a format that we do not know.
    return plain.slice(0, start) + REDACTED;
  }
  return plain;
}

/** A message may name a key or a file, which may be a known secret. */
export function redactDiagnostic(diagnostic: Diagnostic, known: SecretSet): Diagnostic {
  const { message, hint } = diagnostic;
  return {
    ...diagnostic,
    message: known.redactText(message),
    ...(hint !== undefined && { hint: known.redactText(hint) }),
  };
}
