import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type PlaceOptions, placeModule, placeModules } from "./place.js";
import { parseRegistrySource } from "./source.js";

function keyOf(dir: string, options: PlaceOptions): string {
  const result = placeModule(dir, options);
  return result.ok ? result.value.key : result.error.code;
}

describe("placeModule", () => {
  const options = {
    namespace: "acme",
    namespaces: { "./teams/net/edge/": "edge", teams: "all", "teams/net": "net" },
  };
  it.each([
    ["modules/vpc/", "acme/vpc"],
    ["teams/net/vpc", "net/vpc"],
    ["teams\\net\\edge\\cdn", "edge/cdn"],
    ["teams/network/vpc", "all/vpc"],
    ["teams/net", "net/net"],
    ["constructor/a__b", "acme/a__b"],
  ])("places %s", (dir, address) => {
    expect(keyOf(dir, options)).toBe(`v1/modules/${address}/generic`);
  });

  it("takes a system and a key prefix", () => {
    expect(keyOf("a", { namespaces: { ".": "n" }, system: "aws", prefix: "/x/y/" })).toBe(
      "x/y/v1/modules/n/a/aws",
    );
  });

  it.each<[string, PlaceOptions, string]>([
    [".", {}, "invalid-folder"],
    ["a/../../b", {}, "invalid-folder"],
    ["/a", {}, "invalid-folder"],
    ["a", { namespace: undefined }, "missing-namespace"],
    ["a", { namespace: "a.b" }, "invalid-namespace"],
    ["a.b", {}, "invalid-name"],
    ["a", { system: "AWS" }, "invalid-system"],
    ["a", { prefix: "x/../y" }, "invalid-prefix"],
  ])("refuses %s with %j", (dir, given, code) => {
    expect(keyOf(dir, { namespace: "n", ...given })).toBe(code);
  });

  it("places exactly the names that a source can hold", () => {
    const name = fc.string({ unit: fc.constantFrom(..."aZ0-_é "), minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(name, (each) => {
        expect(placeModule(`m/${each}`, { namespace: "n" }).ok).toBe(
          parseRegistrySource(`n/${each}/generic`).ok,
        );
      }),
      { seed: 1 },
    );
  });
});

it("refuses every folder of a collision, by case too, and places the rest once", () => {
  const { placed, errors } = placeModules(["a/vpc", "b/vpc", "a/DB", "b/db", "c/vpc", "./c/vpc"], {
    namespace: "n",
    namespaces: { c: "c" },
  });
  expect(placed.map(({ dir }) => dir)).toEqual(["c/vpc"]);
  expect(errors.map(({ dir }) => dir)).toEqual(["a/vpc", "b/vpc", "a/DB", "b/db"]);
  expect(errors[2]?.message).toContain("differs only in case from the address of b/db");
});
