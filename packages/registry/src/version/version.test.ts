import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  compareVersions,
  formatVersion,
  newestMatching,
  type ParseResult,
  parseConstraint,
  parseVersion,
  satisfies,
  satisfiesRequiredVersion,
  type Version,
} from "./index.js";

const SEEDED = { seed: 1, numRuns: 300 };

function must<T>(result: ParseResult<T, string>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

function version(text: string): Version {
  return must(parseVersion(text));
}

function allows(constraint: string, text: string): boolean {
  return satisfies(version(text), must(parseConstraint(constraint)));
}

describe("versions and constraints", () => {
  it("orders by number, with pre-releases first", () => {
    const sorted = ["1.2.0-2", "1.2.0-10", "1.2.0-a", "1.2.0-a.1", "1.2.0", "1.2.0.1", "1.10.0"];
    expect([...sorted].reverse().map(version).sort(compareVersions).map(formatVersion)).toEqual(sorted);
    expect(compareVersions(version("v1"), version("1.0.0+b"))).toBe(0);
  });

  it.each([
    ["~> 1", "2.5.0", true],
    ["~> 1.2", "1.9.0", true],
    ["~> 1.2", "2.0.0", false],
    ["~> 1.2.3", "1.3.0", false],
    ["<= 1.2", "1.2.1", false],
    [">= 1, != 1.5", "1.5.0", false],
    ["=3.0.0-beta.1", "3.0.0-beta.1", true],
    ["= 3.0.0-beta.1", "3.0.0-beta.1", false],
    ["v3.0.0-beta.1", "3.0.0-beta.1", false],
  ])("%s allows %s: %s", (constraint, text, allowed) => expect(allows(constraint, text)).toBe(allowed));

  it("counts an engine's pre-release as its release", () => {
    expect(satisfiesRequiredVersion(version("1.9.0-rc1"), must(parseConstraint(">= 1.9")))).toBe(true);
  });

  it.each([
    [">= 1, «^1.2»", "~> 1.2"],
    ["«>= 1 < 2»", "comma"],
    ["«1 || 2»", '"or"'],
    ["1,«»", "comma"],
  ])("points at the mistake in %s", (marked, hint) => {
    expect(parseConstraint(marked.replace(/[«»]/g, ""))).toMatchObject({
      error: {
        start: marked.indexOf("«"),
        end: marked.indexOf("»") - 1,
        hint: expect.stringContaining(hint),
      },
    });
  });
});

describe("properties", () => {
  const small = fc.nat(3);
  const release = fc.tuple(small, small, small).map((it) => it.join("."));
  const anyVersion = fc
    .stringMatching(/^v?[0-2](\.[0-2]){0,3}(-[ab01-]{1,2}(\.[ab01]{1,2})?)?(\+[a-z]{1,3})?$/)
    .map(version);

  it("reads back what it prints", () => {
    fc.assert(
      fc.property(anyVersion, (it) => {
        expect(version(formatVersion(it))).toEqual({ ...it, precision: it.segments.length });
      }),
      SEEDED,
    );
  });

  it("orders transitively", () => {
    fc.assert(
      fc.property(fc.array(anyVersion), (list) => {
        const sorted = [...list].sort(compareVersions);
        return sorted.every((a, i) =>
          sorted.slice(i).every((b) => compareVersions(a, b) <= 0 && compareVersions(b, a) >= 0),
        );
      }),
      SEEDED,
    );
  });

  it("reads ~> as a range", () => {
    fc.assert(
      fc.property(small, small, small, release, (x, y, z, it) => {
        expect(allows(`~> ${x}.${y}`, it)).toBe(allows(`>= ${x}.${y}, < ${x + 1}`, it));
        expect(allows(`~> ${x}.${y}.${z}`, it)).toBe(allows(`>= ${x}.${y}.${z}, < ${x}.${y + 1}`, it));
      }),
      SEEDED,
    );
  });

  it("picks the newest release under a bound", () => {
    fc.assert(
      fc.property(fc.array(anyVersion), release, (list, bound) => {
        const under = list.filter((it) => it.prerelease === "" && compareVersions(it, version(bound)) < 0);
        expect(newestMatching(list, must(parseConstraint(`< ${bound}`)))).toBe(
          under.sort((a, b) => compareVersions(b, a))[0],
        );
      }),
      SEEDED,
    );
  });

  it("gives any text clauses that point at their versions, or an error inside it", () => {
    const unit = fc.constantFrom("1", "1.2", ".", "-a", "v", " ", ",", ">", "=", "~>", "+");
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 6 }), (text) => {
        const result = parseConstraint(text);
        if (!result.ok) return result.error.start <= result.error.end && result.error.end <= text.length;
        return result.value.clauses.every(
          (it) => compareVersions(version(text.slice(it.start, it.end)), it.version) === 0,
        );
      }),
      SEEDED,
    );
  });
});
