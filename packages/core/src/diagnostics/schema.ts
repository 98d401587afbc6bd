import * as z from "zod";

/** The shape of a `Diagnostic` in every JSON document. */
export const diagnosticSchema = z.object({
  code: z.string().describe('Stable. Codes of syntax errors start with "syntax".'),
  severity: z.enum(["error", "warning", "info"]),
  message: z.string(),
  hint: z.string().optional().describe("How to fix it."),
  file: z.string().optional(),
  line: z.int().min(1).optional(),
  column: z.int().min(1).optional().describe("In UTF-16 units."),
  endLine: z.int().min(1).optional(),
  endColumn: z.int().min(1).optional(),
  frame: z.string().optional().describe("The source line with the range marked, and values masked."),
});
