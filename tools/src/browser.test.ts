import { expect, test } from "vitest";
import { chromiumPath } from "./browser.js";

test("a missing Chromium is loud on a laptop and an error in CI", () => {
  const logged: string[] = [];
  const find = (env: Record<string, string>) =>
    chromiumPath({ env, releases: "", log: (line) => logged.push(line) });
  expect(find({ CHANT_TEST_CHROMIUM: "/opt/chromium" })).toBe("/opt/chromium");
  expect(find({})).toBeUndefined();
  expect(logged).toEqual([expect.stringContaining("Chromium is missing")]);
  expect(() => find({ CI: "true" })).toThrow("CHANT_TEST_CHROMIUM");
});
