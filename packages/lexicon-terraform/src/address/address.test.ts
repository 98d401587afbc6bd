import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  type Address,
  type AddressErrorCode,
  type AddressResult,
  compareAddresses,
  configAddressOf,
  contains,
  equalAddresses,
  formatAddress,
  moduleOf,
  parseAbsoluteResource,
  parseConfigAddress,
  parseResourceInstance,
  parseTarget,
  type Target,
} from "./index.js";

const SEEDED = { seed: 1, numRuns: 500 };

function must<T>(result: AddressResult<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

function target(text: string): Target {
  return must(parseTarget(text));
}

/** Expects the error to cover what stands between « and ». */
function expectError(
  parse: (text: string) => AddressResult<Address>,
  marked: string,
  code: AddressErrorCode,
): void {
  expect(parse(marked.replace(/[«»]/g, ""))).toEqual({
    ok: false,
    error: expect.objectContaining({ code, start: marked.indexOf("«"), end: marked.indexOf("»") - 1 }),
  });
}

describe("readings", () => {
  it("reads keywords by their place", () => {
    expect(target("module.module.module.data")).toEqual({
      kind: "module-instance",
      module: [{ name: "module" }, { name: "data" }],
    });
    expect(target('module.a[0].data.module.data["0"]')).toEqual({
      kind: "resource-instance",
      module: [{ name: "a", key: 0n }],
      mode: "data",
      type: "module",
      name: "data",
      key: "0",
    });
    expect(target("ephemeral.a.b")).toMatchObject({ kind: "resource", mode: "ephemeral" });
  });

  it.each([
    ["a.b[01]", "a.b[1]"],
    ["a.b[1.0]", "a.b[1]"],
    ["a.b[1e2]", "a.b[100]"],
    ["a.b[150e-1]", "a.b[15]"],
    ["a.b[0.05e2]", "a.b[5]"],
    [" a . b [ 1 ] # c", "a.b[1]"],
    ["a.b[9007199254740993]", "a.b[9007199254740993]"],
    ['a.b["e\\u0301"]', 'a.b["é"]'],
    ["resource.a.b[0]", "a.b[0]"],
    ["resource.a", "resource.a"],
  ])("prints %s as %s", (text, printed) => expect(formatAddress(target(text))).toBe(printed));

  it("gives a missing key the meaning of its reading", () => {
    const kinds = [parseTarget, parseAbsoluteResource, parseResourceInstance, parseConfigAddress].map(
      (parse) => must<Address>(parse("a.b")).kind,
    );
    expect(kinds).toEqual(["resource", "resource", "resource-instance", "config-resource"]);
  });

  it("keeps keys in the module and drops them in the configuration address", () => {
    const instance = target('module.a["x"].module.b[1].c.d[2]');
    expect(formatAddress(moduleOf(instance))).toBe('module.a["x"].module.b[1]');
    expect(configAddressOf(instance)).toEqual(must(parseConfigAddress("module.a.module.b.c.d")));
    expect(formatAddress(moduleOf(target("a.b")))).toBe("");
  });
});

describe("errors", () => {
  it.each<[string, AddressErrorCode]>([
    ["«»", "empty-address"],
    ["a.«*»", "invalid-syntax"],
    ["a.b«.»", "invalid-syntax"],
    ["a.b«😀»", "invalid-syntax"],
    ["module.a.«module»", "missing-module-name"],
    ["module«[0]»", "missing-module-name"],
    ["«data»", "missing-type"],
    ["module.a.«b»", "missing-name"],
    ["«data.a»", "missing-name"],
    ["module.a[0]«[1]».b", "index-for-resource-type"],
    ["data«[0]».b", "index-for-data-source-type"],
    ["a«[0]»", "index-for-name"],
    ...["1.5", "-1", "true", "*", "", '"${x}"', '"\\q"', "9223372036854775808", "1e999999999"].map(
      (key): [string, AddressErrorCode] => [`a.b«[${key}]»`, "invalid-key"],
    ),
    ['a.b«["x]»', "unclosed-key"],
    ["a.b«.0»", "key-outside-brackets"],
    ["a.b.«c»", "key-outside-brackets"],
    ["a.b[0].«c.d»", "extra-after-key"],
    ["a.b[0]«[1]»", "extra-after-key"],
  ])("%s is %s", (marked, code) => expectError(parseTarget, marked, code));

  it("refuses what a reading does not allow", () => {
    expectError(parseAbsoluteResource, "module.a[0].b.c«[1]»", "key-not-allowed");
    expectError(parseAbsoluteResource, "«module.a[0]»", "resource-required");
    expectError(parseResourceInstance, "«module.a»", "resource-required");
    expectError(parseConfigAddress, "module.a«[0]».b.c[1]", "key-not-allowed");
  });
});

describe("containment and order", () => {
  it.each([
    ["module.a", "module.a[0].x.y", true],
    ["module.a", "module.ab", false],
    ["module.a[0]", "module.a", false],
    ["module.a.x.y", "module.a[0].x.y", false],
    ["module.a.module.b", "module.a[0].module.b", false],
    ["x.y", "x.y[0]", true],
    ["x.y[0]", "x.y", false],
    ["x.y[0]", 'x.y["0"]', false],
    ["x.y", "data.x.y", false],
    ["x.y", "module.a.x.y", false],
    ["module.a.x.y", "module.a", false],
  ])("%s holds %s: %s", (outer, inner, held) => expect(contains(target(outer), target(inner))).toBe(held));

  it("holds only itself in a keyless instance", () => {
    const keyless = must(parseResourceInstance("x.y"));
    expect([contains(keyless, keyless), contains(keyless, target("x.y[0]"))]).toEqual([true, false]);
  });

  it("sorts numeric keys by value", () => {
    const sorted = [
      "x.y",
      "x.y[2]",
      "x.y[10]",
      'x.y["1"]',
      "module.a[2]",
      "module.a[2].x.y",
      "module.a[10].x.y",
    ];
    expect([...sorted].reverse().map(target).sort(compareAddresses).map(formatAddress)).toEqual(sorted);
  });
});

describe("properties", () => {
  const awkward = fc.constantFrom(...'$%{}"\\[].#\n u');
  const text = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: "binary" }));
  const key = fc.oneof(
    fc.bigInt(0n, 2n ** 63n - 1n),
    text.map((it) => it.normalize("NFC")),
  );
  const name = fc.constantFrom("a", "a-b", "_1", "é", "module", "data", "ephemeral", "resource");
  const module = fc.array(fc.record({ name, key }, { requiredKeys: ["name"] }), { maxLength: 3 });
  const resource = {
    module,
    mode: fc.constantFrom("managed", "data", "ephemeral"),
    type: fc.constantFrom("a", "b_c", "resource"),
    name,
  };
  const anyTarget: fc.Arbitrary<Target> = fc.oneof(
    fc.record({ kind: fc.constant("module-instance"), module: module.filter((it) => it.length > 0) }),
    fc.record({ kind: fc.constant("resource"), ...resource }),
    fc.record({ kind: fc.constant("resource-instance"), ...resource, key }),
  );

  it("reads back what it prints", () => {
    fc.assert(
      fc.property(anyTarget, (it) => {
        expect(target(formatAddress(it))).toEqual(it);
        expect(must(parseConfigAddress(formatAddress(configAddressOf(it))))).toEqual(configAddressOf(it));
      }),
      SEEDED,
    );
  });

  it("finds a target in itself, its module and its block", () => {
    fc.assert(
      fc.property(anyTarget, (it) =>
        [it, moduleOf(it), configAddressOf(it)].every((outer) => contains(outer, it)),
      ),
      SEEDED,
    );
  });

  it("orders totally", () => {
    fc.assert(
      fc.property(fc.array(anyTarget, { maxLength: 6 }), (list) => {
        const sorted = [...list].sort(compareAddresses);
        for (const [i, a] of sorted.entries()) {
          for (const b of sorted.slice(i)) {
            const same = formatAddress(a) === formatAddress(b);
            expect([equalAddresses(a, b), compareAddresses(a, b), compareAddresses(b, a)]).toEqual(
              same ? [true, 0, 0] : [false, -1, 1],
            );
          }
        }
      }),
      { ...SEEDED, numRuns: 100 },
    );
  });

  it("gives any text a stable address or an error inside it", () => {
    const unit = fc.oneof(awkward, fc.constantFrom("module", "data", "a.b", "[0]", '["', '"]', "/*", "1e"));
    fc.assert(
      fc.property(fc.string({ unit }), (it) => {
        const result = parseTarget(it);
        if (result.ok) return equalAddresses(target(formatAddress(result.value)), result.value);
        return (
          result.error.start >= 0 && result.error.start <= result.error.end && result.error.end <= it.length
        );
      }),
      SEEDED,
    );
  });
});
