import {
  convert,
  type EvalContext,
  FunctionError,
  type Parameter,
  type Type,
  types,
  type Value,
  values,
} from "@chant/hcl";
import { firstUnknown } from "@chant/hcl/internal";
import { formatFloat, formatInteger, type Layout } from "./format-number.js";
import { graphemes } from "./graphemes.js";
import { encodeJson, quoteJson } from "./json.js";
import {
  chargeItems,
  chargeText,
  type FunctionTable,
  stringParameter,
  textOf,
  unknownText,
} from "./text-signature.js";

/** One `%` directive. */
interface Verb extends Layout {
  readonly mode: string;
  /** Which argument it takes, from 1. */
  readonly argument: number;
}

// Past this, Go prints a complaint in place of the number.
const MAX_WIDTH = 1_000_000;

/** Splits a format string into plain text and verbs. */
function parseFormat(format: string): (string | Verb)[] {
  const parts: (string | Verb)[] = [];
  const pattern = /([^%]+)|%%|%([-+# 0]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([A-Za-z])/y;
  let argument = 0;
  while (pattern.lastIndex < format.length) {
    const offset = pattern.lastIndex;
    const match = pattern.exec(format);
    if (!match)
      throw new FunctionError(`The verb at offset ${offset} is malformed. Write %% for a percent sign.`, 0);
    const [, text, flags = "", width = "0", precision, index, mode] = match;
    if (mode === undefined) parts.push(text ?? "%");
    else {
      if (Math.max(Number(width), Number(precision ?? 0)) > MAX_WIDTH) {
        throw new FunctionError(`A width or precision cannot be more than ${MAX_WIDTH}.`, 0);
      }
      argument = index === undefined ? argument + 1 : Number(index);
      const places = precision === undefined ? undefined : Number(precision);
      parts.push({ mode, flags, width: Number(width), precision: places, argument });
    }
  }
  return parts;
}

function pad(text: string, { flags, width }: Layout): string {
  if (width === 0) return text;
  const padding = (flags.includes("0") ? "0" : " ").repeat(Math.max(0, width - graphemes(text).length));
  return flags.includes("-") ? text + padding : padding + text;
}

function formatValue(verb: Verb, value: Value, context: EvalContext): string {
  const { mode, argument } = verb;
  const as = (type: Type): Value | undefined => {
    const result = convert(value, type);
    return result.ok ? result.value : undefined;
  };
  const needs = (what: string): FunctionError =>
    new FunctionError(`The verb %${mode} needs ${what}.`, argument);
  if (mode === "v") {
    const plain = !verb.flags.includes("#");
    if (plain && value.kind === "string") return pad(value.value, verb);
    if (!plain || value.kind !== "number") return pad(encodeJson(value, context), verb);
    return pad(formatFloat(value.value, "g", { flags: "", width: 0, precision: undefined }), verb);
  }
  if (mode === "t") {
    const bool = as(types.bool);
    if (bool?.kind !== "bool") throw needs("true or false");
    return String(bool.value);
  }
  if (mode === "s" || mode === "q") {
    const string = as(types.string);
    if (string?.kind !== "string") throw needs("a string");
    const text = verb.precision ? graphemes(string.value).slice(0, verb.precision).join("") : string.value;
    return pad(mode === "q" ? quoteJson(text) : text, verb);
  }
  if (!"bdoxXeEfgG".includes(mode)) throw new FunctionError("The format has a verb that does not exist.", 0);
  const number = as(types.number);
  if (number?.kind !== "number") throw needs("a number");
  if ("eEfgG".includes(mode)) return formatFloat(number.value, mode, verb);
  if (!number.value.isFinite() || !number.value.isInteger()) throw needs("a whole number");
  return formatInteger(number.value.toBigInt(), mode, verb);
}

function format(text: string, args: readonly Value[], context: EvalContext): Value {
  chargeText(context, text.length);
  const unknown = args.map((arg) => firstUnknown(arg)).find((found) => found !== undefined);
  let result = "";
  let highest = 0;
  try {
    for (const part of parseFormat(text)) {
      if (typeof part === "string") {
        result += part;
        continue;
      }
      const value = args[part.argument - 1];
      if (!value) throw new FunctionError("The format has more verbs than there are arguments.", 0);
      highest = Math.max(highest, part.argument);
      if (firstUnknown(value)) {
        const asItIs = "sv".includes(part.mode) && part.flags === "" && !part.width && !part.precision;
        if (asItIs && value.kind === "unknown") result += value.prefix ?? "";
        break;
      }
      const piece = formatValue(part, value, context);
      chargeText(context, piece.length);
      result += piece;
    }
  } catch (error) {
    // The engines look at nothing until every argument is known.
    if (!unknown || !(error instanceof FunctionError)) throw error;
  }
  if (unknown) return unknownText(unknown.reason, result);
  if (highest < args.length)
    throw new FunctionError("No verb of the format uses this argument.", highest + 1);
  return values.string(result);
}

function formatList(text: string, args: readonly Value[], context: EvalContext): Value {
  let length: number | undefined;
  for (const [index, arg] of args.entries()) {
    const open = arg.kind === "set" ? firstUnknown(arg) : arg;
    const mayRepeat = arg.kind !== "unknown" || ["any", "list", "set", "tuple"].includes(arg.type.kind);
    if (open?.kind === "unknown" && mayRepeat) return values.unknown(open.reason, types.list(types.string));
    if (!("items" in arg)) continue;
    length ??= arg.items.length;
    if (length !== arg.items.length)
      throw new FunctionError("The lists must all have the same length.", index + 1);
  }
  chargeItems(context, (length ?? 1) * (args.length + 1));
  const row = (at: number): Value[] => args.map((arg) => ("items" in arg ? (arg.items[at] ?? arg) : arg));
  return values.list(
    types.string,
    Array.from({ length: length ?? 1 }, (_, at) => format(text, row(at), context)),
  );
}

const variadic: Parameter = { name: "args", type: types.any, allowNull: true, allowUnknown: true };

/** `format` and `formatlist`. */
export const formatFunctions: FunctionTable = {
  format: {
    description: "Writes values into a format string, as printf does.",
    parameters: [{ ...stringParameter("format"), allowUnknown: true }],
    variadic,
    returns: types.string,
    call: ([text, ...args], context) =>
      text?.kind === "unknown"
        ? unknownText(text.reason, text.prefix?.split("%", 1)[0])
        : format(textOf(text), args, context),
  },
  formatlist: {
    description: "Applies a format string once for each item of the lists among its arguments.",
    parameters: [stringParameter("format")],
    variadic,
    returns: types.list(types.string),
    call: ([text, ...args], context) => formatList(textOf(text), args, context),
  },
};
