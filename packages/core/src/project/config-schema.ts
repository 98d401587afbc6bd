import * as z from "zod";

/** The keys of the config that belong to no lexicon. */
export const projectConfigSchema = z.object({
  $schema: z.string().optional().describe("The JSON Schema of this file, for editors."),
  version: z
    .literal(1, { error: "this release of chant reads version 1 only" })
    .optional()
    .describe("The version of this file's format. The default is 1."),
  lexicons: z
    .array(z.string().min(1))
    .min(1)
    .optional()
    .describe("The lexicons to load: bundled names, package names, or paths that start with a dot."),
});

/** The checked keys of the config that belong to no lexicon. */
export interface ProjectConfig {
  readonly $schema?: string;
  readonly version?: 1;
  readonly lexicons?: readonly string[];
}
