import * as z from "zod";
import { diagnosticSchema } from "../diagnostics/schema.js";

const severity = z
  .enum(["low", "medium", "high"])
  .optional()
  .describe('Of an outside change. The default is "medium".');

const baseline = z.enum(["new", "continuing"]).optional().describe("How it compares with --baseline.");

const place = { file: z.string().optional(), line: z.int().min(1).optional() };

const fix = z.object({
  command: z
    .string()
    .optional()
    .describe("A POSIX shell command, run from the project's folder, that reverts it."),
  revert: z.string().optional().describe("How to undo it where no command does, or what to know first."),
  keep: z
    .array(z.object({ message: z.string(), ...place }))
    .optional()
    .describe("What to edit to keep it."),
});

const attribute = z.object({
  path: z.array(z.union([z.string(), z.int()])),
  cause: z.enum(["reverted-on-apply", "kept-on-apply", "not-applied"]),
  recorded: z.unknown().optional().describe("What was last stored."),
  live: z.unknown().optional().describe("What is really there."),
  desired: z.unknown().optional().describe("What an apply would make it."),
  sensitive: z.literal(true).optional().describe('"(sensitive)" stands in the place of a secret.'),
  desiredUnknown: z.literal(true).optional().describe("The desired value is only known after an apply."),
  severity,
  baseline,
});

const resource = z.object({
  address: z.string(),
  status: z.enum(["changed", "deleted", "pending", "present", "absent", "undeclared"]),
  type: z.string().optional(),
  action: z
    .enum(["create", "update", "replace", "delete", "forget", "import", "move", "read"])
    .optional()
    .describe("What the next apply would do."),
  previousAddress: z.string().optional(),
  ...place,
  attributes: z.array(attribute),
  severity,
  fix: fix.optional(),
  baseline,
});

const excused = z.array(resource.extend({ reason: z.string() }));

const error = diagnosticSchema
  .pick({ code: true, message: true, hint: true, file: true, line: true })
  .extend({ transient: z.literal(true).optional().describe("Trying again may work.") });

const unit = z.object({
  id: z.string(),
  lexicon: z.string(),
  status: z.enum(["clean", "drifted", "pending", "unread"]),
  read: z.enum(["plan", "state"]).optional().describe('"state" means that nothing live was looked at.'),
  error: error.optional().describe("Why an unread unit could not be checked."),
  resources: z.array(resource),
  noise: excused.describe("Differences that mean nothing."),
  accepted: excused.describe("Real changes that the configuration tolerates."),
  notes: z.array(z.string()),
  dependsOn: z.array(z.string()).optional().describe("The ids of the units that it depends on."),
  resolved: z.array(resource).optional().describe("The findings of --baseline that are gone."),
});

/** What a lexicon's `readDrift` may answer. */
export const readingSchema = z.union([
  z.object({ error }),
  z.object({
    error: z.never().optional(),
    resources: z.array(resource),
    noise: excused.optional(),
    accepted: excused.optional(),
    notes: z.array(z.string()).optional(),
    matched: z.array(z.string()).optional(),
  }),
]);

const count = z.int().min(0);

/** The shape of a `DriftReport`. */
export const driftReportSchema = z.object({
  schemaVersion: z.literal(1),
  summary: z.object({ clean: count, drifted: count, pending: count, unread: count }),
  units: z.array(unit),
  diagnostics: z.array(diagnosticSchema),
  shard: z
    .object({
      index: z.int().min(1),
      total: z.int().min(1),
      assignment: z
        .array(z.array(unit.pick({ id: true, lexicon: true, dependsOn: true })))
        .describe("The units of every shard, in order."),
      read: z.enum(["plan", "state"]).optional(),
      resources: z.array(z.string()).optional().describe("The addresses of --resource."),
      skipped: z.array(z.string()).optional().describe("This shard's units in which none of them matched."),
      unmatched: z
        .array(diagnosticSchema)
        .optional()
        .describe("Problems that hold only if every shard has them."),
    })
    .optional()
    .describe("Only in the report of one shard."),
});

const line = { schemaVersion: z.literal(1), unit: z.string() };

/** The shape of one line of a drift stream. */
export const driftLineSchema = z.discriminatedUnion("type", [
  z.object({
    ...line,
    type: z.literal("drift-start"),
    lexicon: z.string(),
    total: count.describe("How many units the whole stream holds."),
  }),
  z.object({ ...line, type: z.literal("drift-record"), resource }),
  z.object({
    ...line,
    type: z.literal("drift-settle"),
    ...unit.omit({ id: true, resources: true }).shape,
    status: z
      .enum([...unit.shape.status.options, "skipped"])
      .describe('"skipped" means that nothing matches --resource.'),
    records: count.describe("How many drift-record lines this unit had."),
  }),
]);
