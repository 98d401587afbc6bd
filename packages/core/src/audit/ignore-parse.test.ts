import fc from "fast-check";
import { expect, it } from "vitest";
import { LineIndex } from "../diagnostics/line-index.js";
import { ignoreComments, parseIgnore } from "./ignore-parse.js";

const SEEDED = { seed: 10, numRuns: 300 };

it("reads back whatever is written in its form", () => {
  const rules = fc.uniqueArray(fc.stringMatching(/^[a-z][a-z0-9-]{0,12}$/), { minLength: 1, maxLength: 3 });
  const until = fc.constantFrom(undefined, "2027-06-01", "2028-02-29");
  const marks = fc.constantFrom(["# ", ""], ["//", "\r\n"], ["/* ", " */"], ["; ", ""], ["<!-- ", " -->"]);
  const comma = fc.constantFrom(",", ", ");
  fc.assert(
    fc.property(rules, until, marks, comma, fc.boolean(), fc.string(), (ids, date, mark, gap, whole, why) => {
      const head = `chant-ignore${whole ? "-file" : ""} ${ids.join(gap)}${date ? ` until=${date}` : ""}`;
      const said = parseIgnore(`${mark[0]}${head}: é ${why}${mark[1]}`);
      expect(said).toEqual({ wholeFile: whole, rules: ids, until: date });
    }),
    SEEDED,
  );
});

it("accepts nothing without a reason, and quotes nothing", () => {
  const bits = fc.constantFrom(" ", ",", ":", "-file", "a-b", "until=", "2027-06-01", "HUNTER2", "*/", "\n");
  fc.assert(
    fc.property(fc.array(bits, { maxLength: 8 }), (parts) => {
      const rest = parts.join("");
      const said = parseIgnore(`# chant-ignore ${rest}`);
      expect(JSON.stringify(said)).not.toContain("HUNTER2");
      if (!/:.*\w/s.test(rest)) expect(said).toHaveProperty("problem");
    }),
    SEEDED,
  );
});

it.each([
  ["/* chant-ignore a: */", "gives no reason"],
  ["# chant-ignore a: TODO say why", "gives no reason"],
  ["# chant-ignore: why", "names no rule"],
  ["# chant-ignore a until=2027-02-30: why", "not a date"],
  ["# chant-ignore a until=: why", "not a date"],
  ["# chant-ignore a: why until=2027-01-01", "after the colon"],
  ["# chant-ignore *: why", "not a rule's id"],
  ["# chant-ignore-next a: why", "neither"],
])("refuses %s", (comment, problem) => {
  expect(parseIgnore(comment)).toEqual({ problem: expect.stringContaining(problem) });
});

it("leaves alone a comment that only speaks of one", () => {
  expect(parseIgnore("# use chant-ignore a: why")).toBeUndefined();
});

it.each(["\n", "\r\n"])("is about its own line, or the next one with code (%j)", (eol) => {
  const note = "# chant-ignore a: why";
  const text = `\uFEFF${[note, "# more", `x ${note}`, note, "", "y"].join(eol)}`;
  const ranges = [...text.matchAll(/#.*\r?\n/g)].map((m) => ({ start: m.index, end: m.index + m[0].length }));
  expect(ignoreComments(new LineIndex(text), ranges).map(({ target }) => target)).toEqual([3, 3, 5]);
});
