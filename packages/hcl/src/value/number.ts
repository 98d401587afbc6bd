import { bitLength, shortestDecimal } from "./decimal.js";
import { LimitError } from "./limit.js";

const PRECISION = 512;
const MAX_DIGITS = 4096;
// A little over 10^1000.
const MAX_BINARY_EXPONENT = 3400;
const NUMBER = /^([+-]?)(\d*)(?:\.(\d*))?(?:([eEpP])([+-]?\d+))?$/;

/** Arithmetic that has no answer, such as zero divided by zero. */
export class ArithmeticError extends Error {
  override readonly name = "ArithmeticError";
}

/**
 * An immutable number that rounds as the engines' 512-bit binary floats do. Magnitudes run from about
 * 1e-1000 to 1e1000. Arithmetic with no answer throws, and a call or an operator reports that as its error.
 */
export class Num {
  private constructor(
    /** A safe integer or an infinity. Any other number is `mantissa` × 2^`exponent`, with an odd mantissa. */
    private readonly small: number | undefined,
    private readonly mantissa = 0n,
    private readonly exponent = 0,
  ) {}

  /** Reads what the engines accept as a number. Undefined for other text, and for what is out of range. */
  static parse(text: string): Num | undefined {
    if (/^-?\d{1,15}$/.test(text)) return new Num(Number(text));
    if (/^[+-]?[iI]nf$/.test(text)) return new Num(text.startsWith("-") ? -Infinity : Infinity);
    const match = text.length > MAX_DIGITS ? null : NUMBER.exec(text);
    if (match === null) return undefined;
    const [, sign, whole = "", fraction = "", letter = "e", written = "0"] = match;
    if (whole === "" && fraction === "") return undefined;
    const digits = BigInt(`${sign}${whole}${fraction}`);
    if (digits === 0n) return new Num(sign === "-" ? -0 : 0);
    if (Math.abs(Number(written)) > 2 * MAX_DIGITS) return undefined;
    const twos = Number(written) - fraction.length;
    const fives = letter.toLowerCase() === "e" ? twos : -fraction.length;
    const power = 5n ** BigInt(Math.abs(fives));
    try {
      return fives < 0 ? Num.quotient(digits, power, twos) : Num.rounded(digits * power, twos);
    } catch (error) {
      if (error instanceof LimitError) return undefined;
      throw error;
    }
  }

  /** A fraction is taken as the decimal that JavaScript prints for it. Throws for NaN. */
  static from(value: number | bigint): Num {
    if (typeof value === "bigint") return Num.rounded(value, 0);
    if (Number.isSafeInteger(value) || Math.abs(value) === Infinity) return new Num(value);
    const parsed = Num.parse(String(value));
    if (parsed === undefined) throw new ArithmeticError("The result is not a number.");
    return parsed;
  }

  private static rounded(mantissa: bigint, exponent: number): Num {
    if (mantissa === 0n) return new Num(0);
    let magnitude = mantissa < 0n ? -mantissa : mantissa;
    const excess = Math.max(0, bitLength(magnitude) - PRECISION);
    if (excess > 0) {
      const half = 1n << BigInt(excess - 1);
      const dropped = magnitude & (2n * half - 1n);
      magnitude >>= BigInt(excess);
      if (dropped > half || (dropped === half && (magnitude & 1n) === 1n)) magnitude++;
    }
    const zeros = bitLength(magnitude & -magnitude) - 1;
    magnitude >>= BigInt(zeros);
    const scale = exponent + excess + zeros;
    const top = scale + bitLength(magnitude);
    if (Math.abs(top) > MAX_BINARY_EXPONENT) {
      throw new LimitError("A number is outside the range 1e-1000 to 1e1000.");
    }
    const signed = mantissa < 0n ? -magnitude : magnitude;
    if (scale >= 0 && top <= 53) return new Num(Number(signed << BigInt(scale)));
    return new Num(undefined, signed, scale);
  }

  private static quotient(top: bigint, bottom: bigint, exponent: number): Num {
    const shift = PRECISION + 2 + bitLength(bottom < 0n ? -bottom : bottom);
    const wide = top << BigInt(shift);
    const whole = wide / bottom;
    // A last bit that stands for the remainder keeps a near tie from looking like a tie.
    const rest = whole * bottom === wide ? 0n : whole < 0n ? -1n : 1n;
    return Num.rounded(2n * whole + rest, exponent - shift - 1);
  }

  add(other: Num): Num {
    if (this.small !== undefined && other.small !== undefined) {
      const sum = this.small + other.small;
      if (Number.isSafeInteger(sum)) return new Num(sum);
    }
    if (!this.isFinite() || !other.isFinite()) return Num.from(this.outline() + other.outline());
    const [a, b, exponent] = this.alignedWith(other);
    return Num.rounded(a + b, exponent);
  }

  sub(other: Num): Num {
    return this.add(other.neg());
  }

  mul(other: Num): Num {
    if (this.small !== undefined && other.small !== undefined) {
      const product = this.small * other.small;
      if (Number.isSafeInteger(product)) return new Num(product);
    }
    if (this.isExtreme() || other.isExtreme()) return Num.from(this.outline() * other.outline());
    return Num.rounded(this.bits() * other.bits(), this.exponent + other.exponent);
  }

  /** Anything but zero, divided by zero, is an infinity. */
  div(other: Num): Num {
    if (this.isExtreme() || other.isExtreme()) return Num.from(this.outline() / other.outline());
    if (this.small !== undefined && other.small !== undefined && this.small % other.small === 0) {
      return new Num(this.small / other.small);
    }
    return Num.quotient(this.bits(), other.bits(), this.exponent - other.exponent);
  }

  /** The remainder has the sign of this number. By zero, it is this number. */
  mod(other: Num): Num {
    if (other.small === 0) return this;
    if (!this.isFinite() || !other.isFinite()) throw new ArithmeticError("Infinity has no remainder.");
    if (this.small && other.small !== undefined) return new Num((this.small % other.small) + 0);
    return this.sub(other.mul(Num.from(this.div(other).toBigInt())));
  }

  neg(): Num {
    return this.small === undefined
      ? new Num(undefined, -this.mantissa, this.exponent)
      : new Num(-this.small);
  }

  abs(): Num {
    if (this.small !== undefined) return new Num(Math.abs(this.small));
    return this.mantissa < 0n ? this.neg() : this;
  }

  floor(): Num {
    if (this.small === 0) return new Num(0);
    return this.exponent >= 0 ? this : Num.from(this.mantissa >> BigInt(-this.exponent));
  }

  ceil(): Num {
    if (this.small === 0) return new Num(0);
    return this.exponent >= 0 ? this : Num.from((this.mantissa >> BigInt(-this.exponent)) + 1n);
  }

  /** -1, 0 or 1, as this number is below, equal to or above the other. */
  compare(other: Num): number {
    if (this.small !== undefined && other.small !== undefined) return order(this.small, other.small);
    if (!this.isFinite() || !other.isFinite()) return order(this.outline(), other.outline());
    const [a, b] = this.alignedWith(other);
    return order(a, b);
  }

  equals(other: Num): boolean {
    return this.small === other.small && this.mantissa === other.mantissa && this.exponent === other.exponent;
  }

  isInteger(): boolean {
    return this.isFinite() && this.exponent >= 0;
  }

  isFinite(): boolean {
    return this.small === undefined || Number.isFinite(this.small);
  }

  /** The nearest JavaScript number. */
  toNumber(): number {
    if (this.small !== undefined) return this.small;
    // In two halves, since the whole power of two may be out of range when the result is not.
    const half = Math.trunc(this.exponent / 2);
    return Number(this.mantissa) * 2 ** half * 2 ** (this.exponent - half);
  }

  /** Drops any fraction. Throws for an infinity. */
  toBigInt(): bigint {
    const [numerator, denominator] = this.toFraction();
    return numerator / denominator;
  }

  /** The exact numerator and positive denominator, in lowest terms. Throws for an infinity. */
  toFraction(): [bigint, bigint] {
    if (!this.isFinite()) throw new ArithmeticError("The number must be finite.");
    const shift = BigInt(this.exponent);
    return shift < 0n ? [this.bits(), 1n << -shift] : [this.bits() << shift, 1n];
  }

  /** As the engines print it: no exponent, and `+Inf` or `-Inf` for an infinity. */
  toString(): string {
    if (this.small === undefined) {
      const sign = this.mantissa < 0n ? "-" : "";
      return sign + shortestDecimal(this.abs().mantissa, this.exponent, PRECISION);
    }
    if (!this.isFinite()) return this.small < 0 ? "-Inf" : "+Inf";
    return Object.is(this.small, -0) ? "-0" : String(this.small);
  }

  private bits(): bigint {
    return this.small === undefined ? this.mantissa : BigInt(this.small);
  }

  private isExtreme(): boolean {
    return this.small === 0 || !this.isFinite();
  }

  /** Enough of the number to combine it with a zero or an infinity. */
  private outline(): number {
    return this.small ?? (this.mantissa < 0n ? -1 : 1);
  }

  private alignedWith(other: Num): [bigint, bigint, number] {
    const low = Math.min(this.exponent, other.exponent);
    return [this.bits() << BigInt(this.exponent - low), other.bits() << BigInt(other.exponent - low), low];
  }
}

function order<T extends number | bigint>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
