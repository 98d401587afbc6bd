import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  formatRegistrySource,
  parseRegistrySource,
  type RegistrySource,
  sameRegistryModule,
} from "./index.js";

function source(text: string): RegistrySource {
  const result = parseRegistrySource(text);
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

describe("registry sources", () => {
  it("normalises the host and the subdirectory, and keeps the case of names", () => {
    expect(source("Reg.Test:443/tf-remote__Acme/VPC/aws//a/../b/")).toEqual({
      host: "reg.test",
      namespace: "tf-remote__Acme",
      name: "VPC",
      system: "aws",
      subdir: "b",
    });
    expect(formatRegistrySource(source("a/b/c"), "opentofu")).toBe("registry.opentofu.org/a/b/c");
  });

  it.each([
    ["«./a/b/c»", "local-path"],
    ["«a/b»//c", "wrong-part-count"],
    ["a/b/c«?ref=a/b»", "query-not-allowed"],
    ["«github.com»/a/b/c", "reserved-host"],
    ["«localhost:80»/a/b/c", "bare-host"],
    ["«xn--caf-dma.test»/a/b/c", "invalid-host"],
    ["reg.test«:x»/a/b/c", "invalid-host"],
    ["«reg.test»/a/b", "invalid-namespace"],
    ["reg.test/a/«b_»/c", "invalid-name"],
    ["a/b/«AWS»//d", "invalid-system"],
    ["a/b/c//«d/../../e»", "subdir-outside-package"],
  ])("%s is %s", (marked, code) => {
    expect(parseRegistrySource(marked.replace(/[«»]/g, ""))).toMatchObject({
      ok: false,
      error: { code, start: marked.indexOf("«"), end: marked.indexOf("»") - 1 },
    });
  });

  it("reads a declared bare host, with a warning", () => {
    const options = { bareHosts: ["Modules"] };
    expect(parseRegistrySource("modules/a/b/c", options)).toMatchObject({
      value: { host: "modules" },
      warning: { code: "bare-host" },
    });
    expect(parseRegistrySource("other/a/b/c", options).ok).toBe(false);
  });

  it.each([
    ["a/b/c", "registry.terraform.io/a/b/c", undefined, true],
    ["a/b/c", "registry.opentofu.org/a/b/c", undefined, true],
    ["a/b/c", "registry.terraform.io/a/b/c", "opentofu", false],
    ["registry.opentofu.org/a/b/c", "registry.terraform.io/a/b/c", undefined, false],
    ["a/b/c", "reg.test/a/b/c", undefined, false],
    ["a/b/c", "a/b/c//d", undefined, false],
  ] as const)("%s and %s on %s are the same: %s", (a, b, engine, same) => {
    expect(sameRegistryModule(source(a), source(b), engine)).toBe(same);
  });

  it("reads back what it prints", () => {
    const name = fc.stringMatching(/^[a-zA-Z0-9]([\w-]{0,62}[a-zA-Z0-9])?$/);
    const any = fc.record(
      {
        host: fc.stringMatching(/^[a-zé0-9]{1,9}\.test(:8[0-9]{3})?$/),
        namespace: name,
        name,
        system: fc.stringMatching(/^[a-z0-9]{1,64}$/),
        subdir: fc.stringMatching(/^\w{1,5}(\/\w{1,5}){0,2}$/),
      },
      { requiredKeys: ["namespace", "name", "system"] },
    );
    fc.assert(
      fc.property(any, (it) => void expect(source(formatRegistrySource(it))).toEqual(it)),
      { seed: 1 },
    );
  });
});
