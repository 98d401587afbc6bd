import * as z from "zod";
import { diagnosticSchema } from "../diagnostics/schema.js";

/** The shape of what `chant affected --json` writes. */
export const affectedSchema: z.ZodType = z.object({
  schemaVersion: z.literal(1),
  mergeBase: z.string().describe("The commit where the change starts."),
  head: z.string().optional().describe("The commit where it ends. Left out for the working tree."),
  units: z.array(
    z.object({
      id: z.string(),
      lexicon: z.string(),
      dir: z.string(),
      signalOnly: z.literal(true).optional(),
      status: z.enum(["changed", "added", "removed", "dependent"]),
      reasons: z.array(
        z.object({
          code: z.string(),
          message: z.string(),
          chain: z.array(z.string()).describe("From what changed to the unit."),
        }),
      ),
    }),
  ),
  diagnostics: z.array(diagnosticSchema).describe("An error means that units may be missing."),
});
