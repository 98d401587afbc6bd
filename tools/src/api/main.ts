// Refreshes the reports in api/ from the built packages.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entryPoints } from "./entry-points.js";
import { apiReports, REPORT_DIR } from "./reports.js";

const reports = apiReports(entryPoints());
rmSync(REPORT_DIR, { recursive: true, force: true });
mkdirSync(REPORT_DIR);
for (const { file, text, promised, undocumented } of reports) {
  if (promised) writeFileSync(join(REPORT_DIR, file), text);
  for (const line of undocumented) console.error(`No doc comment in ${line}`);
  if (undocumented.length > 0) process.exitCode = 1;
}
