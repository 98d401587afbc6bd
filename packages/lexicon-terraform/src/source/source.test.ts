import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { recordFits } from "./installed.js";
import { classifySource, redactSource } from "./source.js";

describe("classifySource", () => {
  it.each([
    ["./a/b/c", { kind: "local", path: "./a/b/c" }],
    ["..\\a\\.\\b\\", { kind: "local", path: "../a/b" }],
    ["a/b/c//d", { kind: "registry", address: { namespace: "a", name: "b", system: "c", subdir: "d" } }],
    [
      "github.com/a/b/c",
      { kind: "remote", getter: "git", package: "git::https://github.com/a/b.git", subdir: "c" },
    ],
    ["bitbucket.org/a/b", { kind: "remote", getter: "git", package: "git::https://bitbucket.org/a/b.git" }],
    [
      "git@git.test:a.git//b?ref=vpc%2F1%2B2&depth=1",
      {
        kind: "remote",
        getter: "git",
        package: "git::ssh://git@git.test/a.git?depth=1&ref=vpc%2F1%2B2",
        subdir: "b",
        ref: "vpc/1+2",
      },
    ],
    [
      "oci://reg.test/a?tag=v1",
      { kind: "remote", getter: "oci", package: "oci://reg.test/a?tag=v1", ref: "v1" },
    ],
    ["modules/vpc", { kind: "invalid", message: expect.any(String), hint: expect.stringContaining('"./"') }],
    [
      "a/b/AWS",
      { kind: "invalid", message: expect.stringContaining("lower-case"), hint: expect.any(String) },
    ],
  ])("reads %s", (text, source) => expect(classifySource(text)).toEqual(source));

  it("reads a normalised package as itself, and never quotes an invalid source", () => {
    const unit = fc.constantFrom(
      "github.com/",
      "git::",
      "git@h:",
      "https://",
      "a",
      "/",
      "//",
      "..",
      "?ref=",
      "SECRET",
    );
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        const source = classifySource(text);
        if (source.kind === "invalid") expect(source.message + source.hint).not.toContain("SECRET");
        if (source.kind === "local") expect(classifySource(source.path)).toEqual(source);
        if (source.kind === "remote" && source.package.split("//").length === 2) {
          expect(classifySource(source.package)).toMatchObject({ kind: "remote", package: source.package });
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("redactSource", () => {
  it.each([
    "./a@b?c",
    "a/b/c",
    "git@git.test:a/b.git?ref=vpc@1.0&depth=1",
    "git::ssh://deploy@git.test:22/a.git//b?ref=v1",
    "https://files.test/a@1.zip?archive=zip",
    "git::https://git.test/a.git?ref=a@b",
  ])("leaves %s alone", (text) => expect(redactSource(text)).toBe(text));

  it.each([
    ["git::https://me:§@git.test/a.git?ref=a@b", "git::https://REDACTED@git.test/a.git?ref=a@b"],
    ["https://files.test:8443/a.zip?user=a@b&sig=§", "https://REDACTED"],
    ["git::https://§@git.test/a.git", "git::https://REDACTED@git.test/a.git"],
    ["git::ssh://me:§@git.test/a.git", "git::ssh://REDACTED@git.test/a.git"],
    ["git@git.test:a.git?sshkey=§/+==&ref=v1", "git@git.test:a.git?sshkey=REDACTED&ref=v1"],
    [
      "https://files.test/a.zip?X-Amz-Signature=§&§==",
      "https://files.test/a.zip?X-Amz-Signature=REDACTED&REDACTED",
    ],
  ])("hides the secret in %s", (text, shown) =>
    expect(redactSource(text.replaceAll("§", "s3cret"))).toBe(shown),
  );

  it("hides a password whatever it holds", () => {
    const noise = fc.string({ unit: fc.constantFrom(..."a1/?#@:&=%[ ") });
    fc.assert(
      fc.property(noise, noise, (before, after) => {
        expect(redactSource(`git::https://me:${before}SECRET${after}@git.test/a.git?ref=v1`)).not.toContain(
          "SECRET",
        );
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe("recordFits", () => {
  it("looks for a short source on the engine's own registry", () => {
    const record = { Source: "registry.terraform.io/a/b/c", Version: "1.2.0" };
    expect(recordFits({ source: "a/b/c", version: "~> 1.0" }, record, "terraform")).toBe(true);
    expect(recordFits({ source: "a/b/c", version: "~> 1.0" }, record, "opentofu")).toBe(false);
  });

  it("fits nothing that it cannot read", () => {
    expect(recordFits({ source: "a" }, { Source: "a" }, "opentofu")).toBe(false);
    expect(
      recordFits({ source: "a/b/c", version: "^1" }, { Source: "a/b/c", Version: "1.0.0" }, "opentofu"),
    ).toBe(false);
  });
});
