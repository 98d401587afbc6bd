import type { Num } from "@chant/hcl";

/** The flags, width and precision of a verb. */
export interface Layout {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
}

/** The number 0.DIGITS × 10^point, with no zero at either end of the digits. */
interface Decimal {
  readonly digits: string;
  readonly point: number;
}

function decimal(digits: string, point: number): Decimal {
  const start = digits.search(/[1-9]/);
  if (start < 0) return { digits: "", point: 0 };
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return { digits: digits.slice(start, end), point: point - start };
}

function shortest(number: Num): Decimal {
  const [whole = "", fraction = ""] = number.toString().replace("-", "").split(".");
  return decimal(whole + fraction, whole.length);
}

// The denominator is a power of two, so the expansion ends.
function exact(number: Num): Decimal {
  const [numerator, denominator] = number.toFraction();
  const places = denominator.toString(2).length - 1;
  const digits = ((numerator < 0n ? -numerator : numerator) * 5n ** BigInt(places)).toString();
  return decimal(digits, digits.length - places);
}

/** Keeps `count` digits, rounding a tie to even. */
function round(number: Decimal, count: number): Decimal {
  const { digits, point } = number;
  if (count < 0 || count >= digits.length) return number;
  const kept = digits.slice(0, count);
  const rest = digits.slice(count);
  if (rest === "5" ? !/[13579]$/.test(kept) : rest < "5") return decimal(kept, point);
  const raised = (BigInt(`0${kept}`) + 1n).toString();
  return decimal(raised, point + raised.length - count);
}

function fixed({ digits, point }: Decimal, places: number): string {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
  if (places <= 0) return whole;
  const fraction = point < 0 ? "0".repeat(-point) + digits : digits.slice(point);
  return `${whole}.${fraction.slice(0, places).padEnd(places, "0")}`;
}

function scientific({ digits, point }: Decimal, places: number): string {
  const exponent = digits === "" ? 0 : point - 1;
  const power = `${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
  return `${fixed({ digits, point: 1 }, places)}e${power}`;
}

function magnitude(number: Num, mode: string, precision: number | undefined): string {
  if (mode !== "g") {
    const [all, places] = [exact(number), precision ?? 6];
    return mode === "e"
      ? scientific(round(all, places + 1), places)
      : fixed(round(all, all.point + places), places);
  }
  const wanted = Math.max(precision ?? 6, 1);
  const rounded = precision === undefined ? shortest(number) : round(exact(number), wanted);
  const { digits, point } = rounded;
  if (point - 1 < -4 || point - 1 >= wanted) return scientific(rounded, digits.length - 1);
  return fixed(rounded, digits.length - point);
}

function signOf(negative: boolean, flags: string): string {
  if (negative) return "-";
  if (flags.includes("+")) return "+";
  return flags.includes(" ") ? " " : "";
}

/** Writes a number for `%e`, `%f` or `%g`. */
export function formatFloat(number: Num, mode: string, { flags, width, precision }: Layout): string {
  const infinite = !number.isFinite();
  const sign = signOf(number.toString().startsWith("-"), infinite && !flags.includes(" ") ? "+" : flags);
  const lower = mode.toLowerCase();
  const plain = infinite ? "Inf" : magnitude(number, lower, precision);
  const body = mode === lower ? plain : plain.replace("e", "E");
  if (flags.includes("0") && !infinite) return sign + body.padStart(width - sign.length, "0");
  return flags.includes("-") ? (sign + body).padEnd(width) : (sign + body).padStart(width);
}

/** Writes a whole number for `%b`, `%d`, `%o` or `%x`. */
export function formatInteger(whole: bigint, mode: string, { flags, width, precision }: Layout): string {
  if (whole === 0n && precision === 0) return "";
  const radix = { b: 2, o: 8, d: 10 }[mode] ?? 16;
  const mark = flags.includes("#") ? ({ d: "", o: "0" }[mode] ?? `0${mode}`) : "";
  const head = signOf(whole < 0n, flags) + mark;
  const plain = (whole < 0n ? -whole : whole).toString(radix).padStart(precision ?? 0, "0");
  const digits = mode === "X" ? plain.toUpperCase() : plain;
  if (flags.includes("-")) return (head + digits).padEnd(width);
  if (flags.includes("0") && precision === undefined) return head + digits.padStart(width - head.length, "0");
  return (head + digits).padStart(width);
}
