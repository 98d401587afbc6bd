import * as z from "zod";
import { auditBaselineSchema } from "../audit/baseline.js";
import { auditReportSchema, auditRulesSchema } from "../audit/schema.js";
import { affectedSchema } from "../changes/schema.js";
import { hasErrors } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { diagnosticSchema } from "../diagnostics/schema.js";
import { driftLineSchema, driftReportSchema } from "../drift/schema.js";
import { applyReportSchema, approvalSchema } from "../plan/approval-schema.js";
import { planShapeSchema } from "../plan/shape-schema.js";
import { wavePlanSchema } from "../rollout/plan-file.js";
import { projectConfigSchema } from "./config-schema.js";
import type { ProjectOptions } from "./project.js";
import { readProject } from "./read.js";

const schemaVersion = z.literal(1);
const diagnostics = z.array(diagnosticSchema);
const units = z.array(
  z.object({
    id: z.string(),
    lexicon: z.string(),
    dir: z.string(),
    dependsOn: z.array(z.string()),
    signalOnly: z.literal(true).optional(),
  }),
);

/** The shape of each JSON document that chant writes, by name. Later releases may add fields. */
export const documentSchemas: Readonly<Record<string, z.ZodType>> = {
  list: z.object({ schemaVersion, units, diagnostics }),
  graph: z.object({
    schemaVersion,
    units,
    edges: z.array(
      z.object({
        from: z.string().describe("The unit that needs the other."),
        to: z.string().describe("The unit that comes first."),
        kind: z.string().describe("How the dependency is declared."),
        file: z.string().optional(),
        line: z.int().min(1).optional(),
      }),
    ),
    diagnostics,
  }),
  build: z.object({
    schemaVersion,
    entities: z.array(
      z.object({
        unit: z.string(),
        address: z.string(),
        kind: z.string(),
        type: z.string().optional(),
        file: z.string(),
        line: z.int().min(1),
        attributes: z.record(z.string(), z.unknown()),
        references: z.array(z.string()),
        instances: z.array(z.union([z.string(), z.int()])).optional(),
      }),
    ),
    diagnostics,
  }),
  doctor: z.object({
    schemaVersion,
    checks: z.array(
      z.object({
        name: z.string(),
        status: z.enum(["ok", "warning", "error"]),
        message: z.string(),
        hint: z.string().optional(),
      }),
    ),
  }),
  affected: affectedSchema,
  audit: auditReportSchema,
  "audit-baseline": auditBaselineSchema,
  "audit-rules": auditRulesSchema,
  drift: driftReportSchema,
  "drift-line": driftLineSchema,
  shape: z.object({ schemaVersion, ...planShapeSchema.shape }),
  cover: z.object({ schemaVersion, covered: z.boolean(), reasons: z.array(z.string()) }),
  approval: approvalSchema,
  "approval-lookup": z
    .object({
      schemaVersion,
      pullRequest: z.int().min(1),
      headCommit: z.string().describe("The pull request's last commit before the merge."),
      baseCommit: z
        .string()
        .nullable()
        .describe("Where the base branch was before the merge; null if the clone lacks that commit."),
      digest: z.string().nullable().describe("That of the approval; null if nothing was affected."),
      file: z.string().nullable().describe("Where the approval was written; null if it was not."),
    })
    .describe("What `lifecycle approval` prints."),
  apply: applyReportSchema,
  init: z.object({
    schemaVersion,
    text: z.string().optional().describe("The config, as YAML. Absent with --schema-only."),
    guesses: z
      .int()
      .min(0)
      .optional()
      .describe("How many settings are commented out, for a person to check."),
    written: z.array(z.string()).describe("The files that were written, from the current folder."),
    diagnostics,
  }),
  "rollout-plan": wavePlanSchema,
  "lexicon-new": z.object({
    schemaVersion,
    name: z.string(),
    package: z.string(),
    dir: z.string().describe("The package's folder, from the current one."),
    files: z.array(z.string()),
  }),
  error: z.object({ schemaVersion, diagnostics }).describe("What any command writes when it cannot start."),
};

/** The shape of a whole config for the project's lexicons. It does not need their sections to be valid. */
export async function configSchemaOf(options: ProjectOptions = {}): Promise<z.ZodType> {
  const { loaded, diagnostics } = await readProject(options);
  if (hasErrors(diagnostics)) throw new ChantError(...diagnostics);
  const sections = await Promise.all(
    loaded.map(async (lexicon) => [lexicon.name, (await lexicon.model()).configSchema.nullish()]),
  );
  return z.strictObject({ ...projectConfigSchema.shape, ...Object.fromEntries(sections) });
}

/** The JSON Schema of a shape. It allows unknown fields wherever the shape does. */
export function jsonSchemaOf(schema: z.ZodType): object {
  return z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
}

/** The shape of the document of a lexicon's own command, given that of its data. */
export function commandDocumentSchema(data: z.ZodType): z.ZodType {
  return z.object({ schemaVersion, diagnostics }).and(data);
}
