import * as z from "zod";
import { type AuditConfig, auditConfigSchema } from "../audit/settings.js";
import { parseAttributePath } from "../drift/ignore-match.js";
import type { IgnoreRule } from "../drift/records.js";
import { type CiConfig, ciConfigSchema } from "./config-ci.js";
import { type RegistryConfig, registryConfigSchema } from "./config-registry.js";
import { type TemporalConfig, temporalConfigSchema } from "./config-temporal.js";

const ignoreRule = z
  .strictObject({
    unit: z.string().min(1).optional().describe("A glob of unit ids. The default is every unit."),
    address: z
      .string()
      .min(1)
      .optional()
      .describe("A resource, or what contains it. * stands for any text. The default is every resource."),
    attributes: z
      .array(
        z
          .string()
          .refine(
            (text) => parseAttributePath(text) !== undefined,
            'expected a path such as tags.owner or tags["a.b"]',
          ),
      )
      .min(1)
      .optional()
      .describe("Paths such as tags.owner. Without them the rule accepts any change, a deletion too."),
    reason: z
      .string({ error: "a rule needs a reason" })
      .trim()
      .min(1, "a rule needs a reason")
      .describe("Why the change is fine. The report shows it."),
    until: z.iso
      .date({ error: "expected a date such as 2027-06-01" })
      .optional()
      .describe("The last day, in UTC, on which the rule applies."),
  })
  .refine(
    ({ unit, address, attributes }) => (unit ?? address ?? attributes) !== undefined,
    "a rule needs a unit, an address or attributes, or it would accept all drift",
  );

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
  drift: z
    .strictObject({ ignore: z.array(ignoreRule).optional().describe("Outside changes to accept.") })
    .optional()
    .describe("How drift is judged."),
  ci: ciConfigSchema.optional().describe("What chant ci writes into pipelines."),
  audit: auditConfigSchema.optional().describe("Which rules chant audit runs, and on what."),
  registry: registryConfigSchema.optional().describe("Where and how modules are published."),
  temporal: temporalConfigSchema.optional().describe("Which Temporal workers read which units."),
});

/** The checked keys of the config that belong to no lexicon. */
export interface ProjectConfig {
  readonly $schema?: string;
  readonly version?: 1;
  readonly lexicons?: readonly string[];
  readonly drift?: { readonly ignore?: readonly IgnoreRule[] };
  readonly ci?: CiConfig;
  readonly audit?: AuditConfig;
  readonly registry?: RegistryConfig;
  readonly temporal?: TemporalConfig;
}
