import { diagnosticSchema } from "@chant/core/internal";
import * as z from "zod";

/** What `chant registry serve --json` prints once it listens. */
export const servingSchema = z.object({
  schemaVersion: z.literal(1),
  url: z.string().describe("With the real port, and no slash at its end."),
  catalogUrl: z.string().describe("The site. The catalog is index.json under it."),
  store: z.string(),
  protected: z.boolean().describe("Whether requests need a token."),
  diagnostics: z.array(diagnosticSchema),
});
