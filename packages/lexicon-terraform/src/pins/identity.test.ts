import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { identifyModule, pinInSource } from "./identity.js";
import { pinIs } from "./match.js";
import type { Pin } from "./pin.js";

const SHA = "0123456789abcdef0123456789abcdef01234567";

describe("identifyModule", () => {
  const spellings = [
    [
      "github.com/o/r//vpc?ref=v1",
      "github.com/O/R/vpc",
      "git@github.com:o/r.git//vpc?ref=v2",
      "git::https://me:hunter2@github.com/o/r.git//vpc/?depth=1&ref=v1",
      "git::ssh://git@github.com:22/o/r//./vpc?sshkey=hunter2",
      "git::deploy@github.com:o/r.git//vpc",
      "git::https://github.com/o/r.git?ref=v1//vpc",
    ],
    ["github.com/o/r//db"],
    ["github.com/o/r", "git::https://hunter2@github.com/o/r.git//.", "github.com/o/r.git//?ref=v1"],
    ["gitlab.com/g/r.git//a?ref=v1", "git@gitlab.com:g/r.git//a"],
    ["bitbucket.org/o/r", "git::https://bitbucket.org/o/r.git"],
    ["git::http://127.0.0.1:3000/o/r.git"],
    ["git::http://127.0.0.1:3001/o/r.git"],
    ["git::file:///srv/r.git//a?ref=v1", "git::/srv/r//a"],
    [
      "a/b/aws",
      "registry.terraform.io/A/b/aws",
      "registry.opentofu.org/a/b/aws",
      "tfr:///a/b/aws?version=1.0.0",
    ],
    ["example.com/a/b/aws//x", "tfr://EXAMPLE.com:443/a/b/aws//x?version=1"],
    ["oci://example.com/a/b?tag=v1", "oci://example.com/a/b"],
    ["https://me:hunter2@example.com/a-1.0.zip?token=hunter2"],
  ];

  it("gives each module one key, and a name that leads back to it and holds no secret", () => {
    for (const group of spellings) {
      const key = identifyModule(group[0] ?? "")?.key;
      expect(key).toBeDefined();
      for (const source of group) {
        const module = identifyModule(source);
        expect(module?.key, source).toBe(key);
        expect(identifyModule(module?.display ?? "")?.key, source).toBe(key);
        expect(JSON.stringify(module)).not.toContain("hunter2");
      }
    }
    expect(new Set(spellings.map(([first = ""]) => identifyModule(first)?.key)).size).toBe(spellings.length);
  });

  it.each(["./a", "../a", "", "a/b", "tfr:///a"])("has none for %j", (source) => {
    expect(identifyModule(source)).toBeUndefined();
  });

  it("never throws or shows a password", () => {
    const text = fc.string({ unit: fc.constantFrom(..."ab/?@:&=%.#") });
    fc.assert(
      fc.property(text, (rest) => {
        const source = `git::https://me:hunter2@example.com/${rest}`;
        expect(JSON.stringify([identifyModule(source), pinInSource(source)])).not.toContain("hunter2");
      }),
      { seed: 1 },
    );
  });
});

it.each([
  ["github.com/o/r?depth=1&ref=vpc%2Fv1.2.3%2Bb", "vpc/v1.2.3+b", "exact"],
  ["github.com/o/r?ref=ec2-v1.2.3&depth=1", "ec2-v1.2.3", "exact"],
  ["github.com/o/r?ref=fix/JIRA-12", "fix/JIRA-12", "branch"],
  ["github.com/o/r?ref=1.2.x", "1.2.x", "branch"],
  [`github.com/o/r?ref=${SHA}`, SHA, "commit"],
  ["github.com/o/r?xref=v1", undefined, "unpinned"],
  ["github.com/o/r?ref=v1//s3", "v1", "invalid"],
  ["github.com/o/r?ref=v1&ref=v2", "v1", "invalid"],
  ["github.com/o/r?ref=v1.0+b", "v1.0 b", "invalid"],
  ["tfr:///a/b/aws//x?version=1.2.3", "1.2.3", "exact"],
  [`oci://example.com/a?digest=sha256:${SHA}`, `sha256:${SHA}`, "digest"],
  ["s3::https://s3.amazonaws.com/b/vpc-1.0.zip", undefined, "unknown"],
])("reads the pin in %s", (source, version, style) => {
  expect(pinInSource(source)).toMatchObject({ version, style });
});

it.each<[Pin["module"]["kind"], Pin["style"], string, string, boolean]>([
  ["registry", "exact", "1.1", "v1.1.0", true],
  ["registry", "exact", "1.1.0-rc.1", "1.1.0", false],
  ["registry", "range", "~> 2", "2.0.0", false],
  ["git", "exact", "a/v1.0.0", "1.0.0", true],
  ["git", "exact", "a/v1.0.0", "b/v1.0.0", false],
  ["git", "exact", "v1.0", "v1.0.0", false],
  ["git", "commit", SHA, SHA.slice(0, 12), true],
  ["git", "commit", SHA, "0", false],
])("pinIs: %s %s %s at %s is %s", (kind, style, version, asked, expected) => {
  expect(pinIs({ module: { kind, key: "", display: "" }, style, version }, asked)).toBe(expected);
});
