import { isUtf8 } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { MAX_FILE_BYTES } from "@chant/core/internal";
import { FunctionError, types, type Value, values } from "@chant/hcl";
import { chargeText, type FunctionTable, ofStrings, stringToString, unknownText } from "./text-signature.js";

/** Reads padded Base64, in which line breaks are ignored. */
export function fromBase64(text: string): Buffer {
  const packed = text.replace(/[\r\n]/g, "");
  if (packed.length % 4 !== 0 || /[^A-Za-z0-9+/]/.test(packed.replace(/==?$/, ""))) {
    throw new FunctionError("The text is not valid Base64.", 0);
  }
  return Buffer.from(packed, "base64");
}

/** Bytes as a string. The engines let some functions put other bytes in one, which ours cannot hold. */
export function stringOfBytes(bytes: Buffer): Value {
  return isUtf8(bytes) ? values.string(bytes.toString()) : unknownText("the result is not UTF-8 text");
}

/** Base64, gzip and URL encodings. */
export const encodingFunctions: FunctionTable = {
  base64decode: stringToString("Reads Base64 as UTF-8 text.", ["str"], (text) => {
    const bytes = fromBase64(text);
    if (!isUtf8(bytes)) throw new FunctionError("The decoded bytes are not UTF-8 text.", 0);
    return bytes.toString();
  }),
  base64encode: ofStrings("Writes a string's UTF-8 bytes as Base64.", ["str"], types.string, (_, text) =>
    values.string(Buffer.from(text).toString("base64")),
  ),
  base64gunzip: ofStrings(
    "Reads Base64 and unpacks it with gzip.",
    ["str"],
    types.string,
    (context, text) => {
      const packed = fromBase64(text);
      let bytes: Buffer;
      try {
        bytes = gunzipSync(packed, { maxOutputLength: MAX_FILE_BYTES });
      } catch (error) {
        if (!(error instanceof RangeError))
          throw new FunctionError("The decoded bytes are not gzip data.", 0);
        chargeText(context, MAX_FILE_BYTES);
        return unknownText("the unpacked text is too large");
      }
      chargeText(context, bytes.length);
      return stringOfBytes(bytes);
    },
  ),
  base64gzip: ofStrings("Packs a string with gzip and writes it as Base64.", ["str"], types.string, () =>
    unknownText("the bytes that base64gzip gives depend on the engine's compressor"),
  ),
  urldecode: ofStrings("Reads text that was escaped for a URL's query.", ["str"], types.string, (_, text) => {
    if (/%(?![0-9a-f]{2})/i.test(text))
      throw new FunctionError("Two hexadecimal digits must follow each %.", 0);
    const bytes = Buffer.from(text.replaceAll("+", " "))
      .toString("latin1")
      .replace(/%(..)/g, (_escape, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
    return stringOfBytes(Buffer.from(bytes, "latin1"));
  }),
  urlencode: stringToString("Escapes a string for a URL's query.", ["str"], (text) =>
    Buffer.from(text)
      .toString("latin1")
      .replace(/[^\w.~-]/g, (byte) =>
        byte === " " ? "+" : `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`,
      ),
  ),
};
