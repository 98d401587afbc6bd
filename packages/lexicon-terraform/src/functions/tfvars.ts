import {
  childrenOf,
  type EvalContext,
  type Expression,
  evaluate,
  FunctionError,
  isIdentifier,
  parseHcl,
  quoteString,
  types,
  type Value,
  values,
} from "@chant/hcl";
import { graphemes } from "./graphemes.js";
import { chargeItems, chargeText, type FunctionTable, ofStrings } from "./text-signature.js";

interface Line {
  readonly key?: string;
  text: string;
  /** How many more brackets it opens than closes. */
  opens: number;
}

/** Writes a value onto the last line, and onto new ones for the attributes of objects. */
function write(lines: Line[], value: Value, context: EvalContext): void {
  const put = (text: string, opens = 0): void => {
    chargeText(context, text.length);
    const line = lines.at(-1) as Line;
    line.text += text;
    line.opens += opens;
  };
  chargeItems(context, 1);
  if ("items" in value) {
    put("[", 1);
    for (const [index, item] of value.items.entries()) {
      if (index > 0) put(", ");
      write(lines, item, context);
    }
    put("]", -1);
  } else if ("entries" in value) {
    put("{", 1);
    writeEntries(lines, value.entries, context);
    if (value.entries.size > 0) lines.push({ text: "", opens: 0 });
    put("}", -1);
  } else if (value.kind === "string") put(quoteString(value.value));
  else put("value" in value ? value.value.toString() : "null");
}

function writeEntries(lines: Line[], entries: ReadonlyMap<string, Value>, context: EvalContext): void {
  for (const [key, value] of entries) {
    lines.push({ key: isIdentifier(key) ? key : quoteString(key), text: "", opens: 0 });
    write(lines, value, context);
  }
}

/** Indents lines and aligns their equals signs, as the engines' formatter does. */
function layOut(lines: readonly Line[], context: EvalContext): string[] {
  const widths = lines.map(({ key, opens }) =>
    key === undefined || opens !== 0 ? 0 : graphemes(key).length,
  );
  const open: number[] = [];
  let widest = 0;
  return lines.map(({ key, text, opens }, at) => {
    for (let closes = -opens; closes > 0; ) {
      closes -= open.pop() ?? closes;
      if (closes < 0) open.push(-closes);
    }
    const indent = "  ".repeat(open.length);
    if (opens > 0) open.push(opens);
    if (!widths[at]) widest = 0;
    else if (widest === 0)
      for (let next = at; widths[next]; next++) widest = Math.max(widest, widths[next] ?? 0);
    chargeText(context, indent.length + widest + (key?.length ?? 0));
    return key === undefined
      ? indent + text
      : `${indent}${key}${" ".repeat(widest - (widths[at] ?? 0))} = ${text}`;
  });
}

function hasCall(expression: Expression): boolean {
  return expression.kind === "call" || childrenOf(expression).some(hasCall);
}

function decodeTfvars({ budget }: EvalContext, text: string): Value {
  const wrong = ({ start, message }: { start: number; message: string }): FunctionError =>
    new FunctionError(`Line ${text.slice(0, start).split("\n").length} of the text: ${message}`, 0);
  const { body, diagnostics } = parseHcl(text);
  if (diagnostics[0]) throw wrong(diagnostics[0]);
  if (body.blocks[0]) throw wrong({ start: body.blocks[0].start, message: "A block is not allowed here." });
  const entries = new Map<string, Value>();
  for (const attribute of body.attributes) {
    // The evaluator would run `try` and `can`, which need no table of functions.
    if (hasCall(attribute.value))
      throw wrong({ start: attribute.start, message: "A call is not allowed here." });
    const result = evaluate(attribute.value, {
      budget,
      resolve: () => undefined,
      findFunction: () => undefined,
    });
    if (result.diagnostics[0]) throw wrong(result.diagnostics[0]);
    entries.set(attribute.name, result.value);
  }
  return values.object(entries);
}

/** The functions of Terraform's built-in provider. */
export const tfvarsFunctions: FunctionTable = {
  "provider::terraform::decode_tfvars": ofStrings(
    "Reads the text of a .tfvars file as an object.",
    ["src"],
    types.any,
    decodeTfvars,
  ),
  "provider::terraform::encode_expr": {
    description: "Writes a value as an expression.",
    parameters: [{ name: "value", type: types.any }],
    returns: types.string,
    call([value = values.null(types.any)], context) {
      const lines: Line[] = [{ text: "", opens: 0 }];
      write(lines, value, context);
      return values.string(layOut(lines, context).join("\n"));
    },
  },
  "provider::terraform::encode_tfvars": {
    description: "Writes an object as the text of a .tfvars file.",
    parameters: [{ name: "value", type: types.any }],
    returns: types.string,
    call([value], context) {
      if (!value || !("entries" in value)) throw new FunctionError("An object or a map is required.", 0);
      if (![...value.entries.keys()].every((key) => isIdentifier(key))) {
        throw new FunctionError("Each key must be a valid name for a variable.", 0);
      }
      const lines: Line[] = [];
      writeEntries(lines, value.entries, context);
      return values.string([...layOut(lines, context), ""].join("\n"));
    },
  },
};
