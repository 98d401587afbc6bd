import { coveredRound } from "@chant/core";
import { expect, it } from "vitest";
import { terraformPlanShape } from "./shape.js";

function plan(actions: string[], before: unknown, reason?: string): unknown {
  const resource = { address: "terraform_data.x", mode: "managed", type: "terraform_data", name: "x" };
  const change = { actions, before, after: {}, after_unknown: { id: true } };
  return {
    format_version: "1.2",
    planned_values: {},
    resource_changes: [{ ...resource, change, ...(reason && { action_reason: reason }) }],
  };
}

it.each([
  ["replace_because_tainted", true],
  ["replace_by_triggers", false],
  ["replace_by_request", false],
])("whether an approved create covers %s on a second run: %s", (reason, covered) => {
  const approved = terraformPlanShape(plan(["create"], null), "app");
  const fresh = terraformPlanShape(plan(["delete", "create"], { id: "live" }, reason), "app");
  expect(coveredRound([approved], [fresh], { remainder: true }).covered).toBe(covered);
});
