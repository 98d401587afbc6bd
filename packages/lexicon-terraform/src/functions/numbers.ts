import { FunctionError, type HclFunction, Num, types, type Value, values } from "@chant/hcl";
import { convertedAt, integerAt, numberAt, operand, sequenceAt } from "./operands.js";

const MAX_RANGE = 1024;
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

function unary(description: string, apply: (number: Num) => Num): HclFunction {
  return {
    description,
    parameters: [{ name: "num", type: types.number }],
    returns: types.number,
    call: (args) => values.number(apply(numberAt(args, 0))),
  };
}

/** The engines compute these in 64-bit floating point. */
function floating(description: string, second: string, apply: (a: number, b: number) => number): HclFunction {
  return {
    description,
    parameters: [
      { name: "num", type: types.number },
      { name: second, type: types.number },
    ],
    returns: types.number,
    call(args) {
      const result = apply(floatAt(args, 0), floatAt(args, 1));
      if (Number.isNaN(result)) throw new FunctionError("The result is not a real number.");
      // A large power of two is exact, and address arithmetic needs all of its digits.
      const exact = Number.isInteger(result) && 2 ** Math.round(Math.log2(result)) === result;
      return values.number(exact ? BigInt(result) : result);
    },
  };
}

function floatAt(args: readonly Value[], index: number): number {
  const number = numberAt(args, index);
  const float = number.toNumber();
  if (!Number.isFinite(float) && number.isFinite()) {
    throw new FunctionError("The number is too large for floating point.", index);
  }
  return float;
}

/** Multiplies by repeated squaring as the engines do, since `**` rounds the last digit differently. */
function power(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && Math.abs(exponent) === Infinity)) return 1;
  if (exponent === 0.5 && base > 0) return Math.sqrt(base);
  if (exponent === -0.5 && base > 0) return 1 / Math.sqrt(base);
  if (!Number.isFinite(exponent)) return base ** exponent;
  let whole = Math.trunc(Math.abs(exponent));
  let fraction = Math.abs(exponent) - whole;
  if (fraction > 0.5) {
    fraction -= 1;
    whole += 1;
  }
  let result = fraction === 0 ? 1 : Math.exp(fraction * Math.log(base));
  for (let square = base; whole > 0; whole = Math.floor(whole / 2), square *= square) {
    if (whole % 2 === 1) result *= square;
  }
  if (result === 0 || !Number.isFinite(result)) return base ** exponent;
  return exponent < 0 ? 1 / result : result;
}

function extreme(description: string, sign: 1 | -1): HclFunction {
  return {
    description,
    parameters: [],
    variadic: { name: "numbers", type: types.number },
    returns: types.number,
    call(args) {
      if (args.length === 0) throw new FunctionError("At least one number is required.");
      const numbers = args.map((_, index) => numberAt(args, index));
      return values.number(numbers.reduce((best, next) => (next.compare(best) * sign > 0 ? next : best)));
    },
  };
}

const parseint: HclFunction = {
  description: "Reads a string as a whole number in a base from 2 to 62.",
  parameters: [
    { name: "number", type: types.any },
    { name: "base", type: types.number },
  ],
  returns: types.number,
  call(args, { budget }) {
    const text = operand(args, 0);
    if (text.kind !== "string") throw new FunctionError("A string is required.", 0);
    const base = integerAt(args, 1);
    if (base < 2n || base > 62n) throw new FunctionError("The base must be from 2 to 62.", 1);
    const digits = /^[+-]?([0-9a-zA-Z]+)$/.exec(text.value)?.[1];
    const invalid = "The string is not a whole number in that base.";
    if (!digits) throw new FunctionError(invalid, 0);
    // Each digit multiplies all that came before it.
    budget.spend(Math.ceil(digits.length ** 2 / 256));
    let total = 0n;
    for (const character of base <= 36n ? digits.toLowerCase() : digits) {
      const digit = BigInt(DIGITS.indexOf(character));
      if (digit >= base) throw new FunctionError(invalid, 0);
      total = total * base + digit;
    }
    return values.number(text.value.startsWith("-") ? -total : total);
  },
};

const range: HclFunction = {
  description: "Lists the numbers from a start up to, but not including, a limit.",
  parameters: [],
  variadic: { name: "params", type: types.number },
  returns: types.list(types.number),
  call(args, { budget }) {
    if (args.length < 1 || args.length > 3)
      throw new FunctionError("One, two or three numbers are required.");
    const zero = Num.from(0n);
    const start = args.length === 1 ? zero : numberAt(args, 0);
    const limit = numberAt(args, args.length === 1 ? 0 : 1);
    const step = args.length === 3 ? numberAt(args, 2) : Num.from(limit.compare(start) < 0 ? -1n : 1n);
    const direction = step.compare(zero) < 0 ? -1 : 1;
    if (limit.compare(start) * direction < 0)
      throw new FunctionError("The step leads away from the limit.", 1);
    const items: Value[] = [];
    for (let next = start; limit.compare(next) * direction > 0; next = next.add(step)) {
      if (items.length === MAX_RANGE) throw new FunctionError(`A range holds at most ${MAX_RANGE} numbers.`);
      budget.spend(1);
      items.push(values.number(next));
    }
    return values.list(types.number, items);
  },
};

const sum: HclFunction = {
  description: "Adds up the numbers in a list or a set.",
  parameters: [{ name: "list", type: types.any }],
  returns: types.number,
  call(args) {
    const numbers = sequenceAt(args, 0).items.map((item) => {
      const number = convertedAt(item, types.number, 0, "Every item must be a number.");
      if (number.kind !== "number") throw new FunctionError("The list must not hold null.", 0);
      return number.value;
    });
    if (numbers.length === 0) throw new FunctionError("An empty list has no sum.", 0);
    return values.number(numbers.reduce((total, number) => total.add(number)));
  },
};

/** Arithmetic. */
export const numberFunctions: Readonly<Record<string, HclFunction>> = {
  abs: unary("Gives a number without its sign.", (number) => number.abs()),
  ceil: unary("Rounds a number up to a whole number.", (number) => number.ceil()),
  floor: unary("Rounds a number down to a whole number.", (number) => number.floor()),
  log: floating(
    "Gives the logarithm of a number in a base.",
    "base",
    (a, base) => Math.log(a) / Math.log(base),
  ),
  max: extreme("Gives the greatest of the numbers.", 1),
  min: extreme("Gives the least of the numbers.", -1),
  parseint,
  pow: floating("Raises a number to a power.", "power", power),
  range,
  signum: {
    description: "Gives -1, 0 or 1 for a negative, zero or positive whole number.",
    parameters: [{ name: "num", type: types.number }],
    returns: types.number,
    call: (args) => values.number(Math.sign(Number(integerAt(args, 0)))),
  },
  sum,
};
