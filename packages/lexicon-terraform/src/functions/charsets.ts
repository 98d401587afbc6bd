import { FunctionError, types, values } from "@chant/hcl";
import { fromBase64 } from "./encodings.js";
import { type FunctionTable, ofStrings, unknownText } from "./text-signature.js";

/** Each direction gives undefined where we cannot tell what the engines would. */
interface Charset {
  encode(text: string): Buffer | undefined;
  /** Bytes that mean nothing become U+FFFD. */
  decode(bytes: Buffer): string | undefined;
}

const UNSUPPORTED = "chant does not know this text encoding in full";

function utf16(order: "le" | "be" | "marked"): Charset {
  return {
    encode(text) {
      const bytes = Buffer.from(order === "marked" ? `\ufeff${text}` : text, "utf16le");
      return order === "le" ? bytes : bytes.swap16();
    },
    decode(bytes) {
      const little = order === "le" || (order === "marked" && bytes[0] === 0xff && bytes[1] === 0xfe);
      return new TextDecoder(little ? "utf-16le" : "utf-16be", { ignoreBOM: order !== "marked" }).decode(
        bytes,
      );
    },
  };
}

/** `table` has a character for each byte. Web tables fill their gaps with controls, so those are not trusted. */
function singleByte(table: string, exact: boolean): Charset {
  const doubtful = (text: string): boolean => !exact && /[\x80-\x9f\ue000-\uf8ff\ufffd]/.test(text);
  return {
    encode(text) {
      if (doubtful(text)) return undefined;
      const bytes = Array.from(text, (character) => table.indexOf(character));
      if (bytes.includes(-1))
        throw new FunctionError("The string has a character that the encoding lacks.", 0);
      return Buffer.from(bytes);
    },
    decode(bytes) {
      const text = Array.from(bytes, (byte) => table[byte] ?? "\ufffd").join("");
      return doubtful(text) ? undefined : text;
    },
  };
}

function charsetOf(given: string): Charset | undefined {
  const name = given.trim().toLowerCase();
  if (name === "utf-8") return { encode: (text) => Buffer.from(text), decode: (bytes) => bytes.toString() };
  if (name === "utf-16") return utf16("marked");
  if (name === "utf-16le") return utf16("le");
  if (name === "utf-16be") return utf16("be");
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  if (name === "us-ascii") return singleByte(bytes.toString("latin1", 0, 128), true);
  if (/^(iso[-_]8859-1|latin1|l1)$/.test(name)) return singleByte(bytes.toString("latin1"), true);
  if (/^(windows-125[01246-8]|iso-8859-([2-8]|1[0345])|koi8-r)$/.test(name)) {
    // Without `stream`, some versions of Node read windows-1252 as Latin-1.
    return singleByte(new TextDecoder(name).decode(bytes, { stream: true }), false);
  }
  if (/^(utf(8|16|16le|16be)|ascii|cp125\d|)$/.test(name)) {
    throw new FunctionError('The encoding must have its IANA name, such as "UTF-16LE".', 1);
  }
  return undefined;
}

/** Functions between strings and bytes in other character encodings. */
export const charsetFunctions: FunctionTable = {
  textdecodebase64: ofStrings(
    "Reads Base64 as text in the named encoding.",
    ["source", "encoding"],
    types.string,
    (_, source, name) => {
      const bytes = fromBase64(source);
      const text = charsetOf(name)?.decode(bytes);
      if (text?.includes("\ufffd")) throw new FunctionError("The bytes are not text in this encoding.", 0);
      return text === undefined ? unknownText(UNSUPPORTED) : values.string(text);
    },
  ),
  textencodebase64: ofStrings(
    "Writes a string in the named encoding, as Base64.",
    ["string", "encoding"],
    types.string,
    (_, text, name) => {
      const bytes = charsetOf(name)?.encode(text);
      return bytes ? values.string(bytes.toString("base64")) : unknownText(UNSUPPORTED);
    },
  ),
};
