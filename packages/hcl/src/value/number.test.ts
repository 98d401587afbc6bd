import fc from "fast-check";
import { expect, test } from "vitest";
import { LimitError } from "./limit.js";
import { Num } from "./number.js";

const SETTINGS = { seed: 1, numRuns: 300 };
const integers = fc.oneof(
  fc.bigInt(-99n, 99n),
  fc.bigInt(-(2n ** 54n), 2n ** 54n),
  fc.bigInt(-(2n ** 200n), 2n ** 200n),
);

test("whole numbers are exact on both sides of the fast path", () => {
  fc.assert(
    fc.property(integers, integers, (a, b) => {
      const [x, y] = [Num.from(a), Num.from(b)];
      expect([x.add(y), x.sub(y), x.mul(y), x.mod(y)].map((n) => n.toBigInt())).toEqual([
        a + b,
        a - b,
        a * b,
        b === 0n ? a : a % b,
      ]);
      expect(x.compare(y)).toBe(Math.sign(Number(a - b)));
      expect(x.toString()).toBe(String(a));
    }),
    SETTINGS,
  );
});

test("a quotient reads back from its text, and lies between its floor and ceiling", () => {
  fc.assert(
    fc.property(integers, fc.bigInt(1n, 2n ** 70n), (a, b) => {
      const quotient = Num.from(a).div(Num.from(b));
      const floor = a / b - (a % b < 0n ? 1n : 0n);
      expect(Num.parse(quotient.toString())?.equals(quotient)).toBe(true);
      expect([quotient.floor().toBigInt(), quotient.ceil().toBigInt()]).toEqual([
        floor,
        a % b === 0n ? floor : floor + 1n,
      ]);
    }),
    SETTINGS,
  );
});

test("a JavaScript number survives the round trip", () => {
  fc.assert(
    fc.property(fc.double({ noNaN: true }), (value) => Num.from(value).toNumber() === value),
    SETTINGS,
  );
});

test("huge exponents are refused", () => {
  expect(["1e999999999999", "1e-999999999", "1e2000", "9".repeat(1e6)].map(Num.parse)).toEqual(
    Array(4).fill(undefined),
  );
  const large = Num.from(10n ** 900n);
  expect(() => large.mul(large)).toThrow(LimitError);
});
