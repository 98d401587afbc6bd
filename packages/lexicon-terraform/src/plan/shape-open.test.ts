import { coveredRound } from "@chant/core";
import { describe, expect, it } from "vitest";
import { terraformPlanShape } from "./shape.js";

const digests = { salt: "salt", key: "0123456789abcdef" };

function update(before: unknown, after: unknown, sensitive: boolean, unknown: unknown = false): unknown {
  const change = {
    actions: ["update"],
    before: { input: before },
    after: { input: after },
    after_unknown: { input: unknown },
    before_sensitive: { input: sensitive },
    after_sensitive: { input: sensitive },
  };
  const resource = { address: "terraform_data.x", mode: "managed", type: "terraform_data", name: "x" };
  return { format_version: "1.2", planned_values: {}, resource_changes: [{ ...resource, change }] };
}

describe.each([
  ["a sensitive map", { id: "old", size: "keep" }, true],
  ["a text that becomes a map", "text", false],
])("%s with an unknown member", (_, before, sensitive) => {
  const approved = terraformPlanShape(update(before, { size: "keep" }, sensitive, { id: true }), "app", {
    digests,
  });
  const reasons = (after: unknown): string[] => {
    const fresh = terraformPlanShape(update(before, after, sensitive), "app", { digests, approved });
    return coveredRound([approved], [fresh], { remainder: true }).reasons;
  };

  it("accepts any value for that member", () => {
    expect(reasons({ id: "new", size: "keep" })).toEqual([]);
    expect(reasons({ id: "old", size: "keep" })).toEqual([]);
  });

  it("binds the other members", () => {
    expect(reasons({ id: "new", size: "other" }).join()).toContain("is not what was approved");
  });

  it("binds the keys", () => {
    expect(reasons({ id: "new", size: "keep", zone: 1 }).join()).toContain("is not what was approved");
  });
});
