import { type JsonObject, type JsonValue, jsonNumber, REDACTED } from "@chant/core";
import type { Attribute, Block, Expression } from "@chant/hcl";
import { namesIn } from "./names.js";

/** Gives an attribute's value where its expression is not an ordinary one. */
export type Special = (attribute: Attribute) => JsonValue | undefined;

const MAX_NAMED = 3;

/** A literal as JSON. Anything else is `{ unknown: reason }`, which quotes no value. */
export function renderValue(expression: Expression, hidden: ReadonlySet<Expression>): JsonValue {
  if (hidden.has(expression)) return REDACTED;
  switch (expression.kind) {
    case "literal":
    case "string":
      return expression.value;
    case "number":
      return number(expression.text);
    case "parentheses":
      return renderValue(expression.inner, hidden);
    case "tuple":
      return expression.items.map((item) => renderValue(item, hidden));
    case "unary":
      if (expression.operator !== "-" || expression.operand.kind !== "number") break;
      return hidden.has(expression.operand) ? REDACTED : number(`-${expression.operand.text}`);
    case "object": {
      const entries: [string, JsonValue][] = [];
      for (const { key, value } of expression.items) {
        if (key.kind !== "string" && key.kind !== "number") return { unknown: "has a computed key" };
        entries.push([
          key.kind === "string" ? key.value : String(number(key.text)),
          renderValue(value, hidden),
        ]);
      }
      return Object.fromEntries(entries);
    }
    case "invalid":
      return { unknown: "has a syntax error" };
  }
  const names = new Set(
    namesIn(expression).map((each) => each.slice(0, each[0] === "data" ? 3 : 2).join(".")),
  );
  if (names.size === 0) return { unknown: "is computed" };
  const more = names.size > MAX_NAMED ? ` and ${names.size - MAX_NAMED} more` : "";
  return { unknown: `depends on ${[...names].slice(0, MAX_NAMED).join(", ")}${more}` };
}

/** Attributes by name, and nested blocks as an array for each type. Labels nest as they do in JSON syntax. */
export function renderBody(
  attributes: Iterable<Attribute>,
  blocks: Iterable<Block>,
  hidden: ReadonlySet<Expression>,
  special?: Special,
): JsonObject {
  const entries = new Map<string, JsonValue>();
  for (const each of attributes) entries.set(each.name, special?.(each) ?? renderValue(each.value, hidden));
  const nested = new Map<string, JsonValue[]>();
  for (const { type, labels, body } of blocks) {
    const content = renderBody(body.attributes, body.blocks, hidden, ({ name, value }) =>
      value.kind === "variable" && /^(?:iterator|when|on_failure)$/.test(name) ? value.name : undefined,
    );
    const list = nested.get(type) ?? [];
    list.push(labels.reduceRight<JsonValue>((inner, label) => ({ [label.value]: inner }), content));
    nested.set(type, list);
  }
  return Object.fromEntries([...entries, ...nested]);
}

/** Whether an object is the marker of a value that depends on others, and so holds only their names. */
export function isUnknown(value: JsonObject): boolean {
  const { unknown } = value;
  return (
    typeof unknown === "string" && /^depends on [\w., -]+$/.test(unknown) && Object.keys(value).length === 1
  );
}

/** HCL allows leading zeros and `1.e3`, which JSON does not. */
function number(text: string): JsonValue {
  return jsonNumber(text.replace(/^(-?)0+(?=\d)/, "$1").replace(/\.(?!\d)/, ""));
}
