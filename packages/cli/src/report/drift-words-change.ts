import { type DriftAttribute, type JsonValue, REDACTED, stringifyJson } from "@chant/core";
import { pathText } from "./drift-words.js";
import { objectIn, unfolded } from "./drift-words-json.js";

const LONGEST_VALUE = 240;
// An element is shown once, and any of its fields may be the one that matters.
const LONGEST_ELEMENT = 1000;

/** One difference in words. An element that was added has only `after`, a removed one only `before`. */
export interface ChangeWords {
  readonly kind: "added" | "removed" | "changed";
  readonly path: string;
  readonly before: string;
  readonly after: string;
  /** What the next apply does about it. */
  readonly outcome: string;
}

/** Puts an attribute's difference into words. They are not escaped for any format. */
export function changeWords(attribute: DriftAttribute): ChangeWords {
  const { cause, recorded, live, desired, desiredUnknown } = attribute;
  const pending = cause === "not-applied";
  const [from = null, to = null] = pending ? [live, desired] : [recorded, live];
  const path = pathText(attribute.path);
  const wanted = desiredUnknown ? "(known after apply)" : contrast(live, desired)[1];
  const outcome = (undo: string): string => {
    if (pending) return "not applied yet";
    if (cause === "kept-on-apply") return "apply keeps it";
    const undoes = !desiredUnknown && valueText(desired) === valueText(recorded);
    if (!undoes) return `apply sets ${wanted}`;
    // Redacted values look equal whether they are or not.
    return stringifyJson(desired ?? null).includes(REDACTED) ? "apply overwrites it" : `apply ${undo}`;
  };
  const oneSided = (from === null) !== (to === null) && !(pending && desiredUnknown);
  if (oneSided && (attribute.path.length > 1 || typeof (from ?? to) === "object")) {
    const element = clip(compact(from ?? to, true), 0, LONGEST_ELEMENT);
    return from === null
      ? { kind: "added", path, before: "", after: element, outcome: outcome("removes it") }
      : { kind: "removed", path, before: element, after: "", outcome: outcome("puts it back") };
  }
  const [before, after] = contrast(from, to);
  return { kind: "changed", path, before, after: pending ? wanted : after, outcome: outcome("reverts it") };
}

/** A difference on one line, without its outcome. */
export function changeText({ kind, path, before, after }: ChangeWords): string {
  return kind === "changed" ? `${path}: ${before} → ${after}` : `${path}: ${kind} ${before}${after}`;
}

/** `false` and `0` mean something, and so does a nested `{}`, as in `allow {}`. They stay. */
function compact(value: JsonValue, top = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => compact(item, top)).join(", ")}]`;
  const text = valueText(objectIn(value) ?? value);
  if (value === null || typeof value !== "object" || !text.startsWith("{")) return text;
  const fields = Object.entries(value)
    .map(([key, field]) => [key, valueText(field), field] as const)
    .filter(([, json]) => !["null", '""', "[]"].includes(json) && !(top && json === "{}"))
    .map(([key, , field]) => `${/^[\w-]+$/.test(key) ? key : JSON.stringify(key)} = ${compact(field)}`);
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
}

/** Two values as text. Long ones are cut so that their first difference stays in view. */
function contrast(a: JsonValue | undefined, b: JsonValue | undefined): [string, string] {
  const shown = [valueText(unfolded(a ?? null)), valueText(unfolded(b ?? null))] as const;
  // Documents that differ only in spacing stay strings, where that shows.
  const spacing = shown[0] === shown[1] && valueText(a) !== valueText(b);
  const [left, right] = spacing ? [valueText(a), valueText(b)] : shown;
  let same = 0;
  while (same < left.length && left[same] === right[same]) same++;
  const from =
    Math.max(left.length, right.length) > LONGEST_VALUE && left !== right ? Math.max(0, same - 40) : 0;
  return [clip(left, from, LONGEST_VALUE), clip(right, from, LONGEST_VALUE)];
}

function clip(text: string, from: number, length: number): string {
  const rest = text.length - from - length;
  const shown = text.slice(from, from + length).replace(/\p{Cs}/gu, "");
  return `${from > 0 ? "…" : ""}${shown}${rest > 0 ? `… (${rest} more characters)` : ""}`;
}

function valueText(value: JsonValue | undefined): string {
  return value === REDACTED ? REDACTED : stringifyJson(value ?? null);
}
