import type { JsonValue } from "@chant/core";

const DEEPEST = 64;

/** The object that a string holds as JSON. Undefined if showing that would hide any more than spacing. */
export function objectIn(value: JsonValue | undefined): JsonValue | undefined {
  if (typeof value !== "string" || !/^\s*\{/.test(value)) return undefined;
  try {
    const parsed = JSON.parse(value) as JsonValue;
    const tight = value.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g, "$1");
    // A repeated key or a rounded number would not survive.
    return isShallow(parsed, 0) && JSON.stringify(parsed) === tight ? parsed : undefined;
  } catch {
    return undefined;
  }
}

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth < DEEPEST && Object.values(value).every((each) => isShallow(each, depth + 1));
}

/** A value for display, with each string that holds a JSON object replaced by the object. */
export function unfolded(value: JsonValue): JsonValue {
  if (Array.isArray(value)) return value.map(unfolded);
  if (typeof value !== "object" || value === null) return objectIn(value) ?? value;
  // A number that is kept exact is an object of its own class.
  if (![Object.prototype, null].includes(Object.getPrototypeOf(value))) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, unfolded(each as JsonValue)]));
}
