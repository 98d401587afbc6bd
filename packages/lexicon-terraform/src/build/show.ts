import { type JsonValue, jsonNumber, REDACTED } from "@chant/core";
import { convert, type NumberValue, types, type Value } from "@chant/hcl";

/** The most that is shown of one value: its parts, plus one for every 100 characters. */
const MAX_SHOWN = 100_000;
const MAX_SHOWN_DEPTH = 200;

/** A value as JSON, with what it turned out to hold. */
interface Shown {
  /** Has `REDACTED` for each sensitive part, and `{ unknown: reason }` for each unknown one. */
  readonly json: JsonValue;
  readonly sensitive: boolean;
  /** Why the first unknown part is unknown. */
  readonly reason: string | undefined;
}

/** Turns a value into JSON. Numbers keep every digit. */
export function show(value: Value): Shown {
  let sensitive = false;
  let reason: string | undefined;
  let left = MAX_SHOWN;
  const visit = (at: Value, depth: number): JsonValue => {
    left -=
      depth > MAX_SHOWN_DEPTH
        ? Number.POSITIVE_INFINITY
        : at.kind === "string"
          ? 1 + at.value.length / 100
          : 1;
    if (at.sensitive) sensitive = true;
    if (left < 0) return null;
    const json = plain(at, depth + 1);
    return at.sensitive ? REDACTED : json;
  };
  const plain = (at: Value, depth: number): JsonValue => {
    if ("items" in at) return at.items.map((item) => visit(item, depth));
    if ("entries" in at)
      return Object.fromEntries([...at.entries].map(([key, item]) => [key, visit(item, depth)]));
    if (at.kind === "unknown") {
      reason ??= at.reason;
      for (const attribute of at.attributes?.values() ?? []) if (attribute.sensitive) sensitive = true;
      return { unknown: at.reason };
    }
    if (at.kind !== "number") return at.kind === "null" ? null : at.value;
    const text = numberText(at);
    // JSON has no infinity.
    return /^-?\d/.test(text) ? jsonNumber(text) : text;
  };
  const json = visit(value, 0);
  if (left >= 0) return { json, sensitive, reason };
  const tooLarge = "it is too large to show";
  return { json: value.sensitive ? REDACTED : { unknown: tooLarge }, sensitive, reason: tooLarge };
}

/** A number in decimal, as the engines write it. */
export function numberText(value: NumberValue): string {
  const text = convert(value, types.string);
  return text.ok && text.value.kind === "string" ? text.value.value : "";
}
