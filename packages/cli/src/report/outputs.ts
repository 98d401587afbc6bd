import { type DriftReport, hasErrors, stringifyJson } from "@chant/core";
import { placeInRepository } from "@chant/core/internal";
import manifest from "../../package.json" with { type: "json" };
import type { Session } from "../session.js";
import { renderDiagnostics } from "./diagnostics.js";
import { driftLines } from "./drift-stream.js";
import { renderDrift } from "./drift-text.js";
import { type Output, type ReportFormat, writeOutput } from "./output-files.js";
import { plain, type Style } from "./style.js";

/** Where a report goes, and how. */
export interface Delivery {
  readonly outputs: readonly Output[];
  readonly showNoise: boolean;
  /** Standard output has had its NDJSON already. */
  readonly streamed?: boolean;
}

const FILE_STYLE: Style = { paint: (_tone, text) => plain(text), columns: Number.POSITIVE_INFINITY };

/** Writes a report to each file and to standard output. False if a file could not be written. */
export async function deliver(session: Session, report: DriftReport, delivery: Delivery): Promise<boolean> {
  const { outputs, showNoise, streamed } = delivery;
  const failures = [];
  for (const output of outputs) {
    const failure = await writeOutput(output, await render(session, report, output.format, showNoise));
    if (failure) failures.push(failure);
  }
  const format = session.format as ReportFormat;
  if (format === "text" || format === "json") {
    const nothing = report.units.length === 0 && !report.shard && !hasErrors(report.diagnostics);
    session.result(report, () => (nothing ? [] : renderDrift(report, session.style, showNoise)));
  } else {
    if (!streamed) process.stdout.write(await render(session, report, format, showNoise));
    session.warn(report.diagnostics);
  }
  session.warn(failures);
  return failures.length === 0;
}

async function render(
  session: Session,
  report: DriftReport,
  format: ReportFormat,
  showNoise: boolean,
): Promise<string> {
  const text = await renderBody(session, report, format, showNoise);
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

async function renderBody(
  session: Session,
  report: DriftReport,
  format: ReportFormat,
  showNoise: boolean,
): Promise<string> {
  switch (format) {
    case "json":
      return stringifyJson(report, 2);
    case "ndjson":
      return driftLines(report).join("\n");
    case "text":
      return [
        ...renderDrift(report, FILE_STYLE, showNoise),
        ...renderDiagnostics(report.diagnostics, FILE_STYLE),
      ].join("\n");
    case "markdown":
      return (await import("./drift-markdown.js")).renderMarkdown(report, { showNoise });
    case "sarif":
      return (await import("./drift-sarif.js")).renderSarif(report, {
        version: manifest.version,
        ...placeInRepository(session.cwd),
      });
    case "html":
      return (await import("./html/index.js")).renderHtml(report);
  }
}
