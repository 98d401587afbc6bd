import { isJsonObject, type JsonValue, type SecretSet } from "@chant/core";
import { hasSensitive, markSensitive, Num, type Value, values } from "@chant/hcl";
import { PLAIN_WORD } from "../../build/secret-flow.js";
import { SecretMarks } from "../../build/secret-marks.js";
import { numberText } from "../../build/show.js";
import { showsCredential, untyped } from "../../drift/secret-values.js";
import { isJsonList } from "../../plan/json-access.js";
import type { BodySchema } from "../../schema/schema.js";

/** What is kept in a secret's place. All that is computed from it is sensitive too. */
export const SECRET: Value = markSensitive(values.unknown("it is sensitive"));

const MAX_DEPTH = 100;

/** A value of a raw state. */
export function fromJson(wrapped: JsonValue | undefined): Value {
  const json = untyped(wrapped);
  if (json === null) return values.null();
  if (typeof json === "string") return values.string(json);
  if (typeof json === "boolean") return values.bool(json);
  if (isJsonList(json)) return values.tuple(json.map(fromJson));
  if (isJsonObject(json))
    return values.object(Object.entries(json).map(([key, item]) => [key, fromJson(item)]));
  const text = String(json);
  const number = Num.parse(text.replace(/^-/, ""));
  if (!number) return values.unknown("it is out of range");
  return values.number(text.startsWith("-") ? number.neg() : number);
}

/** An item, an entry, or a known attribute of an unknown object. */
export function partOf(value: Value | undefined, step: string | number): Value | undefined {
  if (value === undefined || value.sensitive) return value;
  if ("items" in value) return value.items[Number(step)];
  if ("entries" in value) return value.entries.get(String(step));
  return value.kind === "unknown" ? value.attributes?.get(String(step)) : undefined;
}

/** The same collection with each part changed. */
export function mapParts(value: Value, change: (part: Value, step: string | number) => Value): Value {
  const mapped = (parts: ReadonlyMap<string, Value>): Map<string, Value> =>
    new Map([...parts].map(([key, item]) => [key, change(item, key)]));
  if ("items" in value) return { ...value, items: value.items.map(change) };
  if ("entries" in value) return { ...value, entries: mapped(value.entries) };
  return value.kind === "unknown" && value.attributes
    ? { ...value, attributes: mapped(value.attributes) }
    : value;
}

/** Marks what lies at a path. */
export function markPath(value: Value, [step, ...rest]: readonly (string | number)[]): Value {
  if (value.kind === "null") return value;
  // A path that cannot be followed, such as one into a set, covers all that it may mean.
  if (step === undefined || partOf(value, step) === undefined) return markSensitive(value);
  return mapParts(value, (part, at) => (String(at) === String(step) ? markPath(part, rest) : part));
}

/** Marks a value wherever another form of it is marked. */
export function markLike(value: Value, model: Value | undefined): Value {
  if (model === undefined || value.kind === "null" || !hasSensitive(model)) return value;
  if (model.sensitive) return markSensitive(value);
  // A key that is made from a secret marks its whole map, so parts can be matched by key.
  if ("entries" in value && ("entries" in model || model.kind === "unknown"))
    return mapParts(value, (part, key) => markLike(part, partOf(model, key)));
  // A provider may reorder blocks, and stores a single one with no list.
  if ("items" in model && "items" in value)
    return mapParts(value, (part) => model.items.reduce(markLike, part));
  if ("items" in model && "entries" in value) return model.items.reduce(markLike, value);
  if (value.kind === "unknown") return mapParts(value, (part, key) => markLike(part, partOf(model, key)));
  return markSensitive(value);
}

/** Marks what a provider calls sensitive. */
export function markBySchema(value: Value, body: BodySchema | undefined): Value {
  if (body === undefined) return value;
  return mapParts(value, (part, step) => {
    const attribute = body.attributes.get(String(step));
    const block = body.blocks.get(String(step));
    if (attribute?.sensitive) return part.kind === "null" ? part : markSensitive(part);
    const inner = attribute?.nested ?? block?.body;
    if (inner === undefined) return part;
    const many = "items" in part || block?.nesting === "map" || attribute?.type.kind === "map";
    return many ? mapParts(part, (item) => markBySchema(item, inner)) : markBySchema(part, inner);
  });
}

/** Adds the marked parts of a value to `known`, so that their copies and digests are found. */
export function learn(value: Value, known: SecretSet, marked = false): void {
  const secret = marked || value.sensitive === true;
  if (secret && value.kind === "string" && !PLAIN_WORD.test(value.value)) known.add(value.value);
  if ("items" in value) for (const item of value.items) learn(item, known, secret);
  if ("entries" in value) for (const item of value.entries.values()) learn(item, known, secret);
}

/** Whether a key or a text must not be shown. */
export function isSecretText(text: string, known: SecretSet): boolean {
  return known.holds(text) || showsCredential(text);
}

/** The value with `SECRET` in place of all that is marked, named as a secret, or holds a known one. */
export function scrub(value: Value, known: SecretSet): Value {
  const marks = new SecretMarks(known);
  // Values share their parts, so a small expression can make a vast tree.
  const done = new Map<Value, Value>();
  const visit = (at: Value, depth: number): Value => {
    if (at.sensitive) return SECRET;
    if (depth > MAX_DEPTH) return values.unknown("it nests too deeply");
    if (at.kind === "string") return isSecretText(at.value, known) ? SECRET : at;
    if (at.kind === "number") return numberText(at).length >= 4 && known.holds(numberText(at)) ? SECRET : at;
    if (at.kind === "unknown") {
      const bare = values.unknown(known.redactText(at.reason));
      const parts = at.attributes && visit(marks.apply(values.object(at.attributes), [], false), depth + 1);
      return parts && "entries" in parts ? { ...bare, attributes: parts.entries } : bare;
    }
    let result = done.get(at);
    if (result === undefined) {
      const secretKey = "entries" in at && [...at.entries.keys()].some((key) => isSecretText(key, known));
      result = secretKey ? SECRET : mapParts(at, (part) => visit(part, depth + 1));
      // An element type names keys, which may have been hidden.
      if ("items" in result) result = values.tuple(result.items);
      else if ("entries" in result) result = { kind: "object", entries: result.entries };
      done.set(at, result);
    }
    return result;
  };
  return visit(marks.apply(value, [], false), 0);
}
