import { isJsonObject, type JsonValue, parseJson } from "@chant/core/values";
import { isJsonList, member, nestsDeeper } from "./json-access.js";

/** A deeper document is compared as text. */
const MAX_DOCUMENT_DEPTH = 64;

const POLICY_LISTS: ReadonlySet<string> = new Set(["Action", "NotAction", "Resource", "NotResource"]);

/** The object or list that a text spells, if it does. */
export function documentIn(text: string): JsonValue | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    const value = parseJson(text);
    return nestsDeeper(value, MAX_DOCUMENT_DEPTH) ? undefined : value;
  } catch {
    return undefined;
  }
}

/** Whether a document is in the IAM policy language. */
export function isPolicy(document: JsonValue): boolean {
  const statements = member(document, "Statement");
  return (isJsonList(statements) ? statements : [statements]).every(
    (statement) => isJsonObject(statement) && typeof member(statement, "Effect") === "string",
  );
}

/** Whether these keys lead to a place in a policy where order means nothing and one item needs no list. */
export function isPolicySet(keys: readonly string[]): boolean {
  const [top, name = ""] = keys;
  if (top !== "Statement") return false;
  if (keys.length === 2) return POLICY_LISTS.has(name);
  if (keys.length === 3) return name === "Principal" || name === "NotPrincipal";
  return keys.length === 1 || (keys.length === 4 && name === "Condition");
}
