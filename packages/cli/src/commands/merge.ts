import { type Diagnostic, isChantError } from "@chant/core";
import { mergeReports, type SavedReport } from "@chant/core/internal";
import type { Session } from "../session.js";
import { loadReport, prepareReporting, type ReportFlags } from "./drift-reporting.js";

export async function run(session: Session, flags: ReportFlags, files: readonly string[]): Promise<number> {
  const { baseline, finish } = await prepareReporting(session, flags);
  const saved: SavedReport[] = [];
  const problems: Diagnostic[] = [];
  for (const file of files) {
    try {
      saved.push({ file, report: await loadReport(session, file, "Check that its shard ran and saved it.") });
    } catch (error) {
      // One broken shard must not hide what the others found.
      if (!isChantError(error)) throw error;
      problems.push(...error.diagnostics);
    }
  }
  return finish(mergeReports(saved, { baseline, problems }));
}
