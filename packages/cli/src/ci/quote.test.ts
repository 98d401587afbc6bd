import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { installSource } from "./install-source.js";
import { credentialsPlace, keepPlaces, withoutPlaces } from "./places.js";
import { shellWord } from "./quote.js";

const pieces = fc.constantFrom(..."aé \"'`\\$!#*;&|(){}~", "${{", "$&", "$1", "$(echo x)");
const text = fc.string({ unit: pieces });

test("a shell reads each quoted word back, and Actions sees no expression", () => {
  const words = fc.sample(text, { seed: 1, numRuns: 500 });
  const script = `printf '%s\\n' ${words.map(shellWord).join(" ")}`;
  expect(script).not.toContain("${{");
  expect(execFileSync("sh", ["-c", script], { encoding: "utf8" })).toBe(`${words.join("\n")}\n`);
});

test("any lines in a marked place outlive a rewrite, and are no edit", () => {
  const [open, advice, close] = credentialsPlace("plan");
  const file = (head: string, lines: readonly unknown[]): string =>
    [head, open, ...lines, close, ""].join("\n");
  const property = fc.property(fc.array(text), (lines) => {
    expect(keepPlaces(file("new", [advice]), file("old", lines))).toBe(file("new", lines));
    expect(withoutPlaces(file("old", lines))).toBe(withoutPlaces(file("old", [advice])));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["https://example.com/chant.git#v1", "git+https://example.com/chant.git#v1"],
  ["git@example.com:tools/chant.git", "git+ssh://git@example.com/tools/chant.git"],
  ["https://example.com/chant.tgz", "https://example.com/chant.tgz"],
  ["vendor/chant.tgz", "./vendor/chant.tgz"],
])("installs %s as %s", (given, spec) => {
  expect(installSource(given).spec).toBe(spec);
});

test.each([
  "chant",
  "@chant/cli@1",
  "npm:chant",
  "tools/chant",
  "--registry=x.tgz",
  "http://example.com/chant.tgz",
  "git+https://hunter2@example.com/chant.git",
  "https://example.com/chant.tgz?token=hunter2",
])("refuses to install %s, without repeating it", (given) => {
  expect(() => installSource(given)).toThrow(/^(?!.*hunter2).*The source of chant/);
});
