import { type Affected, type Diagnostic, hasErrors } from "@chant/core";
import { count, plain } from "./style.js";

/** GitHub Actions refuses a larger matrix. */
const MOST_JOBS = 256;

/** One line for `strategy.matrix`, or none when jobs made from it would miss units. */
export function affectedMatrix(affected: Affected): { lines: string[]; diagnostics: Diagnostic[] } {
  const diagnostics = [...affected.diagnostics];
  const include = affected.units
    .filter((unit) => unit.status !== "removed")
    .map(({ id, dir, lexicon, status, signalOnly = false }) => ({ id, dir, lexicon, status, signalOnly }));
  const removed = affected.units.filter((unit) => unit.status === "removed").map((unit) => unit.id);
  if (removed.length > 0) {
    diagnostics.push({
      code: "matrix-omits-removed",
      severity: "warning",
      message: `The matrix leaves out ${count(removed.length, "removed unit")}: ${removed.join(", ")}.`,
      hint: "Check that what they deployed is destroyed, or has moved to another unit.",
    });
  }
  if (include.length > MOST_JOBS) {
    diagnostics.push({
      code: "matrix-too-large",
      severity: "error",
      message: `${include.length} units are affected, and a GitHub Actions matrix holds ${MOST_JOBS} jobs.`,
      hint: "Make several matrices with --unit, or group the units of --json into fewer jobs.",
    });
  }
  if (hasErrors(diagnostics)) return { lines: [], diagnostics };
  if (include.length === 0) {
    diagnostics.push({
      code: "matrix-empty",
      severity: "info",
      message: "The matrix is empty. GitHub Actions fails a job with an empty matrix.",
      hint: "Guard the job with: if: fromJSON(needs.JOB.outputs.matrix).include[0]",
    });
  }
  return { lines: [plain(JSON.stringify({ include }))], diagnostics };
}
