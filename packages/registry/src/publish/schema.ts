import { diagnosticSchema } from "@chant/core/internal";
import * as z from "zod";

const schemaVersion = z.literal(1);
const diagnostics = z.array(diagnosticSchema);
const bump = z.enum(["major", "minor", "patch"]);
const address = { namespace: z.string(), name: z.string(), system: z.string() };

const module = z.object({
  ...address,
  version: z.string(),
  sha256: z.string().describe("Of the archive, in hex."),
  size: z.int().min(0),
  dir: z.string(),
  source: z.string().optional().describe("What a module call names, when the host is known."),
  status: z
    .enum(["published", "unchanged", "planned", "refused"])
    .describe("planned: it passed the checks and was not written."),
  previous: z.string().optional().describe("The version that the changes are counted from."),
  suggested: z.object({ bump, version: z.string() }).optional(),
  changes: z.array(z.object({ bump, kind: z.string(), name: z.string(), message: z.string() })),
  files: z.array(z.string()).describe("Paths in the archive."),
  usage: z.string().describe("The block that calls the module."),
  excluded: z.array(z.object({ path: z.string(), reason: z.string() })),
});

const run = { schemaVersion, store: z.string(), dryRun: z.boolean(), diagnostics };

/** The shapes of the documents of the commands that write to a store. */
export const publishSchemas: Readonly<Record<string, z.ZodType>> = {
  "registry-publish": z.object({ ...run, ...module.shape }),
  "registry-publish-changed": z.object({ ...run, modules: z.array(module) }),
  "registry-deprecate": z.object({
    schemaVersion,
    ...address,
    version: z.string(),
    deprecated: z.boolean(),
    reason: z.string().optional(),
  }),
  "registry-reindex": z.object({
    schemaVersion,
    store: z.string(),
    modules: z.int().min(0),
    versions: z.int().min(0),
  }),
};
