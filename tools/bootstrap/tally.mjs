/**
 * The closing line of a test run. A check that failed, a file that did not load and a runner that crashed or
 * ran nothing each count as a failure, so the line never says "0 failed" of a run that did not pass.
 * `report` is vitest's JSON report, if it wrote one.
 */
export function tally({ failedChecks, exitCode, report }) {
  const passed = report?.numPassedTests ?? 0;
  const skipped = report?.numPendingTests ?? 0;
  const brokenFiles = (report?.testResults ?? []).filter(
    (file) => file.status === "failed" && !file.assertionResults.some((test) => test.status === "failed"),
  );
  const failedTests = (report?.numFailedTests ?? 0) + brokenFiles.length;
  const failed = failedChecks + Math.max(failedTests, exitCode !== 0 || passed === 0 ? 1 : 0);
  return { failed, line: `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}` };
}
