import { isIPv4, isIPv6, SocketAddress } from "node:net";

// Each reader gives the one spelling that is stored and compared, or undefined for bad input.

type Field = "ipv4" | "ipv6" | "target" | "mailbox" | "number" | "seconds" | "string";

/** The types whose data is understood. The last field of TXT repeats. */
export const FIELDS: ReadonlyMap<string, readonly Field[]> = new Map<string, Field[]>([
  ["A", ["ipv4"]],
  ["AAAA", ["ipv6"]],
  ["CAA", ["number", "string", "string"]],
  ["CNAME", ["target"]],
  ["MX", ["number", "target"]],
  ["NS", ["target"]],
  ["PTR", ["target"]],
  ["SOA", ["target", "mailbox", "number", "seconds", "seconds", "seconds", "seconds"]],
  ["SRV", ["number", "number", "number", "target"]],
  ["TXT", ["string"]],
]);

/** Types whose data is kept as written. */
export const OPAQUE_TYPE: RegExp =
  /^(?:C?DNSKEY|C?DS|CERT|DNAME|HINFO|HTTPS|LOC|NAPTR|NSEC3?|NSEC3PARAM|RP|RRSIG|SPF|SSHFP|SVCB|TLSA|URI|TYPE\d+)$/;

const SECONDS: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

/** Reads a time such as `300` or `1h30m`. */
export function readSeconds(text: string): number | undefined {
  if (!/^(?:\d{1,10}[smhdw]){0,5}\d{0,10}$/i.test(text) || text === "") return undefined;
  let total = 0;
  for (const [, count, unit] of text.toLowerCase().matchAll(/(\d+)(\D?)/g)) {
    total += Number(count) * (SECONDS[unit ?? ""] ?? 1);
  }
  return total < 2 ** 31 ? total : undefined;
}

/** Reads a name as absolute and lower-case, with its last dot. */
export function readName(text: string, origin: string): string | undefined {
  if (text === "@") return origin;
  if (text === ".") return text;
  if (text.length > 1024) return undefined;
  const dotted = text.replace(/\\./gs, (pair) => (pair === "\\." ? "\\046" : pair));
  const absolute = dotted.endsWith(".") ? dotted : `${dotted}.${origin === "." ? "" : origin}`;
  let name = "";
  let size = 1;
  for (const label of absolute.slice(0, -1).split(".")) {
    const bytes = readBytes(label);
    if (!bytes || bytes.length > 63) return undefined;
    size += bytes.length + 1;
    name += `${bytes.replace(/[^\w*/-]/g, escapeByte).toLowerCase()}.`;
  }
  return size <= 255 ? name : undefined;
}

/** Whether a name is `parent` or lies below it. */
export function isWithin(parent: string, name: string): boolean {
  return parent === "." || name === parent || name.endsWith(`.${parent}`);
}

/** Reads the data of a record, field by field. */
export function readData(type: string, words: readonly string[], origin: string): string[] | undefined {
  const fields = type === "TXT" ? words.map((): Field => "string") : FIELDS.get(type);
  if (words.length === 0) return undefined;
  if (!fields) return [...words];
  if (words.length !== fields.length) return undefined;
  const data = fields.map((field, at) => readField(field, words[at] ?? "", origin));
  return data.every((each) => each !== undefined) ? data : undefined;
}

/** Writes bytes as they stand between quotes. */
export function escapeString(bytes: Buffer): string {
  return bytes.toString("latin1").replace(/[^ -~]|["\\]/g, escapeByte);
}

function readField(field: Field, text: string, origin: string): string | undefined {
  switch (field) {
    case "ipv4":
      return isIPv4(text) ? text : undefined;
    case "ipv6":
      return isIPv6(text) ? new SocketAddress({ address: text, family: "ipv6" }).address : undefined;
    case "target":
    case "mailbox":
      return readName(text, origin);
    case "number":
      return /^\d+$/.test(text) && Number(text) < 2 ** 32 ? String(Number(text)) : undefined;
    case "seconds":
      return readSeconds(text)?.toString();
    case "string": {
      const bytes = readBytes(text);
      if (bytes === undefined || bytes.length > 255) return undefined;
      return `"${escapeString(Buffer.from(bytes, "latin1"))}"`;
    }
  }
}

/** Undoes `\X` and `\DDD`, and gives one character for each byte. */
function readBytes(text: string): string | undefined {
  let valid = true;
  const bytes = Buffer.from(text)
    .toString("latin1")
    .replace(/\\(\d{3}|\D)?/g, (_, code: string | undefined) => {
      if (code === undefined || Number(code) > 255) valid = false;
      return code?.length === 3 ? String.fromCharCode(Number(code)) : (code ?? "");
    });
  return valid ? bytes : undefined;
}

function escapeByte(char: string): string {
  return `\\${String(char.charCodeAt(0)).padStart(3, "0")}`;
}
