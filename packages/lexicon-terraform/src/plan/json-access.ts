import { isJsonObject, type JsonValue } from "@chant/core/values";

/** The engines' JSON is walked by recursion, so deeper documents are refused. */
export const MAX_JSON_DEPTH = 256;

/** `Array.isArray` does not narrow a read-only array. */
export function isJsonList(value: JsonValue | undefined): value is readonly JsonValue[] {
  return Array.isArray(value);
}

/** An own property or an element. Keys such as `constructor` come from users. */
export function member(value: JsonValue | undefined, step: string | number): JsonValue | undefined {
  if (typeof step === "number") return isJsonList(value) ? value[step] : undefined;
  return isJsonObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
}

/** A property that is a string. */
export function textOf(value: JsonValue | undefined, key: string): string | undefined {
  const found = member(value, key);
  return typeof found === "string" ? found : undefined;
}

/** The elements of a list, and none of anything else. */
export function itemsOf(value: JsonValue | undefined): readonly JsonValue[] {
  return isJsonList(value) ? value : [];
}

/** The properties of an object, and none of anything else. */
export function entriesOf(value: JsonValue | undefined): [string, JsonValue][] {
  return isJsonObject(value) ? Object.entries(value) : [];
}

/** Whether lists and objects nest more than `levels` deep. */
export function nestsDeeper(value: JsonValue, levels: number = MAX_JSON_DEPTH): boolean {
  if (!isJsonList(value) && !isJsonObject(value)) return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeper(item, levels - 1));
}
