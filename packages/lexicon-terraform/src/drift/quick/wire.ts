/** A Protocol Buffers message: the values of each field number. */
export type Message = ReadonlyMap<number, readonly (number | Uint8Array)[]>;

const [VARINT, BYTES] = [0, 2];

/** Splits a message into fields, which needs no schema. Undefined unless all are whole varints or bytes. */
export function decodeMessage(bytes: number | Uint8Array | undefined): Message | undefined {
  if (!(bytes instanceof Uint8Array)) return undefined;
  let at = 0;
  const varint = (): number | undefined => {
    let value = 0;
    for (let shift = 0; shift < 49 && at < bytes.length; shift += 7) {
      const byte = bytes[at++] ?? 0;
      value += (byte & 0x7f) * 2 ** shift;
      if (byte < 0x80) return value;
    }
    return undefined;
  };
  const fields = new Map<number, (number | Uint8Array)[]>();
  while (at < bytes.length) {
    const [tag, value] = [varint(), varint()];
    if (tag === undefined || value === undefined) return undefined;
    const [field, type] = [Math.floor(tag / 8), tag % 8];
    if (type !== VARINT && (type !== BYTES || at + value > bytes.length)) return undefined;
    const values = fields.get(field) ?? [];
    fields.set(field, values);
    values.push(type === VARINT ? value : bytes.subarray(at, at + value));
    if (type === BYTES) at += value;
  }
  return fields;
}
