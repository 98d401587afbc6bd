import { isIdentifier } from "../syntax/characters.js";
import { compareStrings, quoteForDisplay } from "./text.js";
import type { Type } from "./type.js";
import type { Value } from "./value.js";

/** Writes a type as a constraint, on one line and without defaults. */
export function formatType(type: Type): string {
  if (type.kind === "tuple") return `tuple([${type.elements.map(formatType).join(", ")}])`;
  if (type.kind !== "object")
    return "element" in type ? `${type.kind}(${formatType(type.element)})` : type.kind;
  const attributes = [...type.attributes]
    .sort((a, b) => compareStrings(a[0], b[0]))
    .map(([name, inner]) => {
      const text = type.optional?.has(name) ? `optional(${formatType(inner)})` : formatType(inner);
      return `${isIdentifier(name) ? name : quoteForDisplay(name)} = ${text}`;
    });
  return attributes.length === 0 ? "object({})" : `object({ ${attributes.join(", ")} })`;
}

/** Writes a value as `tofu console` does. Secrets are hidden, and control characters are escaped. */
export function formatValue(value: Value): string {
  return format(value, "");
}

function format(value: Value, indent: string): string {
  if (value.sensitive) return "(sensitive value)";
  const inner = `${indent}  `;
  const wrap = (open: string, lines: readonly string[], close: string): string => {
    const text =
      open + lines.map((line) => `\n${inner}${line}`).join("") + (lines.length ? `\n${indent}` : "") + close;
    return "element" in value ? `to${value.kind}(${text})` : text;
  };
  switch (value.kind) {
    case "unknown":
      return "(known after apply)";
    case "null":
      return formatNull(value.type);
    case "string":
      return formatString(value.value, indent);
    case "number":
    case "bool":
      return value.value.toString();
    case "map":
    case "object":
      return wrap(
        "{",
        Array.from(value.entries, ([key, item]) => `${quoteForDisplay(key)} = ${format(item, inner)}`),
        "}",
      );
    default:
      return wrap(
        "[",
        value.items.map((item) => `${format(item, inner)},`),
        "]",
      );
  }
}

function formatNull(type: Type): string {
  if (type.kind === "any") return "null";
  if (type.kind === "object" || type.kind === "tuple") return `null /* ${type.kind} */`;
  return `to${type.kind}(null)${"element" in type ? ` /* of ${describe(type.element)} */` : ""}`;
}

function describe(type: Type): string {
  if (type.kind === "any") return "dynamic";
  return "element" in type ? `${type.kind} of ${describe(type.element)}` : type.kind;
}

function formatString(text: string, indent: string): string {
  // A heredoc has no escapes, so it would hand control characters to the terminal.
  if (!text.includes("\n") || /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/u.test(text)) return quoteForDisplay(text);
  const lines = text.split("\n");
  const taken = new Set(lines.map((line) => line.trim()));
  let delimiter = "EOT";
  while (taken.has(delimiter)) delimiter += "_";
  return [`${indent === "" ? "<<" : "<<-"}${delimiter}`, ...lines, delimiter].join(`\n${indent}`);
}
