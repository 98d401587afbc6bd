import * as z from "zod";
import { diagnosticSchema } from "../diagnostics/schema.js";

const wave = z.object({
  wave: z.int().min(1),
  roots: z.array(z.string()),
  state: z
    .enum([
      "pending",
      "next",
      "open",
      "applying",
      "soaking",
      "applied",
      "moved",
      "failed",
      "closed",
      "reverted",
    ])
    .describe('"moved" says only that the pins are at the target: no check was asked for.'),
  canary: z.literal(true).optional(),
  pullRequest: z.object({ number: z.int(), url: z.string() }).optional(),
  checks: z
    .array(
      z.object({
        root: z.string(),
        name: z.string(),
        state: z.enum(["passed", "failed", "pending", "skipped", "missing", "stale"]),
        url: z.string().optional(),
      }),
    )

    .optional()
    .describe("Each root's check, once the wave is merged."),
});

/** The shape of a `RolloutReport`, for a command to publish. */
export const rolloutSchema: z.ZodObject = z.object({
  status: z.enum(["would-open", "opened", "written", "waiting", "stopped", "complete"]),
  module: z.string(),
  from: z.string(),
  to: z.string(),
  offline: z.boolean().describe("Whether waves were judged by the pins alone, with nothing looked up."),
  message: z.string().describe("What happened or is awaited."),
  hint: z.string().optional().describe("What a person can do next."),
  waves: z.array(wave),
  skipped: z.array(z.object({ file: z.string(), line: z.int().min(1), reason: z.string() })),
  diff: z.string().optional().describe("Of the wave that this step opens or writes, with secrets masked."),
  changes: z
    .array(
      z.object({
        bump: z.enum(["major", "minor", "patch"]),
        kind: z.string(),
        name: z.string(),
        message: z.string(),
      }),
    )
    .optional()
    .describe("To the module's interface. Absent when they were not looked up."),
  diagnostics: z.array(diagnosticSchema),
});
