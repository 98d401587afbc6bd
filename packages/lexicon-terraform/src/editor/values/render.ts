import { REDACTED, stringifyJson } from "@chant/core";
import { count } from "@chant/core/internal";
import { formatValue, isIdentifier, type Value, values } from "@chant/hcl";
import { show } from "../../build/show.js";

const MAX_LINES = 60;
const MAX_ITEMS = 20;
const MAX_TEXT = 300;
const MAX_SHORT = 48;

/** A scrubbed value on several lines. What is cut is counted. */
export function renderValue(value: Value): string {
  let left = MAX_LINES;
  const visit = (at: Value, indent: string): string => {
    if (at.sensitive) return REDACTED;
    if (at.kind === "unknown" && !at.attributes?.size) return `(unknown: ${oneLine(at.reason)})`;
    const parts = partsOf(at);
    if (parts === undefined) return scalar(at, MAX_TEXT);
    const [open, close] = "items" in at ? "[]" : "{}";
    if (parts.length === 0) return `${open}${close}`;
    if (left <= 0) return `${open}… ${parts.length} more${close}`;
    // The attributes of a resource come before the depths of any one of them.
    const taken = parts.slice(0, Math.min(left, indent === "" && !("items" in at) ? MAX_LINES : MAX_ITEMS));
    left -= taken.length;
    const lines = taken.map(([key, item]) => {
      const text = visit(item, `${indent}  `);
      return typeof key === "number" ? `${text},` : `${keyText(key)} = ${text}`;
    });
    if (taken.length < parts.length) lines.push(`# … ${parts.length - taken.length} more`);
    if (at.kind === "unknown") lines.push("# Its provider knows the rest.");
    return `${open}\n${lines.map((line) => `${indent}  ${line}\n`).join("")}${indent}${close}`;
  };
  return visit(value, "");
}

/** A scrubbed value in a few words. Undefined when nothing is known of it. */
export function renderShort(value: Value): string | undefined {
  if (value.sensitive) return REDACTED;
  if (value.kind === "unknown") return undefined;
  const parts = partsOf(value);
  if (parts === undefined) return scalar(value, MAX_SHORT);
  const list = "items" in value;
  const flat =
    parts.length <= 8 &&
    parts.every(([, item]) => !partsOf(item) && (item.sensitive || item.kind !== "unknown"));
  const inner = flat
    ? parts
        .map(([key, item]) => `${typeof key === "number" ? "" : `${keyText(key)} = `}${renderShort(item)}`)
        .join(", ")
    : undefined;
  const text =
    inner !== undefined && inner.length <= MAX_SHORT ? inner : count(parts.length, list ? "item" : "key");
  return list ? `[${text}]` : `{${text}}`;
}

/** Equal for equal values. A provider stores `"5"` as `5`, which is no difference. */
export function fingerprint(value: Value): string {
  return stringifyJson(show(value).json).replace(/"(-?[\d.]+|true|false)"/g, "$1");
}

/** As in `5 minutes ago`. */
export function ageOf(time: Date): string {
  const minutes = Math.floor((Date.now() - time.getTime()) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${count(minutes, "minute")} ago`;
  const hours = Math.floor(minutes / 60);
  return `${hours < 48 ? count(hours, "hour") : count(Math.floor(hours / 24), "day")} ago`;
}

export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]+/gu, " ");
}

function partsOf(value: Value): (readonly [string | number, Value])[] | undefined {
  if ("items" in value) return [...value.items.entries()];
  if ("entries" in value) return [...value.entries];
  return value.kind === "unknown" && value.attributes ? [...value.attributes] : undefined;
}

function keyText(key: string): string {
  return isIdentifier(key) && key.length <= MAX_SHORT ? key : scalar(values.string(key), MAX_SHORT);
}

function scalar(value: Value, most: number): string {
  if (value.kind === "null") return "null";
  if (value.kind !== "string") return formatValue(value).replace(new RegExp(`(?<=^.{${most}}).+`), "…");
  const kept =
    value.value.length > most ? value.value.slice(0, most).replace(/[\ud800-\udbff]$/, "") : value.value;
  // Line by line, since a text with line breaks would become a heredoc.
  const text = kept.split("\n").map((line) => formatValue(values.string(line)).slice(1, -1));
  const cut = value.value.length - kept.length;
  return `"${text.join("\\n")}${cut > 0 ? `…" (${count(cut, "more character")})` : '"'}`;
}
