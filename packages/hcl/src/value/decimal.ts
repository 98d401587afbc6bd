/** The number 0.`digits` × 10^`point`, with no zero at the end of `digits`. */
interface Decimal {
  readonly digits: string;
  readonly point: number;
}

/** How many bits a magnitude has. */
export function bitLength(magnitude: bigint): number {
  const hex = magnitude.toString(16);
  return (hex.length - 1) * 4 + 32 - Math.clz32(Number.parseInt(hex.charAt(0), 16));
}

/** Writes `magnitude` × 2^`exponent` with the fewest digits that tell it apart at `precision` bits. */
export function shortestDecimal(magnitude: bigint, exponent: number, precision: number): string {
  // With one more bit, the neighbours of `wide` are the points halfway to the next numbers.
  const shift = precision + 1 - bitLength(magnitude);
  const wide = magnitude << BigInt(shift);
  const scale = exponent - shift;
  const factor = scale < 0 ? 5n ** BigInt(-scale) : 1n << BigInt(scale);
  const decimal = (mantissa: bigint): Decimal => trimmed(mantissa * factor, Math.min(scale, 0));
  return plain(shorten(decimal(wide), decimal(wide - 1n), decimal(wide + 1n), (wide & 2n) === 0n));
}

function trimmed(integer: bigint, power: number): Decimal {
  const text = integer.toString();
  let end = text.length;
  while (text[end - 1] === "0") end--;
  return { digits: text.slice(0, end), point: text.length + power };
}

function shorten(exact: Decimal, lower: Decimal, upper: Decimal, inclusive: boolean): Decimal {
  for (let length = 1; length < exact.digits.length; length++) {
    const low = Number(lower.digits[length - 1] ?? 0);
    const digit = Number(exact.digits[length - 1]);
    const high = Number(upper.digits[length - 1] ?? 0);
    const mayFall = low !== digit || (inclusive && length === lower.digits.length);
    const mayRise = digit !== high && (inclusive || digit + 1 < high || length < upper.digits.length);
    if (!mayFall && !mayRise) continue;
    const rest = exact.digits.slice(length);
    const nearestIsAbove = rest === "5" ? digit % 2 === 1 : rest > "5";
    const rise = mayRise && (!mayFall || nearestIsAbove);
    return trimmed(BigInt(exact.digits.slice(0, length)) + (rise ? 1n : 0n), exact.point - length);
  }
  return exact;
}

function plain({ digits, point }: Decimal): string {
  if (point <= 0) return `0.${"0".repeat(-point)}${digits}`;
  if (point >= digits.length) return digits.padEnd(point, "0");
  return `${digits.slice(0, point)}.${digits.slice(point)}`;
}
