import {
  isJsonObject,
  type JsonValue,
  looksSecret,
  redactUrlCredentials,
  type SecretSet,
} from "@chant/core/values";
import { entriesOf, isJsonList, itemsOf, member } from "../plan/json-access.js";

/** The data source that reads another root's outputs, and drops their sensitive marks. */
export const REMOTE_STATE = "terraform_remote_state";

/** Settings that sound like secrets, and whose drift people need to see. */
const PLAIN_NAMES: ReadonlySet<string> = new Set(["http_tokens"]);

/** A name is weaker evidence than a mark, so a shorter value is hidden where it stands but not searched for. */
const SHORTEST_NAMED_SECRET = 6;

const ASSIGNED_NAME = /(?<![\w-])([\w-]{2,64})(?:\\?"\s*:\s*\\?"|[ \t]*=[ \t]*[^\s=]|:[ \t]+\S)/g;
const PAIR_NAME = /"(?:name|key)"\s*:\s*"([^"]{1,128})"\s*,\s*"value"/gi;

/** Whether an attribute or key of this name holds a secret. */
export function namesSecret(name: string): boolean {
  return !PLAIN_NAMES.has(name) && looksSecret(name);
}

/** Like `namesSecret`, and also for the `value` of `{ name = "DB_PASSWORD", value = … }`. */
export function isSecretMember(parent: JsonValue | undefined, key: string): boolean {
  if (key.toLowerCase() !== "value") return namesSecret(key);
  return entriesOf(parent).some(
    ([label, name]) => /^(?:name|key)$/i.test(label) && typeof name === "string" && namesSecret(name),
  );
}

/** Whether a text shows a credential by its own syntax: in a URL, as `PASSWORD=…`, or as a private key. */
export function showsCredential(text: string): boolean {
  if (text.includes("PRIVATE KEY-----") || redactUrlCredentials(text) !== text) return true;
  return [ASSIGNED_NAME, PAIR_NAME].some((pattern) =>
    [...text.matchAll(pattern)].some((match) => namesSecret(match[1] ?? "")),
  );
}

/** Adds the strings that stand under a secret's name, at any depth. */
export function addNamedSecrets(value: JsonValue | undefined, secrets: SecretSet): void {
  if (isJsonList(value)) {
    for (const item of value) addNamedSecrets(item, secrets);
  }
  for (const [key, item] of entriesOf(value)) {
    if (typeof item !== "string") addNamedSecrets(item, secrets);
    else if (item.length >= SHORTEST_NAMED_SECRET && isSecretMember(value, key)) secrets.add(item);
  }
}

/** Whether any key, string or number in a value passes a test. */
export function someText(value: JsonValue, test: (text: string) => boolean): boolean {
  if (isJsonList(value)) return itemsOf(value).some((item) => someText(item, test));
  if (isJsonObject(value)) return entriesOf(value).some(([key, item]) => test(key) || someText(item, test));
  return value !== null && typeof value !== "boolean" && test(String(value));
}

/** The parts of a value that a mask marks. */
export function markedParts(value: JsonValue | undefined, mask: JsonValue | undefined): JsonValue[] {
  if (value === undefined) return [];
  if (mask === true) return [value];
  return [...entriesOf(mask), ...itemsOf(mask).entries()].flatMap(([step, inner]) =>
    markedParts(member(value, step), inner),
  );
}

/** State wraps a value of no fixed type as `{ value, type }`. A real object of that shape has no type in `type`. */
export function untyped(value: JsonValue | undefined): JsonValue {
  const type = member(value, "type");
  const name = itemsOf(type)[0] ?? type;
  const isType = typeof name === "string" && /^(?:string|number|bool|list|set|map|object|tuple)$/.test(name);
  return (isType && entriesOf(value).length === 2 ? member(value, "value") : value) ?? null;
}

/** The outputs that are known not to be sensitive, for a `terraform_remote_state` with these attributes. */
export type PlainOutputs = (attributes: JsonValue | undefined) => ReadonlySet<string>;

/** For when nothing is known of any upstream. */
export const NO_PLAIN_OUTPUTS: PlainOutputs = () => new Set();

/** The outputs that a `terraform_remote_state` read, less those known to be plain. */
export function secretOutputs(attributes: JsonValue | undefined, plainOutputs: PlainOutputs): JsonValue {
  const outputs = untyped(member(attributes, "outputs"));
  if (!isJsonObject(outputs)) return outputs;
  const plain = plainOutputs(attributes);
  return Object.fromEntries(entriesOf(outputs).filter(([name]) => !plain.has(name)));
}
