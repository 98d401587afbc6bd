import { type JsonValue, REDACTED } from "@chant/core";
import { expect, it } from "vitest";
import { changeWords } from "./drift-words-change.js";

it("claims a revert only where it can see that desired is what was recorded", () => {
  const outcome = (value: JsonValue, live: JsonValue): string =>
    changeWords({ path: ["a"], cause: "reverted-on-apply", recorded: value, live, desired: value }).outcome;
  expect(outcome("x", "y")).toBe("apply reverts it");
  expect(outcome(REDACTED, REDACTED)).toBe("apply overwrites it");
  expect(outcome({ token: REDACTED }, null)).toBe("apply overwrites it");
  expect(outcome(null, { token: REDACTED })).toBe("apply removes it");
});
