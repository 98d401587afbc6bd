import * as z from "zod";
import { diagnosticSchema } from "../diagnostics/schema.js";
import { planShapeSchema } from "./shape-schema.js";

const id = z.string().min(1);
const error = diagnosticSchema
  .pick({ code: true, message: true, hint: true, file: true, line: true })
  .extend({ transient: z.literal(true).optional().describe("Trying again may work.") });

/** The approval file, which `lifecycle plan --json` prints too. */
export const approvalSchema = z.object({
  schemaVersion: z.literal(1),
  digest: id.describe("Of all the other fields. apply --digest pins it."),
  salt: id.describe("For the digests of values."),
  keyCheck: id.optional().describe("Set when secrets are bound with CHANT_APPROVAL_KEY."),
  order: z.array(id).describe("Every unit, each after those that it depends on."),
  units: z.array(
    z.object({
      id,
      lexicon: id,
      dependsOn: z.array(id).describe("Within the round, also through units that are not in it."),
      status: z.enum(["planned", "deferred", "failed"]),
      reason: z.string().optional().describe("Why it needs a second approval."),
      error: error.optional(),
      notes: z.array(z.string()).optional(),
    }),
  ),
  shapes: z.array(planShapeSchema).describe("Of the units that were planned."),
  removed: z.array(id).describe("Units that the change removes. Nothing destroys what they deployed."),
});

/** What `lifecycle apply --json` prints. */
export const applyReportSchema = z.object({
  schemaVersion: z.literal(1),
  digest: id.describe("That of the approval."),
  units: z.array(
    z.object({
      id,
      status: z.enum(["applied", "unchanged", "not-covered", "needs-approval", "failed", "skipped"]),
      reasons: z.array(z.string()),
      error: error.optional(),
      changes: z.record(z.string(), z.int().min(1)).optional().describe("How many objects had each action."),
    }),
  ),
  diagnostics: z.array(diagnosticSchema),
});

/** What a lexicon's `plans` may answer, by the field that tells the answers apart. */
export const planAnswers = {
  error: z.object({ error }),
  deferred: z.object({ deferred: id }),
  shape: z.object({ shape: planShapeSchema, notes: z.array(z.string()).optional() }),
  applied: z.object({ applied: z.boolean() }),
};
