import { Budget, type Evaluation, evaluate, parseExpression, quoteString, types, values } from "@chant/hcl";
import fc from "fast-check";
import { expect, test } from "vitest";
import { graphemes } from "./graphemes.js";
import { textFunctions } from "./text.js";

const seeded = { seed: 3, numRuns: 200 };

function run(text: string): Evaluation {
  return evaluate(parseExpression(text).expression, {
    budget: new Budget(),
    resolve: () => ({ value: values.unknown("it is open", types.string), used: 0 }),
    findFunction: (name) => textFunctions[name],
  });
}

test.each([
  ['format("%03d-%s-%s", 7, "a${open}", "z")', "007-a"],
  ['format("a%5s", "b${open}")', "a"],
  ['format("a/%s${open}", 1)', "a/"],
  ['join("/", ["a", "b"], ["c${open}", "d"])', "a/b/c"],
])("%s keeps what is known of its start", (text, prefix) => {
  expect(run(text).value).toMatchObject({ kind: "unknown", reason: "it is open", prefix });
});

test.each([
  'base64gzip("a")',
  'pathexpand("~/a")',
  'textencodebase64("a", "Shift_JIS")',
  'urldecode("%ff")',
  'yamldecode("a: \\"x\\ny\\"")',
])("%s is unknown rather than wrong", (text) => {
  expect(run(text)).toMatchObject({ value: { kind: "unknown" }, diagnostics: [] });
});

test.each([
  'jsondecode("{hunter2")',
  'yamldecode("a: hunter2: b")',
  'yamldecode("*hunter2")',
  'regex("(hunter2", "")',
  'format("%d", "hunter2")',
  'cidrhost("hunter2", 1)',
  'timeadd("hunter2", "1h")',
  'csvdecode("hunter2,hunter2")',
])("the error of %s quotes no value", (text) => {
  expect(run(text).diagnostics.map(({ message }) => message.includes("hunter2"))).toEqual([false]);
});

test("results and documents past the limits are refused", () => {
  const aliases = Array.from({ length: 40 }, (_, n) => `- &a${n + 1} [*a${n}, *a${n}]`).join("\n");
  const nested = "[".repeat(5000) + "]".repeat(5000);
  for (const text of [
    'indent(1e12, "a\\nb")',
    'replace(indent(1e5, "\\n"), " ", indent(1e5, "\\n"))',
    'replace(indent(1e5, "\\n"), "/ /", indent(1e5, "\\n"))',
    `yamldecode(${quoteString(`- &a0 x\n${aliases}`)})`,
    `jsondecode("${nested}")`,
    `yamldecode("${nested}")`,
  ]) {
    expect(run(text).diagnostics, text.slice(0, 30)).toHaveLength(1);
  }
});

test("text in pieces has the same characters as text in one", () => {
  const unit = fc.constantFrom("a", "\r", "\n", "\u0301".repeat(300), "🇩", "👨", "\u200d", "é".repeat(101));
  const segmenter = new Intl.Segmenter();
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30, size: "max" }), (text) => {
      expect(graphemes(text)).toEqual(Array.from(segmenter.segment(text), ({ segment }) => segment));
    }),
    { ...seeded, numRuns: 50 },
  );
});

test("any format string gives text or one diagnostic", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."%%%[].012-+# sdvfq") }), (format) => {
      const { value, diagnostics } = run(`format("${format}", 12)`);
      expect(diagnostics).toHaveLength(value.kind === "string" ? 0 : 1);
    }),
    seeded,
  );
});

test("an IPv6 address is written as a URL writes it", () => {
  const group = fc.constantFrom("0", "0", "0000", "1", "0aB", "fe80");
  fc.assert(
    fc.property(fc.array(group, { minLength: 8, maxLength: 8 }), (groups) => {
      const address = groups.join(":");
      const short = new URL(`http://[${address}]`).hostname.slice(1, -1);
      for (const form of [address, short])
        expect(run(`cidrhost("${form}/128", 0)`).value).toEqual(values.string(short));
    }),
    seeded,
  );
});

test("adding seconds agrees with the calendar", () => {
  const stamp = (seconds: number): string => new Date(seconds * 1000).toISOString().replace(".000", "");
  const seconds = fc.integer({ min: -2e9, max: 2e9 });
  fc.assert(
    fc.property(seconds, seconds, (start, step) => {
      expect(run(`timeadd("${stamp(start)}", "${step}s")`).value).toEqual(values.string(stamp(start + step)));
    }),
    seeded,
  );
});
