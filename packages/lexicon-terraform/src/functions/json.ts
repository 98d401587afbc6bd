import {
  type EvalContext,
  FunctionError,
  Num,
  type Type,
  typeOf,
  types,
  type Value,
  values,
} from "@chant/hcl";
import { MAX_NESTING } from "@chant/hcl/internal";
import { chargeItems, chargeText, type FunctionTable, ofStrings } from "./text-signature.js";

/** Quotes a string as Go does, which also escapes what HTML would read. */
export function quoteJson(text: string): string {
  return JSON.stringify(text).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Writes a known value as JSON. */
export function encodeJson(value: Value, context: EvalContext): string {
  const paid = (text: string): string => {
    chargeText(context, text.length + 1);
    return text;
  };
  chargeItems(context, 1);
  if ("items" in value) return `[${value.items.map((item) => encodeJson(item, context)).join(",")}]`;
  if ("entries" in value) {
    const entries = [...value.entries].map(
      ([key, item]) => `${paid(quoteJson(key))}:${encodeJson(item, context)}`,
    );
    return `{${entries.join(",")}}`;
  }
  if (value.kind === "null") return "null";
  if (value.kind === "string") return paid(quoteJson(value.value));
  if (value.kind === "unknown" || (value.kind === "number" && !value.value.isFinite())) {
    throw new FunctionError("JSON has no way to write this value.");
  }
  return paid(value.value.toString());
}

/** Reads a number of a document exactly. */
export function documentNumber(text: string): Value {
  const number = Num.parse(text);
  if (!number) throw new FunctionError("The document has a number that is out of range.", 0);
  return values.number(number);
}

/** Refuses a document that nests too deeply. */
export function checkDepth(depth: number): void {
  if (depth > MAX_NESTING) throw new FunctionError(`The document nests more than ${MAX_NESTING} deep.`, 0);
}

function signature(type: Type): string {
  if (type.kind === "tuple") return `[${type.elements.map(signature)}]`;
  if (type.kind !== "object") return type.kind;
  return `{${[...type.attributes].map(([name, inner]) => JSON.stringify(name) + signature(inner))}}`;
}

// JSON.parse checks the syntax but rounds numbers, so the values come from a second pass.
function decodeJson(context: EvalContext, text: string): Value {
  try {
    JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const where = position ? `, on its line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new FunctionError(`The text is not valid JSON${where}.`, 0);
  }
  const word = /[-+.\w]+/y;
  let at = 0;
  const peek = (): string => {
    while (at < text.length && " \t\r\n,:".includes(text.charAt(at))) at++;
    return text.charAt(at);
  };
  const string = (): string => {
    const start = at++;
    while (text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
    return (JSON.parse(text.slice(start, ++at)) as string).replace(/\p{Surrogate}/gu, "\ufffd");
  };
  const read = (depth: number): Value => {
    checkDepth(depth);
    chargeItems(context, 1);
    const first = peek();
    if (first === '"') return values.string(string());
    if (first === "[") {
      const items: Value[] = [];
      for (at++; peek() !== "]"; ) items.push(read(depth + 1));
      at++;
      return values.tuple(items);
    }
    if (first === "{") {
      const entries = new Map<string, Value>();
      for (at++; peek() !== "}"; ) {
        const key = string().normalize("NFC");
        const [before, value] = [entries.get(key), read(depth + 1)];
        if (before && signature(typeOf(before)) !== signature(typeOf(value))) {
          throw new FunctionError("An object has the same key twice, with values of different types.", 0);
        }
        entries.set(key, value);
      }
      at++;
      return values.object(entries);
    }
    word.lastIndex = at;
    const token = word.exec(text)?.[0] ?? "";
    at += token.length;
    if (token === "null") return values.null(types.any);
    return token === "true" || token === "false" ? values.bool(token === "true") : documentNumber(token);
  };
  return read(0);
}

/** `jsondecode` and `jsonencode`. */
export const jsonFunctions: FunctionTable = {
  jsondecode: ofStrings("Reads a JSON document as a value.", ["str"], types.any, decodeJson),
  jsonencode: {
    description: "Writes a value as JSON.",
    parameters: [{ name: "val", type: types.any, allowNull: true }],
    returns: types.string,
    call: ([value = values.null(types.any)], context) => values.string(encodeJson(value, context)),
  },
};
