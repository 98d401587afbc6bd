import * as z from "zod";
import { diagnosticSchema } from "../diagnostics/schema.js";

const schemaVersion = z.literal(1);
const diagnostics = z.array(diagnosticSchema);
const { severity } = diagnosticSchema.shape;
const amount = z.int().min(0);
const position = z.int().min(1);

/** The shape of `chant audit --json`. */
export const auditReportSchema = z.object({
  schemaVersion,
  summary: z.object({
    error: amount,
    warning: amount,
    info: amount,
    ignored: amount,
    baselined: amount,
    fixed: amount,
    units: amount,
  }),
  findings: z.array(
    z.object({
      rule: z.string(),
      severity,
      message: z.string(),
      hint: z.string().describe("How to fix it."),
      file: z.string(),
      line: position,
      column: position.describe("In UTF-16 units."),
      endLine: position,
      endColumn: position,
      unit: z.string().optional().describe("The first of units."),
      units: z.array(z.string()).describe("Every unit that it was found through."),
      callers: z
        .array(z.object({ address: z.string(), file: z.string(), line: position }))
        .describe("The chain of calls from unit, if the finding depends on them."),
      fingerprint: z.string().describe("Outlives edits that move it. It is made from no value."),
      frame: z.string().optional().describe("The source line with the range marked, and secrets masked."),
      fix: z
        .object({
          title: z.string(),
          edits: z
            .array(z.object({ file: z.string(), start: amount, end: amount, text: z.string() }))
            .describe("Each replaces a half-open range of UTF-16 offsets."),
        })
        .optional(),
    }),
  ),
  diagnostics: diagnostics.describe("An error means that something was not checked."),
});

/** The shape of `chant audit --list-rules --json`. */
export const auditRulesSchema = z.object({
  schemaVersion,
  rules: z.array(
    z.object({
      id: z.string(),
      lexicon: z.string(),
      severity,
      enabled: z.boolean().describe("Whether it runs with this config and these flags."),
      category: z.string(),
      recommended: z.boolean(),
      fixable: z.boolean(),
      summary: z.string(),
      details: z.string().describe("Markdown."),
      hint: z.string(),
    }),
  ),
  diagnostics,
});
