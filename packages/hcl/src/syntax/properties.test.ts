import fc from "fast-check";
import { expect, it } from "vitest";
import { isIdentifier } from "./characters.js";
import { parseExpression, parseHcl, parseTemplate } from "./parse.js";
import { quoteString } from "./quote.js";
import { checkExpression, checkSpans, outline, show } from "./tree.fixture.js";

const runs = { seed: 2, numRuns: 400 };
const name = fc.constantFrom("a", "var", "é_1", "in", "x-y", "__proto__");
const operator = fc.constantFrom("||", "&&", "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%");

// Expressions in the form that `show` prints, with `⟨ ⟩` standing for parentheses.
const { expression } = fc.letrec<{ expression: string }>((tie) => {
  const inner = tie("expression");
  const list = fc.array(inner, { maxLength: 3 });
  const three = (make: (a: string, b: string, c: string) => string): fc.Arbitrary<string> =>
    fc.tuple(inner, inner, inner).map(([a, b, c]) => make(a, b, c));
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(name, fc.constantFrom("true", "null", "1.5e3", '"s\\n"', '""', "a.0.b")),
      list.map((items) => `[${items.join(", ")}]`),
      list.map((items) => `p::f(${items.join(", ")})`),
      list.map((items) => `{${items.map((item) => `"k" = ${item}`).join(", ")}}`),
      fc.tuple(inner, operator, inner).map((parts) => `⟨${parts.join(" ")}⟩`),
      fc.tuple(name, inner).map(([root, key]) => `⟨${root}[*].b[${key}]⟩`),
      inner.map((operand) => `⟨!${operand}⟩`),
      three((a, b, c) => `⟨${a} ? ${b} : ${c}⟩`),
      three((a, b, c) => `[for v in ${a} : ${b} if ${c}]`),
      three((a, b, c) => `{for k, v in ${a} : ${b} => ${c}...}`),
      three((a, b, c) => `"t\${${a}}%{if ${b}}y%{else}%{for v in ${c}}n%{endfor}%{endif}"`),
    ),
  };
});
const source = (shown: string): string => shown.replaceAll("⟨", "(").replaceAll("⟩", ")");

const program = fc
  .array(expression.map(source), { minLength: 3, maxLength: 3 })
  .map(
    ([a, b, c]) =>
      `# top\nr "l" m {\n  a = ${a} // c\n  n {\n    b = {\n      k = ${b}\n    }\n  }\n  h = <<-E\n    x \${${c}}\n  E\n  o { p = 1 }\n}\nz = [\n  1, /* c */\n]\n`,
  );
const fragment = fc.constantFrom(
  ...'{}[]()",.=:?*\\$%~#\n\r\t a1é😀\ufeff',
  ...[
    "${",
    "%{",
    "~}",
    "<<E\n",
    "\nE\n",
    "/*",
    "*/",
    "for ",
    " in ",
    "if ",
    "endif",
    "=>",
    "...",
    "::",
    "\n  ",
  ],
);
const soup = fc.array(fragment, { maxLength: 40, size: "max" }).map((parts) => parts.join(""));
const damaged = fc
  .tuple(program, fc.nat(), fc.constantFrom(0, 1, 2, 9, 9999), fc.option(fragment))
  .map(([text, place, cut, added]) => {
    const at = place % text.length;
    return text.slice(0, at) + (added ?? "") + text.slice(at + cut);
  });

it("reads back the expression that was generated", () => {
  fc.assert(
    fc.property(expression, (shown) => {
      const { expression, diagnostics } = parseExpression(source(shown));
      expect(diagnostics).toEqual([]);
      expect(show(expression)).toBe(shown.replaceAll("⟨", "(⟨").replaceAll("⟩", "⟩)"));
    }),
    runs,
  );
});

it("reads a valid file the same with LF, CRLF and a byte-order mark", () => {
  fc.assert(
    fc.property(program, (text) => {
      const other = `\ufeff${text.replaceAll("\n", "\r\n")}`;
      const file = parseHcl(other);
      expect(file.diagnostics).toEqual([]);
      expect(outline(file.body).replaceAll("\\r", "")).toBe(outline(parseHcl(text).body));
      checkSpans(file, other);
    }),
    runs,
  );
});

it("gives nested spans for any text", () => {
  const text = fc.oneof(
    damaged,
    soup,
    soup.map((value) => `b {\n  a = ${value}`),
  );
  fc.assert(
    fc.property(text, (text) => {
      checkSpans(parseHcl(text), text);
      checkExpression(parseExpression(text).expression);
      checkExpression(parseTemplate(text).expression);
    }),
    { ...runs, numRuns: 4000 },
  );
});

it("keeps what follows a value that is cut off anywhere, with at most one error", () => {
  fc.assert(
    fc.property(expression.map(source), fc.nat(), (value, place) => {
      const file = parseHcl(`r {\n  a = ${value.slice(0, place % value.length)}\n  b = 1\n  c {}\n}\nd {}\n`);
      expect(outline(file.body, false)).toBe("r{a b c{}} d{}");
      expect(file.diagnostics.length).toBeLessThanOrEqual(1);
    }),
    { ...runs, numRuns: 1500 },
  );
});

it("reads back any quoted string", () => {
  fc.assert(
    fc.property(fc.oneof(soup, fc.string({ unit: "binary" })), (value) => {
      expect(parseExpression(quoteString(value))).toMatchObject({ expression: { value }, diagnostics: [] });
    }),
    runs,
  );
});

it("calls a text an identifier exactly when it can name an attribute", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."a1_-é\u0301𝐀😀. "), maxLength: 3 }), (text) => {
      expect(isIdentifier(text)).toBe(parseHcl(`${text} = 1`).body.attributes[0]?.name === text);
    }),
    runs,
  );
});
