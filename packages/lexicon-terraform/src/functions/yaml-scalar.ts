import { FunctionError, Num, types, type Value, values } from "@chant/hcl";
import { fromBase64 } from "./encodings.js";
import { documentNumber } from "./json.js";

/** How a scalar was written. */
type ScalarStyle = "plain" | "quoted" | "block";

const TAGS = ["", "str", "bool", "int", "float", "null", "timestamp", "binary"];

function isNull(text: string): boolean {
  return ["", "~", "null", "Null", "NULL"].includes(text);
}

function timestamp(text: string): string | undefined {
  const match =
    /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(Z|[-+](?:[01]\d|2[0-4]):(?:[0-5]\d|60))?)?$/.exec(
      text,
    );
  if (!match) return undefined;
  const [, year, , , separator = " ", , , , zone] = match;
  // A zone goes with a T, and only with a T.
  if (separator.startsWith(" ") !== (zone === undefined)) return undefined;
  const two = (index: number): string => (match[index] ?? "").padStart(2, "0");
  const local = `${year}-${two(2)}-${two(3)}T${two(5)}:${two(6)}:${two(7)}`;
  if (!new Date(`${local}Z`).toJSON()?.startsWith(local)) return undefined;
  return local + (zone === undefined || zone.endsWith("00:00") ? "Z" : zone);
}

function number(text: string): Value | undefined {
  if (/^(0o[0-7]+|0x[\da-fA-F]+)$/.test(text)) {
    if (BigInt(text) >> 64n > 0n)
      throw new FunctionError("The document has a number that is out of range.", 0);
    return values.number(Num.from(BigInt(text)));
  }
  return /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/.test(text) ? documentNumber(text) : undefined;
}

/** The value of a scalar, by the engines' blend of YAML 1.1 and 1.2. `tag` is a standard one's name, or empty. */
export function resolveScalar(text: string, style: ScalarStyle, tag: string): Value {
  if (!TAGS.includes(tag)) throw new FunctionError("The document has a tag that is not supported.", 0);
  if (tag === "binary") fromBase64(text);
  if (style === "quoted" || tag === "str" || tag === "binary") return values.string(text);
  if (style === "block" && tag === "") {
    return isNull(text) ? values.null(types.string) : values.string(timestamp(text) ?? text);
  }
  if (/^(y|Y|yes|Yes|YES|on|On|ON|true|True|TRUE)$/.test(text)) return values.bool(true);
  if (/^(n|N|no|No|NO|off|Off|OFF|false|False|FALSE)$/.test(text)) return values.bool(false);
  if (tag === "null" || isNull(text)) return values.null(types.any);
  if (/^[-+]?\.(inf|Inf|INF)$/.test(text)) return documentNumber(text.startsWith("-") ? "-Inf" : "+Inf");
  if (/^\.(nan|NaN|NAN)$/.test(text))
    throw new FunctionError("The document has a NaN, which is not a number.", 0);
  const time = tag === "" || tag === "timestamp" ? timestamp(text) : undefined;
  if (time !== undefined) return values.string(time);
  const numeric = number(tag === "int" || tag === "float" ? text.replaceAll("_", "") : text);
  if (numeric) return numeric;
  if (tag !== "") throw new FunctionError(`A value in the document does not fit its tag !!${tag}.`, 0);
  return values.string(text);
}
