import { diagnosticSchema } from "@chant/core/internal";
import * as z from "zod";

/** The document of `chant ci`. */
export const ciReportSchema: z.ZodType = z.object({
  schemaVersion: z.literal(1),
  forge: z.enum(["github", "gitlab", "gitea"]),
  files: z.array(
    z.object({
      path: z.string().describe("From the top of the repository."),
      status: z
        .enum(["missing", "current", "outdated", "obsolete", "edited", "foreign"])
        .describe("How the file was found."),
      text: z.string().nullable().describe("What it should hold; null if it should not exist."),
      written: z.boolean().describe("Whether this run wrote or removed it."),
    }),
  ),
  next: z.array(z.string()).describe("What to set up on the forge, after a new file."),
  diagnostics: z.array(diagnosticSchema),
});
