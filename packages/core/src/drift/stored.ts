import { ChantError } from "../diagnostics/error.js";
import { savedText } from "../files/saved-text.js";
import { isJsonObject, type JsonValue, parseJson } from "../json/json.js";
import type { DriftReport } from "./report.js";
import { driftReportSchema } from "./schema.js";

const WRITE_ONE = 'Write a report with "chant lifecycle drift --json".';

/** Reads a stored report, and keeps fields that this release does not know. Give bytes if you have them. */
export function readDriftReport(saved: string | Uint8Array, file: string): DriftReport {
  const fail = (code: string, problem: string, hint = WRITE_ONE): ChantError =>
    new ChantError({ code, message: `${file} ${problem}.`, hint, file });
  const text = savedText(saved);
  if (text.includes("\0")) throw fail("invalid-report", "is not UTF-8 text", "Save it as UTF-8.");
  if (text.trim() === "") {
    throw fail("invalid-report", "is empty", "Check that the run that wrote it finished.");
  }

  const data = jsonIfAny(text);
  const first = data ?? jsonIfAny(text.trimStart().split("\n", 1)[0] ?? "");
  if (isJsonObject(first) && typeof first.type === "string" && first.type.startsWith("drift-")) {
    throw fail("invalid-report", "is an NDJSON stream, not a report");
  }
  // The parser's own message quotes the text, which may be any file, secrets and all.
  if (data === undefined) throw fail("syntax-report", "is not JSON, or was cut short");
  if (isJsonObject(data) && typeof data.schemaVersion === "number" && data.schemaVersion > 1) {
    const problem = `has schemaVersion ${data.schemaVersion}, and this release of chant reads version 1`;
    throw fail("report-too-new", problem, "Upgrade chant.");
  }
  const issue = driftReportSchema.safeParse(data).error?.issues[0];
  if (issue) {
    const where = issue.path.length > 0 ? `: "${issue.path.join(".")}" is missing or wrong` : "";
    throw fail("invalid-report", `is not a drift report${where}`);
  }
  return data as unknown as DriftReport;
}

function jsonIfAny(text: string): JsonValue | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}
