import { readdirSync, readFileSync } from "node:fs";
import { isJsonObject, type JsonObject, parseJson } from "@chant/core";

// For the engine's own records, which lie outside the model. Where one is missing or broken, it is made anew.

export function readTextIfAny(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}

export function listIfAny(dir: string): string[] {
  try {
    return readdirSync(dir).sort();
  } catch {
    return [];
  }
}

/** The object that a text holds. A parser's message is dropped, since it may quote a secret. */
export function jsonObjectIfAny(text: string | undefined): JsonObject | undefined {
  try {
    const value = parseJson(text ?? "");
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The object that an engine printed. A warning, or a wrapper's own lines, may come first. */
export function printedObjectIfAny(output: string): JsonObject | undefined {
  return jsonObjectIfAny(output.slice(Math.max(0, output.search(/^\{/m))));
}
