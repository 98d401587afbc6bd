import { constants, createHash, createPrivateKey, privateDecrypt } from "node:crypto";
import { type EvalContext, FunctionError, type HclFunction, types, type Value } from "@chant/hcl";
import { fromBase64, stringOfBytes } from "./encodings.js";
import { chargeItems, type FunctionTable, ofStrings, stringToString, unknownText } from "./text-signature.js";

function hash(label: string, algorithm: string, encoding: "hex" | "base64"): HclFunction {
  const form = encoding === "hex" ? "hexadecimal" : "Base64";
  return stringToString(`Gives the ${label} hash of a string, in ${form}.`, ["str"], (text) =>
    createHash(algorithm).update(text).digest(encoding),
  );
}

function namespaceBytes(namespace: string): Buffer {
  // The namespaces of RFC 4122 differ in one digit.
  const digit = ["dns", "url", "oid", undefined, "x500"].indexOf(namespace);
  const uuid = digit < 0 ? namespace : `6ba7b81${digit}-9dad-11d1-80b4-00c04fd430c8`;
  const bare = uuid.length === 38 ? uuid.slice(1, -1) : uuid.replace(/^urn:uuid:(?=.{36}$)/i, "");
  if (!/^([\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{32})$/i.test(bare)) {
    throw new FunctionError('The namespace must be "dns", "url", "oid", "x500" or a UUID.', 0);
  }
  return Buffer.from(bare.replaceAll("-", ""), "hex");
}

function uuidv5(namespace: string, name: string): string {
  const bytes = createHash("sha1").update(namespaceBytes(namespace)).update(name).digest();
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6);
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8);
  return bytes.toString("hex", 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

function rsadecrypt(context: EvalContext, ciphertext: string, pem: string): Value {
  const bytes = fromBase64(ciphertext);
  if (pem.includes("BEGIN OPENSSH")) return unknownText("chant does not read keys in OpenSSH's format");
  chargeItems(context, 10_000);
  let block: Buffer;
  try {
    // An empty passphrase keeps OpenSSL from asking for one. Node refuses to remove this padding itself.
    const key = createPrivateKey({ key: pem, passphrase: "" });
    block = privateDecrypt({ key, padding: constants.RSA_NO_PADDING }, bytes);
  } catch {
    throw new FunctionError("The key is not an unprotected RSA private key that fits the ciphertext.", 1);
  }
  const end = block.indexOf(0, 2);
  if (block[0] !== 0 || block[1] !== 2 || end < 10) {
    throw new FunctionError("The ciphertext was not made for this key.", 0);
  }
  return stringOfBytes(block.subarray(end + 1));
}

/** Hashes and the other pure functions of cryptography. */
export const cryptoFunctions: FunctionTable = {
  base64sha256: hash("SHA-256", "sha256", "base64"),
  base64sha512: hash("SHA-512", "sha512", "base64"),
  md5: hash("MD5", "md5", "hex"),
  rsadecrypt: ofStrings(
    "Decrypts Base64 ciphertext with an RSA private key.",
    ["ciphertext", "privatekey"],
    types.string,
    rsadecrypt,
  ),
  sha1: hash("SHA-1", "sha1", "hex"),
  sha256: hash("SHA-256", "sha256", "hex"),
  sha512: hash("SHA-512", "sha512", "hex"),
  uuidv5: stringToString("Gives the UUID that a name has in a namespace.", ["namespace", "name"], uuidv5),
};
