import { expect, test } from "vitest";
import { tally } from "../bootstrap/tally.mjs";

const green = { numPassedTests: 7, numFailedTests: 0, numPendingTests: 0, testResults: [] };
const notLoaded = { status: "failed", assertionResults: [] };
const withFailure = { status: "failed", assertionResults: [{ status: "failed" }] };

test.each([
  ["a green run", 0, 0, green, "7 passed, 0 failed"],
  ["skips", 0, 0, { ...green, numPendingTests: 2 }, "7 passed, 0 failed, 2 skipped"],
  ["a failed check", 1, 0, green, "7 passed, 1 failed"],
  ["an unhandled error", 0, 1, green, "7 passed, 1 failed"],
  ["a crash", 0, 1, undefined, "0 passed, 1 failed"],
  ["no test run", 0, 0, { ...green, numPassedTests: 0 }, "0 passed, 1 failed"],
  [
    "a failed test and a file that did not load",
    0,
    1,
    { ...green, numFailedTests: 1, testResults: [withFailure, notLoaded] },
    "7 passed, 2 failed",
  ],
])("the closing line counts %s", (_name, failedChecks, exitCode, report, line) => {
  expect(tally({ failedChecks, exitCode, report }).line).toBe(line);
});
