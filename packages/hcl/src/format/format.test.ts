import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseHcl } from "../syntax/parse.js";
import { outline } from "../syntax/tree.fixture.js";
import { formatHcl } from "./format.js";
import { lexemesOf } from "./lexemes.js";

const gap = fc.constantFrom("", " ", "   ", "\t", " /* c */ ");
const { value } = fc.letrec<{ value: string }>((tie) => {
  const spaced = (...parts: (string | fc.Arbitrary<string>)[]): fc.Arbitrary<string> =>
    fc
      .tuple(...parts.flatMap((part) => [typeof part === "string" ? fc.constant(part) : part, gap]))
      .map((all) => all.join(""));
  const inner = tie("value");
  return {
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        "1",
        "a.b[0]",
        "a[*].b",
        '"é 😀"',
        '"$${x} \\" #"',
        "null",
        "(<<-E\n  a  = ${ b }\n  E\n)",
      ),
      spaced("(", inner, fc.constantFrom(" - ", "+", "==", "&&"), inner, ")"),
      spaced(fc.constantFrom("-", "!"), inner),
      spaced("[", "\n", inner, ",", "# c\n", inner, "]"),
      spaced("{", "\n", "k", "=", inner, "\n", "longer", "=", inner, "\n", "}"),
      spaced("p::q::f", "(", inner, ")"),
      spaced("[", "for ", "x", " in ", inner, " : ", inner, "]"),
      spaced('"a${', inner, '}b"'),
    ),
  };
});
const file = fc
  .tuple(value, value, gap, fc.constantFrom("\n", "\r\n"))
  .map(([a, b, space, ending]) =>
    `b "l"${space}{\n${space}a=${a}\nlong${space}= ${b}# c\n}\n`.replaceAll("\n", ending),
  );

describe("formatHcl", () => {
  it("indents, and lines up values and comments by what the eye sees", () => {
    expect(formatHcl('b{\na=1 # x\n\tlong="e\u0301"// y\nm={\nk=-1\n}\n}\n')).toBe(
      'b {\n  a    = 1   # x\n  long = "e\u0301" // y\n  m = {\n    k = -1\n  }\n}\n',
    );
  });

  it("drops a byte-order mark and evens out line endings, but not in a heredoc", () => {
    expect(formatHcl("\ufeffa=1\r\nb=<<E\n x  \nE\nc=2\n")).toBe("a = 1\r\nb = <<E\n x  \nE\r\nc = 2\r\n");
  });

  it("refuses invalid text", () => {
    expect(formatHcl("a = [1,\n")).toBeUndefined();
  });

  it("keeps the tree, and changes nothing the second time", () => {
    fc.assert(
      fc.property(file, (text) => {
        const once = formatHcl(text);
        expect(once).toBeDefined();
        expect(outline(parseHcl(once ?? "").body)).toBe(outline(parseHcl(text).body));
        expect(formatHcl(once ?? "")).toBe(once);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

it("splits cut text into ordered tokens that leave out only blanks", () => {
  fc.assert(
    fc.property(file, fc.nat(), fc.nat(), (whole, from, to) => {
      const text = whole.slice(0, from % whole.length) + whole.slice(to % whole.length);
      let at = 0;
      for (const { start, end } of lexemesOf(text)) {
        expect(start >= at && end > start).toBe(true);
        expect(text.slice(at, start)).toMatch(/^[ \t]*$/);
        at = end;
      }
      expect(text.slice(at)).toMatch(/^[ \t]*$/);
    }),
    { seed: 1, numRuns: 200 },
  );
});
